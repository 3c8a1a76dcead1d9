import initJolt from 'jolt-physics';
import { adapter, radius } from './adapter.mjs';

const Jolt = await initJolt();
const layer = 0;
const partsOf = (vector) => [vector.GetX(), vector.GetY(), vector.GetZ()];

/** Jolt has no default collision layers, so this makes a world with one. The world owns the filters. */
function createWorld() {
  const pairs = new Jolt.ObjectLayerPairFilterTable(1);
  const broadPhase = new Jolt.BroadPhaseLayerInterfaceTable(1, 1);
  const broadLayer = new Jolt.BroadPhaseLayer(0);
  broadPhase.MapObjectToBroadPhaseLayer(layer, broadLayer);
  const settings = new Jolt.JoltSettings();
  settings.mObjectLayerPairFilter = pairs;
  settings.mBroadPhaseLayerInterface = broadPhase;
  settings.mObjectVsBroadPhaseLayerFilter = new Jolt.ObjectVsBroadPhaseLayerFilterTable(
    broadPhase,
    1,
    pairs,
    1,
  );
  const world = new Jolt.JoltInterface(settings);
  Jolt.destroy(settings);
  Jolt.destroy(broadLayer);
  return world;
}

export const jolt = adapter({
  key: 'jolt',
  bits: 32,
  open({ origin, velocity, gravity, tickRate, damping, subSteps = 1, gravityScale = 1 }) {
    const world = createWorld();
    const system = world.GetPhysicsSystem();
    const bodies = system.GetBodyInterface();
    const down = new Jolt.Vec3(0, -gravity, 0);
    const start = new Jolt.RVec3(...origin);
    const launch = new Jolt.Vec3(...velocity);
    const settings = new Jolt.BodyCreationSettings(
      new Jolt.SphereShape(radius),
      start,
      Jolt.Quat.prototype.sIdentity(),
      Jolt.EMotionType_Dynamic,
      layer,
    );
    if (damping !== undefined) settings.mLinearDamping = damping;
    settings.mGravityFactor = gravityScale;
    const body = bodies.CreateBody(settings);
    system.SetGravity(down);
    bodies.AddBody(body.GetID(), Jolt.EActivation_Activate);
    bodies.SetLinearVelocity(body.GetID(), launch);
    for (const value of [down, start, launch, settings]) Jolt.destroy(value);
    return {
      scope: { body, bodyInterface: bodies, Jolt },
      step: () => world.Step(1 / tickRate, subSteps),
      position: () => partsOf(body.GetPosition()),
      velocity: () => partsOf(body.GetLinearVelocity()),
      accelerate(by) {
        const force = new Jolt.Vec3(...by.map((part) => part / body.GetMotionProperties().GetInverseMass()));
        body.AddForce(force);
        Jolt.destroy(force);
      },
      mass: () => 1 / body.GetMotionProperties().GetInverseMass(),
      damping: () => body.GetMotionProperties().GetLinearDamping(),
      close: () => Jolt.destroy(world),
    };
  },
});
