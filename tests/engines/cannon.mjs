import { Body, Box, Sphere, Vec3, World } from 'cannon-es';
import { adapter, radius, toArray } from './adapter.mjs';

export const cannon = adapter({
  key: 'cannon',
  bits: 64,
  open({ origin, velocity, gravity, tickRate, damping, solid = { mass: 1, radius } }) {
    const world = new World({ gravity: new Vec3(0, -gravity, 0) });
    const body = new Body({
      mass: solid.mass,
      shape: solid.size ? new Box(new Vec3(...solid.size).scale(0.5)) : new Sphere(solid.radius),
      position: new Vec3(...origin),
      velocity: new Vec3(...velocity),
    });
    if (damping !== undefined) body.linearDamping = damping;
    if (damping === 0) body.angularDamping = 0;
    world.addBody(body);
    return {
      scope: { body, CANNON: { Vec3 } },
      step: () => world.step(1 / tickRate),
      position: () => toArray(body.position),
      velocity: () => toArray(body.velocity),
      accelerate: (by) => body.applyForce(new Vec3(...by).scale(body.mass)),
      pushes: {
        impulse: (by, at) => body.applyImpulse(new Vec3(...by), new Vec3(...at).vsub(body.position)),
        force: (by) => body.applyForce(new Vec3(...by)),
        velocityChange: (by) => body.velocity.set(...by),
      },
      spin: () => toArray(body.angularVelocity),
      mass: () => body.mass,
      damping: () => body.linearDamping,
    };
  },
});
