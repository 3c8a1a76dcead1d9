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
  Explosion,
  ExplosionCurve,
  ExplosionFit,
  ExplosionInput,
  ExplosionTable,
  HitsToKill,
  ImpulseFit,
  SceneObject,
  TargetBlow,
  Vec3,
} from '../../core/types.js';
import { type Knockback, knockbackRows, type PinnedCurve } from '../../project/items/blast.js';
import type { ExplosionValues } from './values.js';

export interface PinnedAnswer {
  name: string;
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
  pinned: PinnedAnswer[];
  knockback?: Knockback;
  /** What the blast does to a target that is level with it. */
  blow?: TargetBlow;
  /** The impulse that lifts it to the wanted rise, if one is given. */
  rocketJump?: Result<ImpulseFit>;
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
  return { ok: true, input, unit: unitsOf(input).length, result, rule, curve, table, pinned: [] };
}

function damagesAt(lab: Lab, input: ExplosionInput, distances: readonly number[]): number[] {
  return distances
    .map((distance) => lab.explosion({ ...input, distance }))
    .map((blast) => (blast.ok ? blast.damage : 0));
}

export function pinnedName({ name }: PinnedCurve, index: number): string {
  return name?.trim() || (index === 0 ? 'Pinned' : `Pinned ${index + 1}`);
}

/** The table extends as far as the longest of the curves. */
function withPinned(
  lab: PageLab,
  answer: ExplosionAnswer,
  pins: readonly PinnedCurve[],
): Result<ExplosionAnswer> {
  if (pins.length === 0) return { ...answer, ok: true };
  const { input, table } = answer;
  const distances = new Set(table.rows.map(({ distance }) => distance));
  const solved: { name: string; input: ExplosionInput; curve: ExplosionCurve }[] = [];
  for (const [index, pin] of pins.entries()) {
    const pinned = solveCurve(lab, { ...pick(tables.ExplosionInput, pin), distance: input.distance });
    if (!pinned.ok)
      return {
        ok: false,
        error: { ...pinned.error, field: 'pinned', message: `Pinned Curve: ${pinned.error.message}` },
      };
    const covered = Math.max(answer.curve.edge, ...solved.map(({ curve }) => curve.edge));
    for (const { distance } of pinned.table.rows)
      if (distance > covered || distance === pinned.curve.edge) distances.add(distance);
    solved.push({ ...pinned, name: pinnedName(pin, index) });
  }
  const sorted = [...distances].sort((a, b) => a - b);
  const own = damagesAt(lab, input, sorted);
  return {
    ...answer,
    ok: true,
    table: {
      rows: sorted.map((distance, row) => ({ distance, damage: own[row] ?? 0 })),
      currentRow: sorted.indexOf(input.distance),
    },
    pinned: solved.map(({ name, curve, input: pin }) => ({
      name,
      curve,
      damages: damagesAt(lab, pin, sorted),
    })),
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

function solveView(lab: PageLab, values: ExplosionValues): Result<ExplosionAnswer> {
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
  return withPinned(lab, answer, values.pinned);
}

/** On the map, the worst-hit target is pushed, by the share of the blast that reaches it. */
function knockbackOf(
  lab: Lab,
  { input, map }: ExplosionAnswer,
  values: ExplosionValues,
): Pick<ExplosionAnswer, 'knockback' | 'blow' | 'rocketJump'> {
  const { mass, gravity, wantedRise } = values;
  const knockback = pick(knockbackRows, values);
  const { blast = [0, 0, 0] as Vec3, objects = [] } = map ?? {};
  const target = map ? map.targets[map.worstHit ?? -1] : { position: [input.distance, 0, 0], width: 0 };
  if (!target) return { knockback };
  const [x = 0, y = 0] = target.position;
  const level = { position: [x, y, blast[2]] as Vec3, width: target.width, height: 0, mass };
  const inputs = [input, { objects, up: 'z' }, { blast, ...knockback, gravity, targets: [level] }] as const;
  const blows = lab.detonate(...inputs);
  const rocketJump = wantedRise === undefined ? undefined : lab.fitRocketJump(...inputs, { wantedRise });
  return { knockback, blow: blows.ok ? blows.targets[0] : undefined, rocketJump };
}

export function solveExplosion(lab: PageLab, values: ExplosionValues): Result<ExplosionAnswer> {
  const answer = solveView(lab, values);
  if (!answer.ok) return answer;
  return { ...answer, ...knockbackOf(lab, answer, values) };
}
