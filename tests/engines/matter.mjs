import Matter from 'matter-js';
import { adapter, radius, toArray, toObject } from './adapter.mjs';

const { Bodies, Body, Common, Composite, Engine } = Matter;
// It warns of every tick rate under 60 Hz.
Common.logLevel = 0;

export const matter = adapter({
  key: 'matter',
  bits: 64,
  dampingFor: (share) => share / 60,
  open({ origin, velocity, gravity, tickRate, damping }) {
    const engine = Engine.create({ gravity: { x: 0, y: -gravity / 1000 } });
    const body = Bodies.circle(origin[0], origin[1], radius);
    if (damping !== undefined) body.frictionAir = damping;
    Composite.add(engine.world, body);
    Body.setVelocity(body, toObject(velocity.map((part) => part / 60)));
    return {
      scope: { body, Matter },
      step: () => Engine.update(engine, 1000 / tickRate),
      position: () => toArray(body.position),
      mass: () => body.mass,
      damping: () => body.frictionAir,
    };
  },
});
