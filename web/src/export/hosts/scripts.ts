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

// Godot alone takes an impulse's point as an offset from the body.
const godotCSharp: EngineCalls = {
  position: 'body.GlobalPosition',
  velocity: 'body.LinearVelocity',
  mass: 'body.Mass',
  eachStep: 'in _PhysicsProcess',
  setVelocity: (velocity) => [`body.LinearVelocity = ${velocity};`],
  addForce: (force) => [`body.ApplyCentralForce(${force});`],
  applyImpulse: (impulse, point) => [`body.ApplyImpulse(${impulse}, ${point} - body.GlobalPosition);`],
};

const godot: EngineCalls = {
  position: 'body.global_position',
  velocity: 'body.linear_velocity',
  mass: 'body.mass',
  eachStep: 'in _physics_process',
  setVelocity: (velocity) => [`body.linear_velocity = ${velocity}`],
  addForce: (force) => [`body.apply_central_force(${force})`],
  applyImpulse: (impulse, point) => [`body.apply_impulse(${impulse}, ${point} - body.global_position)`],
};

export const CSHARP_CALLS: CallsByEngine = [
  { engine: 'unity', ...unity('ForceMode') },
  { engine: 'unity-2d', ...unity('ForceMode2D') },
  { engine: 'godot', ...godotCSharp },
  { engine: 'godot-2d', ...godotCSharp },
];

export const GDSCRIPT_CALLS: CallsByEngine = [
  { engine: 'godot', ...godot },
  { engine: 'godot-2d', ...godot },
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
