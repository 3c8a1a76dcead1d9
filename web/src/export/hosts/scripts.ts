// The languages whose exports use the engine's own vectors.
import type { CallsByEngine, EngineCalls } from './engine-calls.js';

const unity = (forceMode: string): EngineCalls => ({
  position: 'body.position',
  velocity: 'body.linearVelocity',
  mass: 'body.mass',
  eachStep: 'in FixedUpdate',
  setVelocity: (velocity) => [`body.linearVelocity = ${velocity}; // body.velocity before Unity 6`],
  addForce: (force) => [`body.AddForce(${force});`],
  applyImpulse: (impulse, point) => [`body.AddForceAtPosition(${impulse}, ${point}, ${forceMode}.Impulse);`],
});

// Godot alone takes an impulse's point as an offset from the body. It drops a force that is applied in a new body's
// first tick, but not a constant one. Unless told to replace it, it adds the project's damping to the body's.
const godotCSharp = (body: string): EngineCalls => ({
  position: 'body.GlobalPosition',
  velocity: 'body.LinearVelocity',
  mass: 'body.Mass',
  eachStep: 'in _PhysicsProcess',
  setVelocity: (velocity) => [`body.LinearVelocity = ${velocity};`],
  setDamping: (damping) => [
    `body.LinearDampMode = ${body}.DampMode.Replace;`,
    `body.LinearDamp = ${damping}f;`,
  ],
  addForce: (force) => [`body.ConstantForce = ${force};`],
  holdsForce: true,
  applyImpulse: (impulse, point) => [`body.ApplyImpulse(${impulse}, ${point} - body.GlobalPosition);`],
});

const godot = (body: string): EngineCalls => ({
  position: 'body.global_position',
  velocity: 'body.linear_velocity',
  mass: 'body.mass',
  eachStep: 'in _physics_process',
  setVelocity: (velocity) => [`body.linear_velocity = ${velocity}`],
  setDamping: (damping) => [
    `body.linear_damp_mode = ${body}.DAMP_MODE_REPLACE`,
    `body.linear_damp = ${damping}`,
  ],
  addForce: (force) => [`body.constant_force = ${force}`],
  holdsForce: true,
  applyImpulse: (impulse, point) => [`body.apply_impulse(${impulse}, ${point} - body.global_position)`],
});

export const CSHARP_CALLS: CallsByEngine = [
  { engine: 'unity', ...unity('ForceMode') },
  { engine: 'unity-2d', ...unity('ForceMode2D') },
  { engine: 'godot', ...godotCSharp('RigidBody3D') },
  { engine: 'godot-2d', ...godotCSharp('RigidBody2D') },
];

export const GDSCRIPT_CALLS: CallsByEngine = [
  { engine: 'godot', ...godot('RigidBody3D') },
  { engine: 'godot-2d', ...godot('RigidBody2D') },
];

export const LUAU_CALLS: CallsByEngine = [
  {
    engine: 'roblox',
    position: 'part.AssemblyCenterOfMass',
    velocity: 'part.AssemblyLinearVelocity',
    mass: 'part.AssemblyMass',
    eachStep: 'on RunService.PreSimulation',
    setVelocity: (velocity) => [`part.AssemblyLinearVelocity = ${velocity}`],
    addForce: (force) => [`vectorForce.Force = ${force} -- relative to the world, at the centre of mass`],
    applyImpulse: (impulse, point) => [`part:ApplyImpulseAtPosition(${impulse}, ${point})`],
  },
];

/** A GameMaker instance has no mass, so a force is applied as a change of speed. */
export const GML_CALLS: CallsByEngine = [
  {
    engine: 'gamemaker',
    position: '{ x: x, y: y }',
    velocity: '{ x: hspeed, y: vspeed }',
    mass: '',
    eachStep: 'in the Step event',
    setVelocity: (velocity) => [`hspeed = ${velocity}.x;`, `vspeed = ${velocity}.y;`],
    addForce: (force) => [`hspeed += ${force}.x;`, `vspeed += ${force}.y;`],
    applyImpulse: (impulse) => [`hspeed += ${impulse}.x / _mass;`, `vspeed += ${impulse}.y / _mass;`],
  },
];
