import startBox2D from 'box2d3-wasm';
import { adapter, radius, toArray } from './adapter.mjs';

const b2 = await startBox2D({ pthreadCount: 0 });
const SUB_STEPS = 4;

/** The binding's values live in WebAssembly's memory, and have to be freed. */
function partsOf(vector) {
  const parts = toArray(vector);
  vector.delete();
  return parts;
}

const [scratch, place] = [new b2.b2Vec2(0, 0), new b2.b2Vec2(0, 0)];
const vector = ([x, y], into = scratch) => Object.assign(into, { x, y });

export const box2d3 = adapter({
  key: 'box2d-3',
  bits: 32,
  // It rounds its damping factor to 32 bits, and applies that 480 times a second at 120 Hz.
  missLimit: 6e-3,
  open({ origin, velocity, gravity, tickRate, damping, subSteps = SUB_STEPS, gravityScale = 1, solid }) {
    const world = b2.b2CreateWorld(Object.assign(b2.b2DefaultWorldDef(), { gravity: vector([0, -gravity]) }));
    const settings = { type: b2.b2BodyType.b2_dynamicBody, position: vector(origin), gravityScale };
    const body = b2.b2CreateBody(world, Object.assign(b2.b2DefaultBodyDef(), settings));
    const circle = Object.assign(new b2.b2Circle(), {
      center: vector([0, 0]),
      radius: solid?.radius ?? radius,
    });
    const shape = solid?.size
      ? b2.b2CreatePolygonShape(
          body,
          b2.b2DefaultShapeDef(),
          b2.b2MakeBox(solid.size[0] / 2, solid.size[1] / 2),
        )
      : b2.b2CreateCircleShape(body, b2.b2DefaultShapeDef(), circle);
    if (solid) b2.b2Shape_SetDensity(shape, solid.mass / b2.b2Body_GetMass(body), true);
    if (damping !== undefined) b2.b2Body_SetLinearDamping(body, damping);
    b2.b2Body_SetLinearVelocity(body, vector(velocity));
    const addForce = (force) => b2.b2Body_ApplyForceToCenter(body, vector(force), true);
    return {
      step: () => b2.b2World_Step(world, 1 / tickRate, subSteps),
      position: () => partsOf(b2.b2Body_GetPosition(body)),
      velocity: () => partsOf(b2.b2Body_GetLinearVelocity(body)),
      accelerate: (by) => addForce(by.map((part) => part * b2.b2Body_GetMass(body))),
      pushes: {
        impulse: (by, at) => b2.b2Body_ApplyLinearImpulse(body, vector(by), vector(at, place), true),
        force: addForce,
        velocityChange: (by) => b2.b2Body_SetLinearVelocity(body, vector(by)),
      },
      spin: () => [0, 0, b2.b2Body_GetAngularVelocity(body)],
      damping: () => b2.b2Body_GetLinearDamping(body),
      close: () => b2.b2DestroyWorld(world),
    };
  },
});
