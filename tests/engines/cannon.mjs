import { Body, Sphere, Vec3, World } from 'cannon-es';
import { adapter, radius, toArray } from './adapter.mjs';

export const cannon = adapter({
  key: 'cannon',
  bits: 64,
  open({ origin, velocity, gravity, tickRate, damping }) {
    const world = new World({ gravity: new Vec3(0, -gravity, 0) });
    const body = new Body({
      mass: 1,
      shape: new Sphere(radius),
      position: new Vec3(...origin),
      velocity: new Vec3(...velocity),
    });
    if (damping !== undefined) body.linearDamping = damping;
    world.addBody(body);
    return {
      scope: { body, CANNON: { Vec3 } },
      step: () => world.step(1 / tickRate),
      position: () => toArray(body.position),
      velocity: () => toArray(body.velocity),
      accelerate: (by) => body.applyForce(new Vec3(...by).scale(body.mass)),
      mass: () => body.mass,
      damping: () => body.linearDamping,
    };
  },
});
