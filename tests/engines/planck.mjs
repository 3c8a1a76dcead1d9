import { Box, Circle, World } from 'planck';
import { adapter, radius, toArray, toObject } from './adapter.mjs';

export const planck = adapter({
  key: 'box2d',
  bits: 64,
  open({ origin, velocity, gravity, tickRate, damping, gravityScale = 1, solid }) {
    const world = new World({ gravity: { x: 0, y: -gravity } });
    const body = world.createDynamicBody({ position: toObject(origin), gravityScale });
    const shape = solid?.size
      ? new Box(solid.size[0] / 2, solid.size[1] / 2)
      : new Circle(solid?.radius ?? radius);
    const fixture = body.createFixture({ shape, density: 1 });
    if (solid) {
      fixture.setDensity(solid.mass / body.getMass());
      body.resetMassData();
    }
    if (damping !== undefined) body.setLinearDamping(damping);
    body.setLinearVelocity(toObject(velocity));
    return {
      scope: { body },
      step: () => world.step(1 / tickRate),
      position: () => toArray(body.getPosition()),
      velocity: () => toArray(body.getLinearVelocity()),
      accelerate: (by) => body.applyForceToCenter(toObject(by.map((part) => part * body.getMass())), true),
      pushes: {
        impulse: (by, at) => body.applyLinearImpulse(toObject(by), toObject(at), true),
        force: (by) => body.applyForceToCenter(toObject(by), true),
        velocityChange: (by) => body.setLinearVelocity(toObject(by)),
      },
      spin: () => [0, 0, body.getAngularVelocity()],
      mass: () => body.getMass(),
      damping: () => body.getLinearDamping(),
    };
  },
});
