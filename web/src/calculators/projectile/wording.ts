import { arcKey, isBackwards } from '../../core/arcs.js';
import type { EngineProfile } from '../../core/engine-profile.js';
import { VELOCITY_PER } from '../../core/settings.js';
import type { AimInput, Scene, Shot, ShotChoice, TextbookShot, Vec3 } from '../../core/types.js';
import { AXES } from '../../core/vector.js';
import { fixed, short, vectorText } from '../../text/format.js';
import { objectName } from '../../ui/form/object-editor.js';
import type { Option, Stat } from '../../ui/parts.js';
import type { Aimed } from './answer.js';
import type { FlownShot } from './flown-shot.js';

const LEAST_DRIFT_METRES = 0.001;

export const EVIDENCE: Record<EngineProfile['evidence'], string> = {
  definition: 'By definition',
  flown: 'Flown in the real engine',
  source: 'Read in its source, not flown',
  inferred: 'Inferred, not flown',
};

export function engineVector(vector: Readonly<Vec3>, engine: EngineProfile, decimals = 2): string {
  return vectorText(vector.slice(0, engine.dimensions === 2 && vector[2] === 0 ? 2 : 3), decimals);
}

/** Enough decimals that a velocity typed into the engine still hits within a millimetre. */
export function velocityText(velocity: Readonly<Vec3>, engine: EngineProfile): string {
  return engineVector(velocity, engine, engine.metresPerUnit < 0.1 ? 2 : 4);
}

export function textbookMissText({ shortfall, miss }: TextbookShot, unit: string): string {
  if (shortfall === undefined) return `misses by ${short(miss, 3)} ${unit}`;
  return `lands ${short(Math.abs(shortfall), 3)} ${unit} ${shortfall < 0 ? 'long' : 'short'}`;
}

function arcName(index: number, shots: readonly Shot[], input: AimInput): string {
  const [shot, later] = [shots[index], shots[1]];
  if (!shot || !later || shots.length > 2) return `${fixed(shot?.pitch ?? 0, 1)}°`;
  const names = isBackwards(later, input) ? ['Direct', 'Backwards'] : ['Low arc', 'High arc'];
  return names[index] ?? '';
}

/** The flights that can be chosen, each with the value of `arc` that picks it. */
export function arcChoices({ flights, input }: Aimed): (Option<ShotChoice['arc']> & { flight: FlownShot })[] {
  const shots = flights.map(({ shot }) => shot);
  return flights.flatMap((flight, index) => {
    const key = arcKey(index, shots, input);
    return key
      ? [{ key, flight, label: `${arcName(index, shots, input)}, ${fixed(flight.shot.time)} s` }]
      : [];
  });
}

/** A shot that lands while it is still closing in misses by where it lands. */
function missFigure({ engine, chosen: { shot, free } }: Aimed): [string, string, string] {
  const miss = fixed((free?.closest ?? shot).miss);
  const landsShort = free?.shortfall !== undefined && free.shortfall > 0 && fixed(free.shortfall) === miss;
  return [landsShort && Number(miss) > 0 ? 'Lands short by' : 'Closest miss', miss, engine.unit];
}

/** The figure that the mode solves for: label, number and unit. */
export function mainFigure(aimed: Aimed): [string, string, string] {
  const { input, engine } = aimed;
  const { shot } = aimed.chosen;
  if (input.mode === 'fixed') return missFigure(aimed);
  if (input.mode === 'speed') return ['Launch pitch', `${fixed(shot.pitch)}°`, ''];
  return ['Launch speed', fixed(shot.speed), `${engine.unit}/s`];
}

export function forwardOf({ forward, up }: AimInput, engine: EngineProfile): Vec3 {
  return forward ?? ((up ?? engine.up) === 'y' ? [0, 0, 1] : [1, 0, 0]);
}

