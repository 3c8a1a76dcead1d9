import { arcKey, isBackwards } from '../../core/arcs.js';
import type { EngineProfile } from '../../core/engine-profile.js';
import { hasModifiers } from '../../core/flight-settings.js';
import { VELOCITY_PER } from '../../core/settings.js';
import type { AimInput, Scene, Shot, ShotChoice, TextbookShot, Vec3 } from '../../core/types.js';
import { AXES, times } from '../../core/vector.js';
import { Clock } from '../../text/clock.js';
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

/** In the clock's units. By default it has enough decimals that, typed into the engine, it still hits within a millimetre. */
export function velocityText(
  velocity: Readonly<Vec3>,
  { engine, clock }: Pick<Aimed, 'engine' | 'clock'>,
  decimals = engine.metresPerUnit < 0.1 ? 2 : 4,
): string {
  const unit = `${engine.unit}/s`;
  return engineVector(times(clock.scale(unit), velocity), engine, clock.decimals(unit, decimals));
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
export function arcChoices({
  flights,
  input,
  clock,
}: Aimed): (Option<ShotChoice['arc']> & { flight: FlownShot })[] {
  const shots = flights.map(({ shot }) => shot);
  return flights.flatMap((flight, index) => {
    const key = arcKey(index, shots, input);
    return key
      ? [
          {
            key,
            flight,
            label: `${arcName(index, shots, input)}, ${clock.text(flight.shot.time, 's', clock.countsTicks ? 0 : 2)}`,
          },
        ]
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
  const { input, engine, clock } = aimed;
  const { shot } = aimed.chosen;
  if (input.mode === 'fixed') return missFigure(aimed);
  if (input.mode === 'speed') return ['Launch pitch', `${fixed(shot.pitch)}°`, ''];
  return ['Launch speed', clock.fixed(shot.speed, `${engine.unit}/s`), clock.unit(`${engine.unit}/s`)];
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
  return `${blocked ? 'This arc is blocked by' : 'The shot hits'} ${stopName(aimed)} after ${aimed.clock.text(stop.time, 's')}.`;
}

/** Whether the chosen shot is only the nearest, because a heavier fall leaves its target without an exact one. */
function missesTarget({ warnings, chosen: { shot }, engine }: Aimed): boolean {
  return warnings.some(({ code }) => code === 'no-exact-launch') && shot.miss * engine.metresPerUnit > 1e-5;
}

/** The figures of the flight as it really goes: to the target, to an obstacle, or to its landing. */
function flightStats(aimed: Aimed): Stat[] {
  const { shot, free, stop, blocked } = aimed.chosen;
  const {
    clock,
    facts,
    engine: { unit },
  } = aimed;
  const whole = free?.whole ?? shot;
  const seconds = clock.text(whole.time, 's', 3);
  const ending: Stat[] = [
    ['Peak', `${fixed(whole.apex)} ${unit}`],
    ['Impact angle', `${fixed(whole.impactAngle)}°`],
  ];
  if (hasModifiers(aimed.input)) ending.push(['Impact speed', clock.text(whole.impactSpeed, `${unit}/s`)]);
  if (facts?.burnoutTime !== undefined)
    ending.push(['Motor stops', `after ${clock.text(facts.burnoutTime, 's', 3)}`]);
  if (missesTarget(aimed)) ending.push(['Nearest miss', `${short(shot.miss, 3)} ${unit}`]);
  if (!free) return [['Flight time', seconds], ...ending];
  if (blocked) return [['Stopped after', seconds], ...ending];
  const closest: Stat = ['Closest approach', `after ${clock.text(free.closest.time, 's', 3)}`];
  if (stop?.object !== undefined) return [closest, ['Stopped after', seconds], ...ending];
  const { shortfall } = free;
  const place: Stat[] =
    shortfall === undefined
      ? []
      : [['Landing', `${fixed(Math.abs(shortfall))} ${unit} ${shortfall < 0 ? 'long' : 'short'}`]];
  return stop || free.lands ? [closest, ['Lands after', seconds], ...place, ...ending] : [closest];
}

/** It gives nothing for a shot that stays in the upright plane through the target. */
export function sidewaysStats({ facts, engine }: Aimed): Stat[] {
  const side = (amount: number): string => (amount < 0 ? 'left' : 'right');
  if (!facts || Math.abs(facts.drift) * engine.metresPerUnit < LEAST_DRIFT_METRES) return [];
  return [
    ['Aim off the target', `${fixed(Math.abs(facts.lead))}° ${side(facts.lead)}`],
    ['Farthest off the line', `${short(Math.abs(facts.drift), 3)} ${engine.unit} ${side(facts.drift)}`],
  ];
}

export function shotStats(aimed: Aimed): Stat[] {
  const { input, engine, clock, facts } = aimed;
  const { shot } = aimed.chosen;
  const { unit, velocityPer } = engine;
  const speedUnit = clock.unit(`${unit}/s`);
  const inherits = input.shooterVelocity.some((part) => part !== 0);
  // The velocity to set is always in the unit that the engine takes, whichever the tab shows.
  const unitToSet = facts?.engineVelocity ? `${unit} ${VELOCITY_PER[velocityPer]}` : `${unit}/s`;
  const toSet = facts?.engineVelocity
    ? engineVector(facts.engineVelocity, engine, 5)
    : velocityText(shot.velocity, { engine, clock: new Clock({}) });
  const items: (Stat | false)[] = [
    [`Velocity to set (${unitToSet})`, toSet],
    velocityPer !== (clock.countsTicks ? 'tick' : 'second') && [
      `Velocity (${speedUnit})`,
      velocityText(shot.velocity, aimed),
    ],
    inherits && [`Muzzle velocity (${speedUnit})`, velocityText(shot.muzzleVelocity, aimed)],
    ['Speed', clock.text(shot.speed, `${unit}/s`)],
    ['Pitch', `${fixed(shot.pitch)}°`],
    engine.dimensions === 3 && [yawLabel(input, engine), `${fixed(shot.yaw)}°`],
  ];
  return [...items.filter((item) => item !== false), ...flightStats(aimed), ...sidewaysStats(aimed)];
}
