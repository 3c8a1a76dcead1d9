import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import initHavok from '@babylonjs/havok';
import { adapter, radius } from './adapter.mjs';

// The package would fetch its WebAssembly, which Node cannot do for a file.
const wasmFile = createRequire(import.meta.url).resolve('@babylonjs/havok/lib/esm/HavokPhysics.wasm');
const Havok = await initHavok({ wasmBinary: readFileSync(wasmFile) });

export const havok = adapter({
  key: 'havok',
  bits: 32,
  open({ origin, velocity, gravity, tickRate, damping, gravityScale, solid }) {
    const [, world] = Havok.HP_World_Create();
    Havok.HP_World_SetGravity(world, [0, -gravity, 0]);
    Havok.HP_World_SetIdealStepTime(world, 1 / tickRate);
    const [, shape] = solid?.size
      ? Havok.HP_Shape_CreateBox([0, 0, 0], [0, 0, 0, 1], solid.size)
      : Havok.HP_Shape_CreateSphere([0, 0, 0], solid?.radius ?? radius);
    const [, body] = Havok.HP_Body_Create();
    Havok.HP_Body_SetShape(body, shape);
    Havok.HP_Body_SetMotionType(body, Havok.MotionType.DYNAMIC);
    const [, massProperties] = Havok.HP_Shape_BuildMassProperties(shape);
    Havok.HP_Body_SetMassProperties(body, solid ? massProperties.with(1, solid.mass) : massProperties);
    if (solid) Havok.HP_Body_SetAngularDamping(body, 0);
    Havok.HP_Body_SetPosition(body, origin);
    if (damping !== undefined) Havok.HP_Body_SetLinearDamping(body, damping);
    if (gravityScale) Havok.HP_Body_SetGravityFactor(body, gravityScale);
    Havok.HP_World_AddBody(world, body, false);
    Havok.HP_Body_SetLinearVelocity(body, velocity);
    return {
      step: () => Havok.HP_World_Step(world, 1 / tickRate),
      position: () => Havok.HP_Body_GetPosition(body)[1],
      pushes: {
        impulse: (by, at) => Havok.HP_Body_ApplyImpulse(body, at, by),
        // Havok has no call for a force. This is what Babylon.js's applyForce does.
        force: (by) =>
          Havok.HP_Body_ApplyImpulse(
            body,
            origin,
            by.map((part) => part / tickRate),
          ),
        velocityChange: (by) => Havok.HP_Body_SetLinearVelocity(body, by),
      },
      spin: () => Havok.HP_Body_GetAngularVelocity(body)[1],
      damping: () => Havok.HP_Body_GetLinearDamping(body)[1],
      close() {
        Havok.HP_World_RemoveBody(world, body);
        Havok.HP_Body_Release(body);
        Havok.HP_Shape_Release(shape);
        Havok.HP_World_Release(world);
      },
    };
  },
});
