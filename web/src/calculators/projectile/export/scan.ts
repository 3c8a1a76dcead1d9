// The view of the solver for a flight with modifiers: which launches a mode tries, and which of its hits it takes.
import { ARCS, allowsHugeSpeeds } from '../../../core/arcs.js';
import { hasHeavierFall } from '../../../core/flight-settings.js';
import type { AimInput, ShotChoice } from '../../../core/types.js';
import type { Solver } from './solver.js';
import byScan from './templates/solvers/by-scan.mustache';

/** The launches of one mode, each of which is numbered by an angle. */
interface Fan {
  launchLines: string[];
  /** Whether the angle may be negative. */
  isWhole: boolean;
  /** The greatest angle. A right angle would stand for an endless speed, except where it is a pitch. */
  edge: string;
  condition?: string;
}

const atSpeed = (speed: string): Fan => ({
  launchLines: [
    `flight.forward = ${speed} * Math.cos(angle);`,
    `flight.upward = ${speed} * Math.sin(angle);`,
  ],
  isWhole: true,
  edge: 'Math.PI / 2',
});

const TO_A_HEIGHT: Fan = {
  launchLines: ['flight.forward = openSpeed(flight, angle);', 'findUpward(flight);'],
  isWhole: false,
  edge: '1.57',
  condition: 'flight.hits',
};

const FANS: Record<Exclude<AimInput['mode'], 'fixed'>, Fan> = {
  speed: atSpeed('SPEED'),
  'least-speed': atSpeed('flight.tunedSpeed'),
  angle: {
    launchLines: [
      'const speed = openSpeed(flight, angle + 1e-9);',
      'flight.forward = speed * Math.cos(PITCH * Math.PI / 180);',
      'flight.upward = speed * Math.sin(PITCH * Math.PI / 180);',
    ],
    isWhole: false,
    edge: '1.57',
    // A shot that is merely dropped has no pitch to match.
    condition: 'angle > 1e-7',
  },
  'lateral-speed': {
    launchLines: ['flight.forward = LATERAL_SPEED;', 'flight.upward = openSpeed(flight, angle);'],
    isWhole: true,
    edge: '1.56',
  },
  apex: TO_A_HEIGHT,
  time: TO_A_HEIGHT,
};

/** Where any speed would do, the core takes the given one. */
function openFan({ mode }: AimInput): Fan {
  const matches =
    mode === 'angle'
      ? 'Math.abs(angle - PITCH * Math.PI / 180) < 1e-6'
      : 'Math.abs(flight.forward - LATERAL_SPEED) < 1e-6 * SPEED';
  return { ...FANS.speed, condition: matches };
}

export function scanSolver(
  input: AimInput,
  mode: keyof typeof FANS,
  arc: ShotChoice['arc'],
  leavesSpeedOpen: boolean,
): Solver & Record<string, unknown> {
  const { launchLines, isWhole, edge, condition } = leavesSpeedOpen ? openFan(input) : FANS[mode];
  const scansPitch = edge === FANS.speed.edge;
  const slowest = mode === 'least-speed';
  const hasOneArc = slowest || leavesSpeedOpen || mode === 'time';
  const takesLatest = arc === 'high' && !hasOneArc;
  return {
    template: byScan,
    conditions: condition ? [condition] : [],
    limitsSpeed: takesLatest && allowsHugeSpeeds(input),
    scans: true,
    launchLines,
    fanEdge: edge,
    fanStart: isWhole ? ' - 14' : '',
    fanSize: (isWhole ? 29 : 15) + Number(scansPitch),
    scansPitch,
    slowest,
    byTime: mode === 'time',
    scansPeak: mode === 'apex',
    takesLatest,
    laterArcs: arc === 'high' || hasOneArc ? 0 : ARCS.indexOf(arc),
    takesNearest: hasHeavierFall(input) && ['speed', 'angle', 'lateral-speed'].includes(mode),
    cutsLaunch: input.maxSpeed !== undefined && mode !== 'speed' && !slowest,
  };
}
