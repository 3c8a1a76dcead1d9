import Rapier from '@dimforge/rapier3d-compat';
import { adapter, radius, toArray, toObject } from './adapter.mjs';

await Rapier.init();

export const rapier = adapter({
  key: 'rapier',
  bits: 32,
  open({
    origin,
    velocity,
    gravity,
    tickRate,
    damping,
    subSteps,
    gravityScale,
    ball = { radius },
    walls = [],
    solid,
  }) {
    const world = new Rapier.World(toObject([0, -gravity, 0]));
    world.timestep = 1 / tickRate;
    if (subSteps) world.numSolverIterations = subSteps;
    const body = world.createRigidBody(Rapier.RigidBodyDesc.dynamic().setTranslation(...origin));
    const withSurface = (collider) =>
      collider.setRestitution(ball.restitution ?? 0).setFriction(ball.friction ?? 0);
    const cuboid = (size) => Rapier.ColliderDesc.cuboid(...size.map((side) => side / 2));
    const shape = solid?.size ? cuboid(solid.size) : Rapier.ColliderDesc.ball(solid?.radius ?? ball.radius);
    world.createCollider(withSurface(solid ? shape.setMass(solid.mass) : shape), body);
    // Rapier works out a body's inertia in its first step.
    if (solid) world.step();
    for (const { center, size } of walls)
      world.createCollider(withSurface(cuboid(size).setTranslation(...center)));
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
      pushes: {
        impulse: (by, at) => body.applyImpulseAtPoint(toObject(by), toObject(at), true),
        force(by) {
          body.addForce(toObject(by), true);
          return () => body.resetForces(true);
        },
        velocityChange: (by) => body.setLinvel(toObject(by), true),
      },
      spin: () => toArray(body.angvel()),
      mass: () => body.mass(),
      damping: () => body.linearDamping(),
      close: () => world.free(),
    };
  },
});
