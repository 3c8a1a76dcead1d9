// The projectile's notation files, and the settings that they read.
import { tables } from '../../../core/tables.js';
import { optionalSetting, ownSetting, type Program, settingOf } from '../../../export/program.js';
import aim from './code/aim.notation';
import applying from './code/applying.notation';
import bounce from './code/bounce.notation';
import closedForm from './code/closed-form.notation';
import fan from './code/fan.notation';
import fanSearch from './code/fan-search.notation';
import passing from './code/passing.notation';
import roots from './code/roots.notation';
import rule from './code/rule.notation';
import stillTarget from './code/still-target.notation';
import throughAir from './code/through-air.notation';
import timeSearch from './code/time-search.notation';

export type ProjectileFacts = {
  /** Whether `launchVelocity` is a formula, and not a search. */
  isShort: boolean;
  /** Whether the code provides for damping, which it may do while that is 0. */
  isDamped: boolean;
  /** What the game has to apply itself: the whole tick, a force, or bounces. */
  scripted: boolean;
  forced: boolean;
  bounces: boolean;
  /** A second and a metre in the code's units, and a round length near a metre. */
  second: number;
  metre: number;
  minDistance: number;
  minTime: number;
  maxTime: number;
  speedRatio: number;
  tieMargin: number;
};

const rows = tables.AimInput;
const { fuse, restitution, friction, restSpeed } = tables.BounceOptions;

export const PROJECTILE_PROGRAM: Program<ProjectileFacts> = {
  files: [
    rule,
    closedForm,
    stillTarget,
    throughAir,
    passing,
    fan,
    roots,
    timeSearch,
    fanSearch,
    aim,
    applying,
    bounce,
  ],
  item: 'projectile',
  isTrimmed: true,
  settings: [
    settingOf(rows.mode),
    settingOf(tables.ShotChoice.arc),
    settingOf(rows.speed),
    settingOf(rows.pitch),
    settingOf(rows.lateralSpeed),
    ownSetting(
      'automaticApex',
      false,
      'Whether the peak follows from the target: its rise plus 0.3 of its level distance.',
    ),
    settingOf(rows.apex, { usual: 0, help: 'The height of the peak above the origin.' }),
    settingOf(rows.time, { constant: 'FLIGHT_TIME' }),
    ownSetting(
      'anySpeed',
      false,
      'Whether the pitch or the horizontal speed holds at any speed, as an upright barrel’s does.',
    ),
    ownSetting('canHit', true, 'False if damping stops it at once, or if it needs a peak and never falls.'),
    optionalSetting(rows.barrelLength),
    settingOf(rows.gravity, { usual: 9.81 }),
    ...[
      rows.gravityScale,
      rows.thrust,
      rows.burnTime,
      rows.maxSpeed,
      rows.fallGravityScale,
      rows.maxFallSpeed,
    ].map((row) => optionalSetting(row)),
    optionalSetting(rows.damping, { usual: 0 }),
    settingOf(rows.dampingRule),
    settingOf(rows.order),
    settingOf(rows.tickRate, { usual: 60, off: 1 }),
    optionalSetting(rows.subSteps, { usual: 1 }),
    optionalSetting(rows.drag),
    optionalSetting(rows.wind),
    optionalSetting(rows.acceleration, { constant: 'PUSH' }),
    optionalSetting(rows.targetAcceleration),
    settingOf(rows.up),
    settingOf(rows.forward, {
      usual: [1, 0, 0],
      off: [1, 0, 0],
      help: 'The way that a fixed barrel faces when its target is straight above or below.',
    }),
    settingOf(rows.radius, { isData: true, help: 'The size of the ball that your game casts or collides.' }),
    ownSetting('blast', '', 'The name of the blast that it sets off, if any.', { isData: true }),
    settingOf(fuse),
    settingOf(restitution),
    settingOf(friction),
    settingOf(restSpeed, { usual: 0.5 }),
  ],
  facts: {
    ...{ isShort: true, isDamped: true, scripted: true, forced: true, bounces: true },
    ...{ second: 1, metre: 1, minDistance: 1, minTime: 1, maxTime: 1, speedRatio: 1, tieMargin: 1 },
  },
};
