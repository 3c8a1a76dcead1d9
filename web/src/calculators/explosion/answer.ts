import type { Lab, PageLab } from '../../core/lab.js';
import type { DamageRule } from '../../core/page-types.js';
import type { Result } from '../../core/result.js';
import { pick } from '../../core/row.js';
import { unitsOf } from '../../core/settings.js';
import { tables } from '../../core/tables.js';
import type {
  BlastDamage,
  BlastLayout,
  DamageGoal,
  DamagePoint,
  Explosion,
  ExplosionCurve,
  ExplosionFit,
  ExplosionInput,
  ExplosionTable,
  HitsToKill,
  SceneObject,
} from '../../core/types.js';
import type { ExplosionValues } from './values.js';

export interface PinnedAnswer {
  curve: ExplosionCurve;
  /** One for each row of the table. */
  damages: number[];
}

export interface FitAnswer {
  goal: DamageGoal;
  shape: Result<ExplosionFit>;
  curve?: ExplosionCurve;
}

export interface MapAnswer extends BlastLayout {
  objects: SceneObject[];
  damage: BlastDamage;
  /** The index of the target that takes the most damage, if there is any target. */
  worstHit?: number;
}

export interface ExplosionAnswer {
  /** On the map, the distance is that of the worst-hit target. */
  input: ExplosionInput;
  /** The engine's unit of length. */
  unit: string;
  result: Explosion;
  rule: DamageRule;
  curve: ExplosionCurve;
  table: ExplosionTable;
  pinned?: PinnedAnswer;
  kills?: HitsToKill & { mostHits: number };
  fit?: FitAnswer;
  map?: MapAnswer;
}

function solveCurve(lab: PageLab, input: ExplosionInput): Result<ExplosionAnswer> {
  const [result, rule, curve, table] = [
    lab.explosion(input),
    lab.damageRule(input),
    lab.explosionCurve(input),
    lab.explosionTable(input),
  ];
  if (!result.ok) return result;
  if (!rule.ok) return rule;
  if (!curve.ok) return curve;
  if (!table.ok) return table;
  return { ok: true, input, unit: unitsOf(input).length, result, rule, curve, table };
}

function damagesAt(lab: Lab, input: ExplosionInput, rows: readonly DamagePoint[]): number[] {
  return rows
    .map(({ distance }) => lab.explosion({ ...input, distance }))
    .map((blast) => (blast.ok ? blast.damage : 0));
}

/** The table goes on as far as either curve does. */
function withPinned(
  lab: PageLab,
  answer: ExplosionAnswer,
  pinnedInput: ExplosionInput,
): Result<ExplosionAnswer> {
  const { input, table } = answer;
  const pinned = solveCurve(lab, { ...pinnedInput, distance: input.distance });
  if (!pinned.ok)
    return {
      ok: false,
      error: { ...pinned.error, field: 'pinned', message: `Pinned Curve: ${pinned.error.message}` },
    };
  const known = new Set(table.rows.map(({ distance }) => distance));
  const edge = answer.curve.edge;
  const farther = pinned.table.rows.filter(
    ({ distance }) => !known.has(distance) && (distance > edge || distance === pinned.curve.edge),
  );
  const own = damagesAt(lab, input, farther);
  const rows = [
    ...table.rows,
    ...farther.map(({ distance }, index) => ({ distance, damage: own[index] ?? 0 })),
  ].sort((a, b) => a.distance - b.distance);
  return {
    ...answer,
    ok: true,
    table: { rows, currentRow: rows.findIndex(({ distance }) => distance === input.distance) },
    pinned: { curve: pinned.curve, damages: damagesAt(lab, pinnedInput, rows) },
  };
}

function solveFit(lab: PageLab, input: ExplosionInput, goal: DamageGoal): FitAnswer {
  const shape = lab.roundedExplosionFit(input, goal);
  const curve = shape.ok ? lab.explosionCurve({ ...input, [shape.field]: shape.value }) : undefined;
  return { goal, shape, curve: curve?.ok ? curve : undefined };
}

function solveMap(
  lab: PageLab,
  input: ExplosionInput,
  { blast, targets, objects }: ExplosionValues,
): Result<ExplosionAnswer> {
  const damage = lab.blastDamage(input, { objects, up: 'z' }, { blast, targets });
  if (!damage.ok) return damage;
  const [worst] = [...damage.targets].sort((a, b) => b.damage - a.damage);
  const answer = solveCurve(lab, { ...input, distance: worst?.distance ?? 0 });
  const worstHit = worst && damage.targets.indexOf(worst);
  return answer.ok ? { ...answer, map: { blast, targets, objects, damage, worstHit } } : answer;
}

export function solveExplosion(lab: PageLab, values: ExplosionValues): Result<ExplosionAnswer> {
  const input = pick(tables.ExplosionInput, values);
  if (values.view === 'map') return solveMap(lab, input, values);
  const answer = solveCurve(lab, input);
  if (!answer.ok) return answer;
  if (values.view === 'solve')
    return { ...answer, fit: solveFit(lab, input, pick(tables.DamageGoal, values)) };
  if (values.view === 'kills') {
    const kills = lab.fewestHitsToKill(input, pick(tables.KillOptions, values));
    return kills.ok ? { ...answer, kills: { ...kills, mostHits: values.mostHits } } : kills;
  }
  const [pinned] = values.pinned;
  return pinned ? withPinned(lab, answer, pinned) : answer;
}
