import type { Given } from '../../core/given.js';
import type { Lab, PageLab } from '../../core/lab.js';
import type { FreeFlight } from '../../core/page-types.js';
import type { AimInput, PathHit, Scene, Shot, TrajectoryPoint, Vec3, Warning } from '../../core/types.js';

const PATH_POINTS = 64;
/** How long to look for a surface along a shot that isn't aimed to hit anything. */
const UNAIMED_SECONDS = 30;

/** One shot, as far as it really goes. */
export interface FlownShot {
  shot: Shot;
  duration: number;
  readonly path: TrajectoryPoint[];
  /** The surface that ends it, other than the target's own. */
  stop?: PathHit;
  /** Whether that keeps an aimed shot from its target. */
  blocked: boolean;
  /** The warning for a shot that passes so near an object that an engine may deflect it. */
  grazes?: Warning;
  /** What becomes of a shot that doesn't end at the target. */
  free?: FreeFlight;
}

export function pathOf(lab: Lab, input: Given<AimInput>, velocity: Vec3, time: number): TrajectoryPoint[] {
  const path = lab.trajectory(input, { velocity, time, count: PATH_POINTS });
  return path.ok ? path.points : [];
}

function unaimedSeconds(lab: PageLab, input: AimInput): number {
  const air = lab.airFacts(input);
  return Math.min(UNAIMED_SECONDS, air.ok ? air.longestFlight : 0);
}

export function flightOf(lab: PageLab, input: AimInput, shot: Shot, scene?: Scene): FlownShot {
  const { velocity } = shot;
  const follow = (time?: number): FreeFlight | undefined => {
    const flight = lab.freeFlight(input, { velocity, time });
    return flight.ok ? flight : undefined;
  };
  const unaimed = input.mode === 'fixed' ? follow() : undefined;
  const open = unaimed?.whole.time ?? shot.time;
  const hit =
    scene &&
    lab.pathHit(input, scene, {
      velocity,
      time: unaimed ? Math.max(open, unaimedSeconds(lab, input)) : open,
    });
  const stop = hit?.ok && (unaimed ? hit.hit : hit.blocked) ? hit : undefined;
  const duration = stop?.time ?? open;
  let path: TrajectoryPoint[] | undefined;
  return {
    shot,
    duration,
    stop,
    blocked: stop !== undefined && !unaimed,
    grazes: hit?.ok ? hit.warnings.find(({ code }) => code === 'grazes') : undefined,
    free: stop ? follow(stop.time) : unaimed,
    // The path is computed on first use, so an embed without a picture never pays for it.
    get path() {
      path ??= pathOf(lab, input, velocity, duration);
      return path;
    },
  };
}
