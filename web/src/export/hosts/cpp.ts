// Arguments are the engine's own vectors.
import type { CallsByEngine, EngineCalls } from './engine-calls.js';

const eachStep = 'before each step';
const floats = 'float(v.x), float(v.y), float(v.z)';
const box2d: EngineCalls['conversions'] = ['v.x, v.y, 0.0', 'b2Vec2{float(v.x), float(v.y)}'];

const unreal: Pick<EngineCalls, 'eachStep' | 'applyImpulse' | 'conversions'> = {
  eachStep: 'in Tick',
  applyImpulse: (impulse, point) => [`Body->AddImpulseAtLocation(${impulse}, ${point});`],
  conversions: ['v.X, v.Y, v.Z', 'FVector(v.x, v.y, v.z)'],
};

export const CPP_CALLS: CallsByEngine = [
  {
    engine: 'unreal',
    ...unreal,
    position: 'GetActorLocation()',
    velocity: 'Movement->Velocity',
    mass: '',
    setVelocity: (velocity) => [`Movement->Velocity = ${velocity}; // once spawned, with MaxSpeed 0`],
    addForce: (force) => [`Movement->AddForce(${force});`],
  },
  {
    engine: 'unreal-chaos',
    ...unreal,
    position: 'Body->GetComponentLocation()',
    velocity: 'Body->GetPhysicsLinearVelocity()',
    mass: 'Body->GetMass()',
    setVelocity: (velocity) => [`Body->SetPhysicsLinearVelocity(${velocity});`],
    addForce: (force) => [`Body->AddForce(${force});`],
  },
  {
    engine: 'jolt',
    eachStep,
    position: 'body->GetPosition()',
    velocity: 'body->GetLinearVelocity()',
    mass: '1 / body->GetMotionProperties()->GetInverseMass()',
    setVelocity: (velocity) => [`bodyInterface.SetLinearVelocity(body->GetID(), ${velocity});`],
    addForce: (force) => [`bodyInterface.AddForce(body->GetID(), ${force});`],
    applyImpulse: (impulse, point) => [`bodyInterface.AddImpulse(body->GetID(), ${impulse}, ${point});`],
    conversions: ['v.GetX(), v.GetY(), v.GetZ()', `JPH::Vec3(${floats})`],
  },
  {
    engine: 'physx',
    eachStep,
    position: 'body->getGlobalPose().p',
    velocity: 'body->getLinearVelocity()',
    mass: 'body->getMass()',
    setVelocity: (velocity) => [`body->setLinearVelocity(${velocity});`],
    addForce: (force) => [`body->addForce(${force});`],
    applyImpulse: (impulse, point) => [
      `physx::PxRigidBodyExt::addForceAtPos(*body, ${impulse}, ${point}, physx::PxForceMode::eIMPULSE);`,
    ],
    conversions: ['v.x, v.y, v.z', `physx::PxVec3(${floats})`],
  },
  {
    engine: 'bullet',
    eachStep,
    position: 'body->getCenterOfMassPosition()',
    velocity: 'body->getLinearVelocity()',
    mass: 'body->getMass()',
    // A resting body sleeps, and Bullet doesn't wake it for a velocity or an impulse.
    setVelocity: (velocity) => ['body->activate();', `body->setLinearVelocity(${velocity});`],
    addForce: (force) => [`body->applyCentralForce(${force});`],
    applyImpulse: (impulse, point) => [
      'body->activate();',
      `body->applyImpulse(${impulse}, ${point} - body->getCenterOfMassPosition());`,
    ],
    conversions: ['v.x(), v.y(), v.z()', 'btVector3(btScalar(v.x), btScalar(v.y), btScalar(v.z))'],
  },
  {
    engine: 'box2d',
    eachStep,
    position: 'body->GetPosition()',
    velocity: 'body->GetLinearVelocity()',
    mass: 'body->GetMass()',
    setVelocity: (velocity) => [`body->SetLinearVelocity(${velocity});`],
    addForce: (force) => [`body->ApplyForceToCenter(${force}, true);`],
    applyImpulse: (impulse, point) => [`body->ApplyLinearImpulse(${impulse}, ${point}, true);`],
    conversions: box2d,
  },
  {
    engine: 'box2d-3',
    eachStep,
    position: 'b2Body_GetPosition(id)',
    velocity: 'b2Body_GetLinearVelocity(id)',
    mass: 'b2Body_GetMass(id)',
    setVelocity: (velocity) => [`b2Body_SetLinearVelocity(id, ${velocity});`],
    addForce: (force) => [`b2Body_ApplyForceToCenter(id, ${force}, true);`],
    applyImpulse: (impulse, point) => [`b2Body_ApplyLinearImpulse(id, ${impulse}, ${point}, true);`],
    conversions: box2d,
  },
];
