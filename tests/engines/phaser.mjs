import { createRequire } from 'node:module';
import path from 'node:path';
import { adapter, toArray } from './adapter.mjs';

// The package's entry needs a browser; Arcade's own files don't.
const require = createRequire(import.meta.url);
const arcade = path.join(path.dirname(require.resolve('phaser')), '../src/physics/arcade');
const [World, Body] = ['World.js', 'Body.js'].map((file) => require(path.join(arcade, file)));

export const phaser = adapter({
  key: 'phaser',
  bits: 64,
  dampingFor: (share) => share && 1 - share,
  open({ origin, velocity, gravity, tickRate, damping }) {
    const scene = { sys: { scale: { width: 800, height: 600 } } };
    const world = new World(scene, { gravity: { x: 0, y: -gravity }, fps: tickRate });
    const body = world.add(new Body(world));
    body.position.set(origin[0], origin[1]);
    body.setVelocity(velocity[0], velocity[1]);
    if (damping !== undefined) body.setDamping(true).setDrag(damping, damping);
    return {
      scope: { body },
      step: () => world.step(1 / tickRate),
      position: () => toArray(body.position),
      pushes: { velocityChange: ([x, y]) => body.setVelocity(x, y) },
      spin: () => [0, 0, body.angularVelocity],
      mass: () => body.mass,
      damping: () => body.drag.x,
    };
  },
});
