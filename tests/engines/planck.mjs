import { Circle, World } from 'planck';
import { adapter, radius, toArray, toObject } from './adapter.mjs';

export const planck = adapter({
  key: 'box2d',
  bits: 64,
  open({ origin, velocity, gravity, tickRate, damping, gravityScale = 1 }) {
    const world = new World({ gravity: { x: 0, y: -gravity } });
    const body = world.createDynamicBody({ position: toObject(origin), gravityScale });
    body.createFixture({ shape: new Circle(radius), density: 1 });
    if (damping !== undefined) body.setLinearDamping(damping);
    body.setLinearVelocity(toObject(velocity));
    return {
      scope: { body },
      step: () => world.step(1 / tickRate),
      position: () => toArray(body.getPosition()),
      velocity: () => toArray(body.getLinearVelocity()),
      accelerate: (by) => body.applyForceToCenter(toObject(by.map((part) => part * body.getMass())), true),
      mass: () => body.getMass(),
      damping: () => body.getLinearDamping(),
    };
  },
});
