import type { Language } from '../../../core/language.js';

/** Each pushes against the surface normal at a world point. Godot alone takes that point as an offset. */
export const IMPULSE_LINES: Record<Language, string[]> = {
  csharp: [
    'Use in Unity:',
    '  body.AddForceAtPosition(-hit.normal * (float)Impact.ImpactImpulse(angle, distance), hit.point, ForceMode.Impulse);',
  ],
  gdscript: [
    'Use in Godot 4:',
    '  body.apply_impulse(-hit.normal * impact_impulse(angle, distance), hit.position - body.global_position)',
  ],
  luau: [
    'Use in Roblox:',
    '  part:ApplyImpulseAtPosition(-hit.Normal * Impact.impactImpulse(angle, distance), hit.Position)',
  ],
  cpp: [
    'Use in Unreal, which counts in centimetres:',
    '  Body->AddImpulseAtLocation(-Hit.ImpactNormal * 100 * impactImpulse(Angle, Hit.Distance / 100), Hit.ImpactPoint);',
  ],
  typescript: [
    'Use in Rapier:',
    '  const push = -impactImpulse(angle, distance);',
    '  body.applyImpulseAtPoint({ x: normal.x * push, y: normal.y * push, z: normal.z * push }, point, true);',
  ],
};
