// A projectile's defaults and conversions go through the core, since axes and gravity differ between engines.
import { declareRows } from '../../core/declare.js';
import { type EngineKey, engineOf } from '../../core/engines.js';
import { type Lab, loadedLab } from '../../core/lab.js';
import { defaultsOf, keysOf, mapRows, pick, sameValue } from '../../core/row.js';
import { tables } from '../../core/tables.js';
import type { AimInput } from '../../core/types.js';
import { converted } from '../../core/unit-conversion.js';
import { inBoxDigits, rounded } from '../../text/rounding.js';
import { bounceRows, explosionRows } from './grenade.js';
import { blastNameRow, type InEngine, type Kind, rememberedBy } from './kind.js';
import { type ProjectileItem, shotRows, toolRows, type WithOwnBlast } from './projectile.js';
import { convertedDummies } from './sample-scene.js';

/** The inputs that an engine has defaults for. */
export const SETTINGS = [
  'gravity',
  'tickRate',
  'damping',
  'order',
  'subSteps',
  'dampingRule',
  'speedCap',
  'forward',
] as const;

/** A setting that only repeats the old engine's own, as an embed snippet's do, must not override the new one's. */
export function withoutEngineDefaults(input: AimInput): AimInput {
  const own = { ...input };
  for (const key of SETTINGS) if (sameValue(input[key], engineOf(input)[key])) own[key] = undefined;
  return own;
}

/** Rounds only what was converted, so that a typed value which needs no change keeps every digit. */
function roundedWhereChanged<Value>(before: Value, after: Value): Value {
  return sameValue(before, after) ? after : inBoxDigits({ after }).after;
}

/** The opening shot in an engine's units. Some engines damp so much that it needs more speed to arrive. */
function defaultShotIn(lab: Lab, { engine, up }: Pick<AimInput, 'engine' | 'up'>): AimInput | undefined {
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

function convertedProjectile(
  item: ProjectileItem & WithOwnBlast,
  engine: EngineKey,
): ProjectileItem & WithOwnBlast {
  const lab = loadedLab();
  const source = withoutEngineDefaults(pick(tables.AimInput, item));
  const aim = lab.convertAim(source, { engine });
  const moved = lab.convertScene(source, { objects: item.objects, ground: item.ground }, { engine });
  const paced = lab.conversionPace(source, { engine });
  if (!aim.ok || !moved.ok || !paced.ok) return { ...item, engine };
  const input = mapRows(tables.AimInput, (key) => roundedWhereChanged(source[key], aim.input[key]));
  if (source.gravity === undefined && isDefaultShot(lab, source))
    input.speed = defaultShotIn(lab, input)?.speed ?? input.speed;
  input.forward ??= engineOf(input).forward;
  const [from, to] = [engineOf(item), engineOf({ engine })];
  const { objects, ground, dummies, explosion } = item;
  return {
    ...item,
    ...input,
    ...converted(toolRows, item, from, to, paced.pace),
    ...converted(bounceRows, item, from, to, paced.pace),
    objects: objects && roundedWhereChanged(objects, moved.scene.objects),
    ground: roundedWhereChanged(ground, moved.scene.ground ?? 0),
    dummies:
      dummies &&
      roundedWhereChanged(dummies, convertedDummies(lab, source, dummies, { engine, up: undefined })),
    // A blast that names its own units keeps them.
    explosion: explosion && !explosion.engine ? converted(explosionRows, explosion, from, to) : explosion,
  };
}

const rows = declareRows<ProjectileItem>({ ...tables.AimInput, blast: blastNameRow, ...shotRows });

type Axes = InEngine & Partial<Pick<AimInput, 'up'>>;

/** The inputs whose defaults depend on the engine and its up axis. */
export const openingShot = rememberedBy(
  ({ engine, up }: Axes) => `${engine} ${up}`,
  ({ engine, up }): Partial<AimInput> => {
    const shot = defaultShotIn(loadedLab(), { engine, up });
    if (!shot) return {};
    const { speed, lateralSpeed, time, target, gravity } = shot;
    return { speed, lateralSpeed, time, target, gravity };
  },
);

export const projectileKind: Kind<ProjectileItem> = {
  noun: 'projectile',
  rows,
  inputs: [...keysOf(tables.AimInput), 'blast'],
  defaults: (given) => ({ ...defaultsOf(rows), ...openingShot(given), engine: given.engine }),
  // The API's default forward is the same for all engines. A user expects yaw to be measured from their own engine's
  // forward.
  starting: (engine) => ({ forward: engineOf({ engine }).forward }),
  converted: convertedProjectile,
  run: (lab, item) => lab.aim(pick(tables.AimInput, item)),
};
