// Arguments name arrays of x, y and z.
import type { CallsByEngine } from './engine-calls.js';

const eachStep = 'before each step';
const xyz = (name: string): string => `{ x: ${name}[0], y: ${name}[1], z: ${name}[2] }`;
const xy = (name: string, scale = ''): string => `{ x: ${name}[0]${scale}, y: ${name}[1]${scale} }`;

const joltVector = (name: string): string => `[${name}.GetX(), ${name}.GetY(), ${name}.GetZ()]`;

/** Jolt's vectors live in WebAssembly's memory, and have to be freed. */
const withJoltVector = (name: string, lines: string[]): string[] => [
  `const vector = new Jolt.Vec3(...${name});`,
  ...lines,
  'Jolt.destroy(vector);',
];

export const TYPESCRIPT_CALLS: CallsByEngine = [
  {
    engine: 'rapier',
    eachStep,
    position: '[body.translation().x, body.translation().y, body.translation().z]',
    velocity: '[body.linvel().x, body.linvel().y, body.linvel().z]',
    mass: 'body.mass()',
    setVelocity: (velocity) => [`body.setLinvel(${xyz(velocity)}, true);`],
    addForce: (force) => ['body.resetForces(true);', `body.addForce(${xyz(force)}, true);`],
    applyImpulse: (impulse, point) => [`body.applyImpulseAtPoint(${xyz(impulse)}, ${xyz(point)}, true);`],
  },
  {
    engine: 'jolt',
    eachStep,
    position: joltVector('body.GetPosition()'),
    velocity: joltVector('body.GetLinearVelocity()'),
    mass: '1 / body.GetMotionProperties().GetInverseMass()',
    setVelocity: (velocity) =>
      withJoltVector(velocity, ['bodyInterface.SetLinearVelocity(body.GetID(), vector);']),
    addForce: (force) => withJoltVector(force, ['body.AddForce(vector);']),
    applyImpulse: (impulse, point) =>
      withJoltVector(impulse, [
        `const at = new Jolt.RVec3(...${point});`,
        'bodyInterface.AddImpulse(body.GetID(), vector, at);',
        'Jolt.destroy(at);',
      ]),
  },
  {
    engine: 'havok',
    eachStep,
    position: 'body.getObjectCenterWorld().asArray()',
    velocity: 'body.getLinearVelocity().asArray()',
    mass: 'body.getMassProperties().mass',
    setVelocity: (velocity) => [`body.setLinearVelocity(new Vector3(...${velocity}));`],
    addForce: (force) => [`body.applyForce(new Vector3(...${force}), body.getObjectCenterWorld());`],
    applyImpulse: (impulse, point) => [
      `body.applyImpulse(new Vector3(...${impulse}), new Vector3(...${point}));`,
    ],
  },
  {
    engine: 'cannon',
    eachStep,
    position: 'body.position.toArray()',
    velocity: 'body.velocity.toArray()',
    mass: 'body.mass',
    setVelocity: (velocity) => [`body.velocity.set(...${velocity});`],
    addForce: (force) => [`body.applyForce(new CANNON.Vec3(...${force}));`],
    applyImpulse: (impulse, point) => [
      `body.applyImpulse(new CANNON.Vec3(...${impulse}), new CANNON.Vec3(...${point}).vsub(body.position));`,
    ],
  },
  {
    engine: 'box2d',
    eachStep,
    position: '[body.getPosition().x, body.getPosition().y, 0]',
    velocity: '[body.getLinearVelocity().x, body.getLinearVelocity().y, 0]',
    mass: 'body.getMass()',
    setVelocity: (velocity) => [`body.setLinearVelocity(${xy(velocity)});`],
    addForce: (force) => [`body.applyForceToCenter(${xy(force)}, true);`],
    applyImpulse: (impulse, point) => [`body.applyLinearImpulse(${xy(impulse)}, ${xy(point)}, true);`],
  },
  {
    engine: 'cocos',
    eachStep,
    position: '[body.node.worldPosition.x, body.node.worldPosition.y, body.node.worldPosition.z]',
    velocity: '[now.x, now.y, now.z]',
    readVelocity: ['const now = v3();', 'body.getLinearVelocity(now);'],
    mass: 'body.mass',
    setVelocity: (velocity) => [`body.setLinearVelocity(v3(...${velocity}));`],
    addForce: (force) => [`body.applyForce(v3(...${force}));`],
    applyImpulse: (impulse, point) => [
      `body.applyImpulse(v3(...${impulse}), v3(...${point}).subtract(body.node.worldPosition));`,
    ],
  },
  {
    // Its velocities are per 1/60 s, and its forces per millisecond squared.
    engine: 'matter',
    eachStep,
    position: '[body.position.x, body.position.y, 0]',
    velocity: '[now.x * 60, now.y * 60, 0]',
    readVelocity: ['const now = Matter.Body.getVelocity(body);'],
    mass: 'body.mass',
    setVelocity: (velocity) => [`Matter.Body.setVelocity(body, ${xy(velocity, ' / 60')});`],
    addForce: (force) => [`Matter.Body.applyForce(body, body.position, ${xy(force, ' / 1e6')});`],
    applyImpulse: (impulse, point) => [
      `Matter.Body.applyForce(body, ${xy(point)}, ${xy(impulse, ' / 1000 / body.deltaTime')});`,
    ],
  },
  {
    // Its acceleration would turn damping off, so a force goes into the body's own gravity.
    engine: 'phaser',
    eachStep,
    position: '[body.position.x, body.position.y, 0]',
    velocity: '[body.velocity.x, body.velocity.y, 0]',
    mass: '',
    setVelocity: (velocity) => [`body.setVelocity(${velocity}[0], ${velocity}[1]);`],
    addForce: (force) => [`body.setGravity(${force}[0], ${force}[1]);`],
    applyImpulse: (impulse) => [`body.velocity.add(${xy(impulse, ' / body.mass')});`],
  },
];
