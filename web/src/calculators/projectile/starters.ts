import { type EngineKey, engineOf } from '../../core/engines.js';
import type { PageLab } from '../../core/lab.js';
import { pick } from '../../core/row.js';
import { tables } from '../../core/tables.js';
import { fromMetric } from '../../core/unit-conversion.js';
import type { Starter } from '../../document/descriptor.js';
import { CODE } from '../../document/tool-sections.js';
import { blastKind } from '../../project/items/blast.js';
import type { ProjectileItem } from '../../project/items/projectile.js';
import { emptyProject, type Named, newItem } from '../../project/project.js';
import { type State, stateOf } from '../../project/state.js';
import { inBoxDigits, rounded } from '../../text/rounding.js';
import type { ProjectileAnswer } from './answer.js';
import { GRENADE, ROCKET, type SampleShot, sampleIn } from './sample-shot.js';
import { JUMP, type ProjectileValues } from './values.js';

type ShotStarter = Starter<ProjectileValues, ProjectileAnswer>;
type Shot = Named<ProjectileItem>;

function shotOf(lab: PageLab, engine: EngineKey, name: string, sample: SampleShot): Shot {
  return {
    ...(newItem('projectiles', engine, name) as Shot),
    ...sampleIn(lab, sample, { engine, up: undefined }),
  };
}

function stateWith(shot: Shot): State {
  return stateOf({ ...emptyProject(shot.engine), name: shot.name, projectiles: [shot] }, 'projectile');
}

const grenade: ShotStarter = {
  id: 'grenade',
  label: 'Throw a grenade',
  task: 'The grenade rolls past Dummy 1. Raise Friction until that dummy takes 70 damage or more.',
  isDone: ({ aimed }) => (aimed?.aftermath?.dummies[0]?.blow.damage ?? 0) >= 70,
  next: {
    text: 'Click the scene to throw elsewhere. For Godot, Unity and Roblox, the code includes a whole grenade.',
    section: CODE,
  },
  keys: ['engine', 'motion', 'friction', 'restitution', 'fuse', 'speed'],
  leads: ['friction'],
  state(lab, engine) {
    // Its bounce is exact for a script. A physics body would spin, and stop somewhere else.
    const motion = 'script';
    const bouncy: SampleShot = {
      ...GRENADE,
      shot: { ...GRENADE.shot, motion },
      bounce: { ...GRENADE.bounce, restitution: 0.45, friction: 0.2 },
    };
    const curve = fromMetric(blastKind.rows, { model: 'radial', maxDistance: 7, innerRadius: 1 }, { engine });
    const { project, ...state } = stateWith({
      ...shotOf(lab, engine, 'Grenade', bouncy),
      motion,
      blast: 'Frag',
    });
    return {
      ...state,
      project: { ...project, blasts: [{ name: 'Frag', ...curve }] },
      views: { projectile: { view: 'range' } },
    };
  },
};

const turret: ShotStarter = {
  id: 'turret',
  label: 'Aim a turret',
  task: 'The turret leads a moving target. Raise Speed until it can hit with a pitch under 8°.',
  isDone: ({ aimed, input }) => input.mode === 'speed' && (aimed?.chosen.shot.pitch ?? 90) < 8,
  next: {
    text: 'Paste the code into your turret, and call it with the target’s position and velocity.',
    section: CODE,
  },
  keys: ['engine', 'motion', 'speed', 'target', 'targetVelocity'],
  leads: ['speed'],
  state: (lab, engine) =>
    stateWith(
      shotOf(lab, engine, 'Turret', {
        arc: 'low',
        shot: { speed: 22, origin: [0, 1, 0], target: [30, 1, 0], targetVelocity: [3, 0, 0] },
        objects: [],
      }),
    ),
};

const rocket: ShotStarter = {
  id: 'rocket',
  label: 'Fire a rocket',
  task: 'The motor stops early, and the rocket coasts. Raise Burn Time until it burns all the way to the target.',
  isDone: ({ aimed, input }) =>
    input.thrust > 0 && aimed?.facts !== undefined && aimed.facts.burnoutTime === undefined,
  next: { text: 'The code aims this rocket and steps its motor, tick by tick.', section: CODE },
  keys: ['engine', 'motion', 'burnTime', 'thrust', 'maxSpeed', 'speed'],
  leads: ['burnTime'],
  state: (lab, engine) => stateWith(shotOf(lab, engine, 'Rocket', ROCKET)),
};

const jump: ShotStarter = {
  id: 'jump',
  label: 'Tune a jump',
  task: 'This jump is floaty. Shorten Time Down until gravity coming down is doubled, then press Use this jump.',
  isDone: ({ aimed, input }) => aimed !== undefined && input.fallGravityScale >= 2,
  next: {
    text: 'Give your character the take-off velocity and the two gravities, or take the code.',
    section: CODE,
  },
  keys: ['engine', 'motion', ...JUMP.keys],
  leads: JUMP.keys,
  opens: [JUMP.id],
  state(lab, engine) {
    // With a gravity of its own, the jump keeps its timing in an engine whose default gravity differs.
    const sample: SampleShot = { arc: 'high', shot: { mode: 'time', target: [5, 0, 0], gravity: 16 } };
    const jumpHeight = rounded(2 / engineOf({ engine }).metresPerUnit, 2);
    const shot = { ...shotOf(lab, engine, 'Jump', sample), time: 1, jumpHeight, timeUp: 0.5, timeDown: 0.5 };
    const fit = lab.fitGravity(
      { ...pick(tables.AimInput, shot), apex: jumpHeight },
      { riseTime: shot.timeUp },
    );
    const gravities = fit.ok
      ? inBoxDigits({ gravity: fit.gravity, fallGravityScale: fit.fallGravityScale })
      : {};
    return stateWith({ ...shot, ...gravities });
  },
};

export const starters = [grenade, turret, rocket, jump];
