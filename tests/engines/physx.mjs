import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { runInNewContext } from 'node:vm';
import { adapter, radius, toArray } from './adapter.mjs';

const fileOf = (name) => readFileSync(createRequire(import.meta.url).resolve(`physx-js-webidl/${name}`));

// The package is built for browsers, so it runs in a context that has a window and nothing of Node's.
const script = String(fileOf('physx-js-webidl.mjs'))
  .replaceAll('import.meta.url', '"file:///"')
  .replace('export default ', '');
const start = runInNewContext(script, { window: {}, console, performance, TextDecoder, URL });
const Px = await start({ wasmBinary: fileOf('physx-js-webidl.wasm') });

const tolerances = new Px.PxTolerancesScale();
const foundation = Px.CreateFoundation(
  Px.PHYSICS_VERSION,
  new Px.PxDefaultAllocator(),
  new Px.PxDefaultErrorCallback(),
);
const physics = Px.CreatePhysics(Px.PHYSICS_VERSION, foundation, tolerances);
const dispatcher = Px.DefaultCpuDispatcherCreate(0);
const [scratch, place] = [new Px.PxVec3(), new Px.PxVec3()];
const vector = ([x, y, z], into = scratch) => Object.assign(into, { x, y, z });
const pose = (position) => new Px.PxTransform(vector(position), new Px.PxQuat(0, 0, 0, 1));
const box = (size) => new Px.PxBoxGeometry(...size.map((side) => side / 2));

function withShape(actor, geometry, material) {
  const shape = physics.createShape(geometry, material, true);
  shape.setSimulationFilterData(new Px.PxFilterData(1, 1, 0, 0));
  actor.attachShape(shape);
  shape.release();
  return actor;
}

/** PhysX 5. Its `ball` may also have a `maxSpin`, in radians a second. */
export const physx = adapter({
  key: 'physx',
  bits: 32,
  open({ origin, velocity, gravity, tickRate, damping, ball = { radius }, walls = [], solid }) {
    const settings = new Px.PxSceneDesc(tolerances);
    Object.assign(settings, {
      gravity: vector([0, -gravity, 0]),
      cpuDispatcher: dispatcher,
      filterShader: Px.DefaultFilterShader(),
    });
    const scene = physics.createScene(settings);
    const material = physics.createMaterial(ball.friction ?? 0, ball.friction ?? 0, ball.restitution ?? 0);
    const shape = solid?.size ? box(solid.size) : new Px.PxSphereGeometry(solid?.radius ?? ball.radius);
    const body = withShape(physics.createRigidDynamic(pose(origin)), shape, material);
    Px.PxRigidBodyExt.prototype.setMassAndUpdateInertia(body, solid?.mass ?? 1);
    const actors = [
      body,
      ...walls.map(({ center, size }) =>
        withShape(physics.createRigidStatic(pose(center)), box(size), material),
      ),
    ];
    for (const actor of actors) scene.addActor(actor);
    if (damping !== undefined) body.setLinearDamping(damping);
    if (solid) body.setAngularDamping(0);
    if (ball.maxSpin) body.setMaxAngularVelocity(ball.maxSpin);
    body.setLinearVelocity(vector(velocity));
    return {
      step() {
        scene.simulate(1 / tickRate);
        scene.fetchResults(true);
      },
      position: () => toArray(body.getGlobalPose().p),
      velocity: () => toArray(body.getLinearVelocity()),
      accelerate: (by) => body.addForce(vector(by.map((part) => part * body.getMass()))),
      pushes: {
        impulse: (by, at) =>
          Px.PxRigidBodyExt.prototype.addForceAtPos(
            body,
            vector(by),
            vector(at, place),
            Px.PxForceModeEnum.eIMPULSE,
          ),
        force: (by) => body.addForce(vector(by)),
        velocityChange: (by) => body.addForce(vector(by), Px.PxForceModeEnum.eVELOCITY_CHANGE),
      },
      spin: () => toArray(body.getAngularVelocity()),
      damping: () => body.getLinearDamping(),
      close() {
        for (const owned of [...actors, material, scene]) owned.release();
      },
    };
  },
});
