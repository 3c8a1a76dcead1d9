import { pickArc } from '../../core/arcs.js';
import { engineOf } from '../../core/engines.js';
import type { Lab } from '../../core/lab.js';
import { tables } from '../../core/tables.js';
import type { Aim, AimInput, ShotChoice, Warning } from '../../core/types.js';
import { dot, minus, plus, times, UP } from '../../core/vector.js';
import { PROJECTILE_NAMES } from '../../sheets/common-names.js';
import type { SheetSpec } from '../../sheets/sheet-spec.js';
import { fixed } from '../../text/format.js';
import { steepArcWarnings } from './steep-arc.js';

const RANGE = {
  ...tables.RangeOptions.zero,
  key: 'range',
  label: 'Range',
  help: 'The level distance to the target.',
  default: 0,
};

/** The target keeps its height and its bearing. */
function atRange({ range, ...input }: AimInput & ShotChoice & { range?: number }): AimInput & ShotChoice {
  if (range === undefined) return input;
  const up = UP[input.up ?? engineOf(input).up];
  const offset = minus(input.target, input.origin);
  const rise = times(dot(offset, up), up);
  const level = minus(offset, rise);
  const length = Math.hypot(...level);
  const away =
    length > 0 ? times(range, level.map((part) => part / length) as typeof level) : times(range, [1, 0, 0]);
  return { ...input, target: plus(input.origin, plus(rise, away)) };
}

/** A fixed shot's `miss` is its closest approach, which for one that falls short comes after it has landed. */
function landingWarnings(lab: Lab, input: AimInput, { shots: [shot] }: Aim): Warning[] {
  if (input.mode !== 'fixed' || !shot) return [];
  const { up, unit } = engineOf(input);
  const launch = { velocity: shot.velocity, time: shot.time };
  const landing = lab.pathHit(
    { ...input, radius: 0 },
    { ground: dot(input.target, UP[input.up ?? up]) },
    launch,
  );
  if (!landing.ok || !landing.blocked) return [];
  const state = lab.flightState(input, { ...launch, time: landing.time });
  if (!state.ok) return [];
  const gap = fixed(Math.hypot(...minus(state.target, state.shot.position)));
  const message = `It comes down to the target’s height ${gap} ${unit} away from it. The miss is measured after that, further down.`;
  return [{ code: 'lands-first', message }];
}

export const sheet: SheetSpec<AimInput & ShotChoice, Aim> = {
  rows: { ...tables.AimInput, ...tables.ShotChoice },
  notInTemplate: ['forward'],
  implies: { key: 'mode', choices: ['speed', 'angle', 'apex', 'time', 'lateral-speed', 'fixed'] },
  synonyms: PROJECTILE_NAMES,
  derived: { row: RANGE, gives: 'target', apply: atRange },
  convert(lab, { arc, ...input }, engine) {
    const moved = lab.convertAim(input, { engine });
    // An empty gravity stays the engine's own, even where that is none.
    return moved.ok
      ? { ok: true, values: { ...moved.input, arc, gravity: input.gravity && moved.input.gravity } }
      : moved;
  },
  compute(lab, { arc, ...input }) {
    const aim = lab.aim(input);
    if (aim.ok)
      aim.warnings.push(...steepArcWarnings(aim.shots, arc, input), ...landingWarnings(lab, input, aim));
    return aim;
  },
  headings: () => [
    'speed',
    'pitch',
    'yaw',
    'flight time',
    'peak',
    'miss',
    'velocity x',
    'velocity y',
    'velocity z',
  ],
  figures({ shots }, input) {
    const shot = pickArc(shots, input.arc, input);
    return shot ? [shot.speed, shot.pitch, shot.yaw, shot.time, shot.apex, shot.miss, ...shot.velocity] : [];
  },
  remark: ({ mode }) =>
    mode === 'fixed' ? 'The flight time and peak are up to the closest approach.' : undefined,
};
