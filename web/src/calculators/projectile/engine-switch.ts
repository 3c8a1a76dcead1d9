import { engineOf } from '../../core/engines.js';
import type { Lab } from '../../core/lab.js';
import { mapRows, pick, sameValue } from '../../core/row.js';
import { tables } from '../../core/tables.js';
import type { AimInput } from '../../core/types.js';
import { converted } from '../../core/unit-conversion.js';
import type { Consequence } from '../../document/calculator-document.js';
import { inBoxDigits, rounded } from '../../text/rounding.js';
import { grenadeRows } from './grenade/values.js';
import { convertedDummies } from './ready-scene.js';
import { noteOn, SETTINGS } from './switch-note.js';
import { type ProjectileValues, toolRows } from './values.js';

/** A setting that only repeats the old engine's own, as an embed snippet's do, must not override the new one's. */
function withoutEngineDefaults(input: AimInput): AimInput {
  const own = { ...input };
  for (const key of SETTINGS) if (sameValue(input[key], engineOf(input)[key])) own[key] = undefined;
  return own;
}

/** Rounds only what was converted, so that a typed value which needs no change keeps every digit. */
function roundedWhereChanged<Value>(before: Value, after: Value): Value {
  return sameValue(before, after) ? after : inBoxDigits({ after }).after;
}

/** The opening shot in an engine's units. Some engines damp so much that it needs more speed to arrive. */
export function defaultShotIn(
  lab: Lab,
  { engine, up }: Pick<AimInput, 'engine' | 'up'>,
): AimInput | undefined {
  const moved = lab.convertAim({}, { engine, up });
  if (!moved.ok) return undefined;
  const input = inBoxDigits(moved.input);
  const aim = lab.aim(input);
  const least = aim.ok ? undefined : aim.error.suggestion;
  // At the least speed, the two arcs would be one.
  return least ? { ...input, speed: rounded(1.25 * least, 2) } : input;
}

function isDefaultShot(lab: Lab, { mode, speed, origin, target, ...others }: AimInput): boolean {
  const usual = defaultShotIn(lab, others);
  return sameValue([mode, speed, origin, target], [usual?.mode, usual?.speed, usual?.origin, usual?.target]);
}

export function switchMotion(
  lab: Lab,
  motion: AimInput['motion'],
  values: ProjectileValues,
): Consequence<ProjectileValues> {
  const before = withoutEngineDefaults(pick(tables.AimInput, values));
  const after = { ...before, motion, forward: values.forward };
  return { changes: after, note: noteOn(lab, before, after, values.arc) };
}

/** Converts the shot and its scene from where the run of switches began, so that passing through 2D loses no axis. */
export function switchEngine(
  lab: Lab,
  engine: AimInput['engine'],
  values: ProjectileValues,
  runStart: ProjectileValues,
): Consequence<ProjectileValues> {
  const source = withoutEngineDefaults(pick(tables.AimInput, runStart));
  const aim = lab.convertAim(source, { engine });
  const moved = lab.convertScene(source, { objects: runStart.objects, ground: runStart.ground }, { engine });
  if (!aim.ok || !moved.ok) return { changes: { engine } };
  const input = mapRows(tables.AimInput, (key) => roundedWhereChanged(source[key], aim.input[key]));
  if (source.gravity === undefined && isDefaultShot(lab, source))
    input.speed = defaultShotIn(lab, input)?.speed ?? input.speed;
  input.forward ??= engineOf(input).forward;
  const objects = runStart.objects && roundedWhereChanged(runStart.objects, moved.scene.objects);
  const ground = roundedWhereChanged(runStart.ground, moved.scene.ground ?? 0);
  const tools = converted(toolRows, runStart, engineOf(runStart), engineOf({ engine }));
  const { restSpeed, explosion } = converted(grenadeRows, runStart, engineOf(runStart), engineOf({ engine }));
  const dummies =
    runStart.dummies &&
    roundedWhereChanged(
      runStart.dummies,
      convertedDummies(lab, source, runStart.dummies, { engine, up: undefined }),
    );
  // A blast that names its own units keeps them.
  const blast = values.explosion?.engine ? values.explosion : explosion;
  return {
    changes: { ...input, ...tools, objects, ground, restSpeed, dummies, explosion: blast },
    note: noteOn(lab, withoutEngineDefaults(pick(tables.AimInput, values)), input, values.arc),
  };
}
