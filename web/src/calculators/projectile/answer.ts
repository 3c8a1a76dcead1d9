import { arcIndex, pickArc } from '../../core/arcs.js';
import type { EngineProfile } from '../../core/engine-profile.js';
import { engineOf } from '../../core/engines.js';
import { hasModifiers } from '../../core/flight-settings.js';
import type { Lab, PageLab } from '../../core/lab.js';
import type { ShotFacts } from '../../core/page-types.js';
import type { LabError, Result } from '../../core/result.js';
import { pick } from '../../core/row.js';
import { tables } from '../../core/tables.js';
import type {
  AimInput,
  ClearApex,
  Reach,
  Scene,
  ShotChoice,
  StandingTarget,
  TextbookShot,
  TrajectoryPoint,
  Vec3,
  Warning,
} from '../../core/types.js';
import { type Blast, type BounceValues, bounceRows } from '../../project/items/grenade.js';
import { sampleDummies, sampleObjects } from '../../project/items/sample-scene.js';
import { Clock } from '../../text/clock.js';
import { type FlownShot, flightOf, pathOf } from './flown-shot.js';
import { type Aftermath, aftermathOf, blastFor } from './grenade/aftermath.js';
import { offeredValue } from './offered-value.js';
import { steepArcWarnings } from './steep-arc.js';
import type { ProjectileValues } from './values.js';

/** A solved aim, with the input and scene that it was solved for. */
export interface Aimed {
  input: AimInput;
  engine: EngineProfile;
  clock: Clock;
  scene?: Scene;
  warnings: Warning[];
  flights: FlownShot[];
  chosen: FlownShot;
  /** Where the target is when the chosen shot is nearest. */
  lead: Vec3;
  facts?: ShotFacts;
  textbook?: { shot: TextbookShot; path: TrajectoryPoint[] };
  /** The search for a peak that is clear, when every arc is blocked. */
  lob?: Result<ClearApex>;
  /** The bounces and the blast. They exist only in the Scene view, unless the shot just stops. */
  aftermath?: Aftermath;
}

export interface ProjectileAnswer extends ShotChoice, Pick<ProjectileValues, 'view'> {
  input: AimInput;
  engine: EngineProfile;
  clock: Clock;
  /** The obstacles that can stop a shot. The Scene view always has them. */
  scene?: Scene;
  reach?: Reach;
  bounce?: BounceValues;
  /** What it sets off, in the units of the shot. */
  blast: Blast;
  /** Those shown in the scene. */
  dummies: StandingTarget[];
  /** Exactly one of `aimed` and `unreachable` is set. */
  aimed?: Aimed;
  unreachable?: LabError;
  /** A value of the field at fault that brings the target within reach. */
  offer?: number;
  /** While the target is out of reach, the last aim that worked, to show as stale. */
  lastAimed?: Aimed;
}

function textbookFlight(lab: Lab, input: AimInput, arc: ShotChoice['arc']): Aimed['textbook'] {
  const { order, damping } = engineOf(input);
  const isTextbook = (input.order ?? order) === 'continuous' && !(input.damping ?? damping) && !input.drag;
  // The textbook has no motor or limits, so nobody would aim such a shot by it.
  if (isTextbook || input.mode === 'fixed' || hasModifiers(input)) return undefined;
  const textbook = lab.textbookAim(input);
  if (!textbook.ok) return undefined;
  const launches = textbook.shots.map(({ velocity, targetPoint }) => ({
    velocity,
    hitPoint: targetPoint,
    speed: Math.hypot(...velocity),
  }));
  const shot = textbook.shots[arcIndex(launches, arc, input)];
  return shot && { shot, path: pathOf(lab, input, shot.velocity, shot.landingTime ?? shot.time) };
}

function sceneOf(lab: Lab, values: ProjectileValues): Scene | undefined {
  if (values.view !== 'range' && !values.obstacles) return undefined;
  return { objects: values.objects ?? sampleObjects(lab, values), ground: values.ground, up: undefined };
}

export function solveProjectile(
  lab: PageLab,
  values: ProjectileValues,
  previous?: ProjectileAnswer,
): Result<ProjectileAnswer> {
  const { view, arc } = values;
  const input = pick(tables.AimInput, values);
  const clock = new Clock(values);
  const result = lab.aim(input);
  if (!result.ok && result.error.code === 'invalid-input')
    return { ok: false, error: clock.rewordedIn(result.error) };

  // The envelope belongs to one speed: the given one, or else the chosen shot's.
  const speedIsGiven = input.mode === 'speed' || input.mode === 'fixed';
  const speed = speedIsGiven ? input.speed : result.ok ? pickArc(result.shots, arc, input)?.speed : undefined;
  const reached = speed === undefined ? undefined : lab.reach({ ...input, speed });
  const [engine, scene] = [engineOf(input), sceneOf(lab, values)];
  const goesOff = view === 'range' && values.onHit !== 'stop';
  const dummies = goesOff ? (values.dummies ?? sampleDummies(lab, input)) : [];
  const common = {
    ok: true,
    view,
    arc,
    input,
    engine,
    clock,
    scene,
    dummies,
    bounce: goesOff && values.onHit === 'bounce' ? pick(bounceRows, values) : undefined,
    blast: blastFor(input, values.explosion),
    reach: reached?.ok ? reached : undefined,
  } as const;
  if (!result.ok) {
    // An aim in another engine's axes would be drawn in the wrong place.
    const last = previous?.aimed ?? previous?.lastAimed;
    const lastAimed = last?.engine === engine && last.input.up === input.up ? { ...last, clock } : undefined;
    return {
      ...common,
      unreachable: clock.rewordedIn(result.error),
      offer: offeredValue(lab, input, result.error),
      lastAimed,
    };
  }

  const flights = result.shots.map((shot) => {
    const flight = flightOf(lab, input, shot, scene);
    // An obstacle can't block a grenade that has gone off before it gets there.
    const goesOffFirst = flight.blocked && (common.bounce?.fuse ?? Infinity) < flight.duration;
    return goesOffFirst ? flightOf(lab, input, shot) : flight;
  });
  const chosen = flights[arcIndex(result.shots, arc, input)];
  if (!chosen) return common;
  const nearest = chosen.blocked ? chosen.shot : (chosen.free?.closest ?? chosen.shot);
  const arrival = lab.flightState(input, { velocity: chosen.shot.velocity, time: nearest.time });
  const lob = flights.every(({ blocked }) => blocked) ? lab.clearApex(input, scene) : undefined;
  const facts = lab.shotFacts(input, { velocity: chosen.shot.velocity, time: chosen.duration });
  const aftermath =
    goesOff && scene
      ? aftermathOf(lab, input, scene, chosen, { ...values, explosion: common.blast, dummies })
      : undefined;
  if (aftermath?.ok === false) return { ok: false, error: clock.rewordedIn(aftermath.error) };
  const warnings = [
    ...result.warnings,
    ...steepArcWarnings(result.shots, arc, input, clock),
    ...(chosen.grazes ? [chosen.grazes] : []),
  ];
  const isNew = ({ code }: Warning): boolean => !warnings.some((known) => known.code === code);
  const aimed: Aimed = {
    input,
    engine,
    clock,
    scene,
    warnings: [...warnings, ...(aftermath?.warnings.filter(isNew) ?? [])].map((each) =>
      clock.rewordedIn(each),
    ),
    aftermath,
    flights,
    chosen,
    lead: arrival.ok ? arrival.target : input.target,
    facts: facts.ok ? facts : undefined,
    textbook: chosen.blocked ? undefined : textbookFlight(lab, input, arc),
    lob,
  };
  return { ...common, aimed };
}
