import initJolt from 'jolt-physics';
import { adapter, radius } from './adapter.mjs';

const Jolt = await initJolt();
const layer = 0;
const partsOf = (vector) => [vector.GetX(), vector.GetY(), vector.GetZ()];

/** Jolt has no default collision layers, so this makes a world with one. The world owns the filters. */
function createWorld() {
  const pairs = new Jolt.ObjectLayerPairFilterTable(1);
  pairs.EnableCollision(layer, layer);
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

/** The settings of a body. Jolt takes the larger restitution of two, and the geometric mean of their frictions. */
function bodySettings(shape, position, motion, { restitution = 0, friction = 0 }) {
  const start = new Jolt.RVec3(...position);
  const settings = new Jolt.BodyCreationSettings(
    shape,
    start,
    Jolt.Quat.prototype.sIdentity(),
    motion,
    layer,
  );
  Jolt.destroy(start);
  return Object.assign(settings, { mRestitution: restitution, mFriction: friction });
}

/** Jolt's vectors live in WebAssembly's memory, and have to be freed. */
function withVector(parts, use, Kind = Jolt.Vec3) {
  const vector = new Kind(...parts);
  const result = use(vector);
  Jolt.destroy(vector);
  return result;
}

const boxShape = (size) =>
  withVector(
    size.map((side) => side / 2),
    (half) => new Jolt.BoxShape(half, 0),
  );

function addWall(bodies, { center, size }, surface) {
  const settings = bodySettings(boxShape(size), center, Jolt.EMotionType_Static, surface);
  bodies.CreateAndAddBody(settings, Jolt.EActivation_DontActivate);
  Jolt.destroy(settings);
}

export const jolt = adapter({
  key: 'jolt',
  bits: 32,
  open({
    origin,
    velocity,
    gravity,
    tickRate,
    damping,
    subSteps = 1,
    gravityScale = 1,
    ball = { radius },
    walls = [],
    solid,
  }) {
    const world = createWorld();
    const system = world.GetPhysicsSystem();
    const bodies = system.GetBodyInterface();
    const down = new Jolt.Vec3(0, -gravity, 0);
    const launch = new Jolt.Vec3(...velocity);
    for (const wall of walls) addWall(bodies, wall, ball);
    const shape = solid?.size ? boxShape(solid.size) : new Jolt.SphereShape(solid?.radius ?? ball.radius);
    const settings = bodySettings(shape, origin, Jolt.EMotionType_Dynamic, ball);
    if (solid) {
      settings.mOverrideMassProperties = Jolt.EOverrideMassProperties_CalculateInertia;
      settings.mMassPropertiesOverride.mMass = solid.mass;
      settings.mAngularDamping = 0;
    }
    if (damping !== undefined) settings.mLinearDamping = damping;
    settings.mGravityFactor = gravityScale;
    const body = bodies.CreateBody(settings);
    system.SetGravity(down);
    bodies.AddBody(body.GetID(), Jolt.EActivation_Activate);
    bodies.SetLinearVelocity(body.GetID(), launch);
    for (const value of [down, launch, settings]) Jolt.destroy(value);
    const addForce = (by) => withVector(by, (force) => body.AddForce(force));
    return {
      scope: { body, bodyInterface: bodies, Jolt },
      step: () => world.Step(1 / tickRate, subSteps),
      position: () => partsOf(body.GetPosition()),
      velocity: () => partsOf(body.GetLinearVelocity()),
      accelerate: (by) => addForce(by.map((part) => part / body.GetMotionProperties().GetInverseMass())),
      pushes: {
        impulse: (by, at) =>
          withVector(by, (impulse) => withVector(at, (point) => body.AddImpulse(impulse, point), Jolt.RVec3)),
        force: addForce,
        velocityChange: (by) => withVector(by, (change) => body.SetLinearVelocity(change)),
      },
      spin: () => partsOf(body.GetAngularVelocity()),
      mass: () => 1 / body.GetMotionProperties().GetInverseMass(),
      damping: () => body.GetMotionProperties().GetLinearDamping(),
      close: () => Jolt.destroy(world),
    };
  },
});
