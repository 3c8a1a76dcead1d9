import type { EngineProfile } from '../../../core/engine-profile.js';
import type { Language } from '../../../core/language.js';

type Engine = EngineProfile['key'];

/** Gets the velocity `v`, and opens the statement that runs if there is one. */
export const LAUNCH_LINES: Record<Language, [get: string, guard: string]> = {
  csharp: ['var v = Aim.LaunchVelocity(origin, target);', 'if (v.HasValue)'],
  gdscript: ['var v = launch_velocity(origin, target)', 'if v != null:'],
  luau: ['local v = Aim.launchVelocity(origin, target)', 'if v then'],
  cpp: ['const auto v = launchVelocity(origin, target);', 'if (v)'],
  typescript: ['const v = launchVelocity(origin, target);', 'if (v)'],
};

const unity = 'body.linearVelocity = v.Value; // body.velocity before Unity 6';
const godot = 'body.linear_velocity = v';

/** The first engine of each language is its usual one. */
export const VELOCITY_LINES: Record<Language, Partial<Record<Engine, string>>> = {
  csharp: { unity, 'unity-2d': unity },
  gdscript: { godot, 'godot-2d': godot },
  luau: { roblox: 'part.AssemblyLinearVelocity = v end' },
  cpp: {
    unreal: 'Movement->Velocity = FVector(v->x, v->y, v->z); // once spawned, with MaxSpeed 0',
    jolt: 'bodyInterface.SetLinearVelocity(id, JPH::Vec3(v->x, v->y, v->z));',
    physx: 'body->setLinearVelocity(physx::PxVec3(v->x, v->y, v->z));',
    bullet: 'body->setLinearVelocity(btVector3(v->x, v->y, v->z));',
    box2d: 'body->SetLinearVelocity(b2Vec2(v->x, v->y));',
    'box2d-3': 'b2Body_SetLinearVelocity(id, b2Vec2{float(v->x), float(v->y)});',
  },
  typescript: {
    rapier: 'body.setLinvel({ x: v[0], y: v[1], z: v[2] }, true);',
    jolt: '{ const launch = new Jolt.Vec3(...v); bodyInterface.SetLinearVelocity(id, launch); Jolt.destroy(launch); }',
    havok: 'body.setLinearVelocity(new Vector3(...v));',
    cannon: 'body.velocity.set(...v);',
    box2d: 'body.setLinearVelocity({ x: v[0], y: v[1] });',
    cocos: 'body.setLinearVelocity(v3(...v));',
  },
};
