import Matter from 'matter-js';
import { adapter, radius, toArray, toObject } from './adapter.mjs';

const { Bodies, Body, Common, Composite, Engine } = Matter;
// It warns of every tick rate under 60 Hz.
Common.logLevel = 0;

export const matter = adapter({
  key: 'matter',
  bits: 64,
  dampingFor: (share) => share / 60,
  open({ origin, velocity, gravity, tickRate, damping, solid }) {
    const engine = Engine.create({ gravity: { x: 0, y: -gravity / 1000 } });
    const [x, y] = origin;
    const body = solid?.size
      ? Bodies.rectangle(x, y, solid.size[0], solid.size[1])
      : Bodies.circle(x, y, solid?.radius ?? radius);
    if (solid) Body.setMass(body, solid.mass);
    if (damping !== undefined) body.frictionAir = damping;
    Composite.add(engine.world, body);
    Body.setVelocity(body, toObject(velocity.map((part) => part / 60)));
    return {
      scope: { body, Matter },
      step: () => Engine.update(engine, 1000 / tickRate),
      position: () => toArray(body.position),
      pushes: {
        force: (by, at) => Body.applyForce(body, toObject(at), toObject(by)),
        velocityChange: (by) => Body.setVelocity(body, toObject(by)),
      },
      spin: () => [0, 0, Body.getAngularVelocity(body)],
      mass: () => body.mass,
      damping: () => body.frictionAir,
    };
  },
});
