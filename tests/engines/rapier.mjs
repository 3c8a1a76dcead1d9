import Rapier from '@dimforge/rapier3d-compat';
import { adapter, radius, toArray, toObject } from './adapter.mjs';

await Rapier.init();

export const rapier = adapter({
  key: 'rapier',
  bits: 32,
  open({ origin, velocity, gravity, tickRate, damping, subSteps, gravityScale }) {
    const world = new Rapier.World(toObject([0, -gravity, 0]));
    world.timestep = 1 / tickRate;
    if (subSteps) world.numSolverIterations = subSteps;
    const body = world.createRigidBody(Rapier.RigidBodyDesc.dynamic().setTranslation(...origin));
    world.createCollider(Rapier.ColliderDesc.ball(radius), body);
    if (damping !== undefined) body.setLinearDamping(damping);
    if (gravityScale) body.setGravityScale(gravityScale, true);
    body.setLinvel(toObject(velocity), true);
    return {
      scope: { body },
      step: () => world.step(),
      position: () => toArray(body.translation()),
      velocity: () => toArray(body.linvel()),
      accelerate(by) {
        body.resetForces(true);
        body.addForce(toObject(by.map((part) => part * body.mass())), true);
      },
      mass: () => body.mass(),
      damping: () => body.linearDamping(),
      close: () => world.free(),
    };
  },
});
