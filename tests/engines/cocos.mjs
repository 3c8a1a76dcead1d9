import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { adapter, radius, subtract } from './adapter.mjs';

const wasmFile = createRequire(import.meta.url).resolve('@cocos/bullet/bullet.wasm.wasm');
const module = new WebAssembly.Module(readFileSync(wasmFile));
const MEMORY_PAGES = 250;
const NEVER_SLEEPS = 4;

/** A new instance for each flight, so that nothing has to be freed. */
function startBullet() {
  const unused = () => 0;
  return new WebAssembly.Instance(module, {
    cc: { syncPhysicsToGraphics: unused },
    wasi_snapshot_preview1: { fd_close: unused, fd_write: unused, fd_seek: unused },
    env: { memory: new WebAssembly.Memory({ initial: MEMORY_PAGES }) },
  }).exports;
}

/** Cocos Creator's build of Bullet. A body's default damping is set by the editor, which is not here. */
export const cocos = adapter({
  key: 'cocos',
  bits: 32,
  open({ origin, velocity, gravity, tickRate, damping, solid }) {
    const bt = startBullet();
    const world = bt.ccDiscreteDynamicsWorld_new(
      bt.CollisionDispatcher_new(),
      bt.DbvtBroadphase_new(),
      bt.SequentialImpulseConstraintSolver_new(),
    );
    bt.DynamicsWorld_setGravity(world, bt.Vec3_new(0, -gravity, 0));
    const start = bt.Transform_new();
    bt.Transform_setIdentity(start);
    bt.Vec3_set(bt.Transform_getOrigin(start), ...origin);
    const body = bt.RigidBody_new(1, bt.ccMotionState_new(0, start));
    const vector = (parts) => bt.Vec3_new(...parts);
    const partsOf = (pointer) => [bt.Vec3_x(pointer), bt.Vec3_y(pointer), bt.Vec3_z(pointer)];
    const shape = solid?.size
      ? bt.BoxShape_new(vector(solid.size.map((edge) => edge / 2)))
      : bt.SphereShape_new(solid?.radius ?? radius);
    bt.CollisionObject_setCollisionShape(body, shape);
    if (solid) {
      const inertia = vector([0, 0, 0]);
      bt.CollisionShape_calculateLocalInertia(shape, solid.mass, inertia);
      bt.RigidBody_setMassProps(body, solid.mass, inertia);
      bt.RigidBody_updateInertiaTensor(body);
    }
    bt.CollisionObject_forceActivationState(body, NEVER_SLEEPS);
    bt.RigidBody_setDamping(body, damping, 0);
    bt.DynamicsWorld_addRigidBody(world, body, 1, -1);
    bt.RigidBody_setLinearVelocity(body, bt.Vec3_new(...velocity));
    return {
      step: () => bt.DynamicsWorld_stepSimulation(world, 1 / tickRate, 0, 1 / tickRate),
      position: () => partsOf(bt.Transform_getOrigin(bt.CollisionObject_getWorldTransform(body))),
      pushes: {
        impulse: (by, at) => bt.RigidBody_applyImpulse(body, vector(by), vector(subtract(at, origin))),
        force: (by) => bt.RigidBody_applyCentralForce(body, vector(by)),
        velocityChange: (by) => bt.RigidBody_setLinearVelocity(body, vector(by)),
      },
      spin: () => partsOf(bt.RigidBody_getAngularVelocity(body)),
    };
  },
});