function yawLabel(input: AimInput, engine: EngineProfile): string {
  const forward = forwardOf(input, engine);
  const axes = AXES.flatMap((axis, part) =>
    forward[part] ? `${Number(forward[part]) < 0 ? '−' : '+'}${axis.toUpperCase()}` : [],
  );
  return `Yaw from ${axes.length === 1 ? axes[0] : 'Forward'}`;
}

export function surfaceName(scene: Scene | undefined, index = -1): string {
  const object = scene?.objects[index];
  return object ? objectName(object, index) : 'the ground';
}

/** What stops the chosen shot, if anything does. */
export function stopName({ chosen: { stop }, scene }: Aimed): string | undefined {
  return stop && surfaceName(scene, stop.object);
}

export function stopText(aimed: Aimed): string {
  const { stop, blocked, grazes } = aimed.chosen;
  if (!stop) return grazes ? 'This arc grazes an object.' : 'This arc is clear.';
  return `${blocked ? 'This arc is blocked by' : 'The shot hits'} ${stopName(aimed)} after ${fixed(stop.time)} s.`;
}

/** Of the flight as it really goes: to the target, to what stops it, or to its landing. */
function flightStats(aimed: Aimed): Stat[] {
  const { shot, free, stop, blocked } = aimed.chosen;
  const { unit } = aimed.engine;
  const whole = free?.whole ?? shot;
  const seconds = `${fixed(whole.time, 3)} s`;
  const ending: Stat[] = [
    ['Peak', `${fixed(whole.apex)} ${unit}`],
    ['Impact angle', `${fixed(whole.impactAngle)}°`],
  ];
  if (!free) return [['Flight time', seconds], ...ending];
  if (blocked) return [['Stopped after', seconds], ...ending];
  const closest: Stat = ['Closest approach', `after ${fixed(free.closest.time, 3)} s`];
  if (stop?.object !== undefined) return [closest, ['Stopped after', seconds], ...ending];
  const { shortfall } = free;
  const place: Stat[] =
    shortfall === undefined
      ? []
      : [['Landing', `${fixed(Math.abs(shortfall))} ${unit} ${shortfall < 0 ? 'long' : 'short'}`]];
  return stop || free.lands ? [closest, ['Lands after', seconds], ...place, ...ending] : [closest];
}

/** Nothing for a shot that stays in the upright plane through the target. */
export function sidewaysStats({ facts, engine }: Aimed): Stat[] {
  const side = (amount: number): string => (amount < 0 ? 'left' : 'right');
  if (!facts || Math.abs(facts.drift) * engine.metresPerUnit < LEAST_DRIFT_METRES) return [];
  return [
    ['Aim off the target', `${fixed(Math.abs(facts.lead))}° ${side(facts.lead)}`],
    ['Farthest off the line', `${short(Math.abs(facts.drift), 3)} ${engine.unit} ${side(facts.drift)}`],
  ];
}

export function shotStats(aimed: Aimed): Stat[] {
  const { input, engine, facts } = aimed;
  const { shot } = aimed.chosen;
  const { unit } = engine;
  const inherits = input.shooterVelocity.some((part) => part !== 0);
  const items: (Stat | false)[] = [
    facts?.engineVelocity !== undefined && [
      `Velocity to set (${unit} ${VELOCITY_PER[engine.velocityPer]})`,
      engineVector(facts.engineVelocity, engine, 5),
    ],
    [`Velocity${facts?.engineVelocity ? '' : ' to set'} (${unit}/s)`, velocityText(shot.velocity, engine)],
    inherits && [`Muzzle velocity (${unit}/s)`, velocityText(shot.muzzleVelocity, engine)],
    ['Speed', `${fixed(shot.speed)} ${unit}/s`],
    ['Pitch', `${fixed(shot.pitch)}°`],
    engine.dimensions === 3 && [yawLabel(input, engine), `${fixed(shot.yaw)}°`],
  ];
  return [...items.filter((item) => item !== false), ...flightStats(aimed), ...sidewaysStats(aimed)];
}
