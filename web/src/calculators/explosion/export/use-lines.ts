import type { Language } from '../../../core/language.js';

export const DAMAGE_LINES: Record<Language, string> = {
  csharp: 'health -= (float)Explosion.ExplosionDamage(Vector3.Distance(centre, body.position));',
  gdscript: 'health -= explosion_damage(centre.distance_to(body.global_position))',
  luau: 'humanoid:TakeDamage(Explosion.explosionDamage((part.Position - centre).Magnitude))',
  cpp: 'health -= explosionDamage(distance);',
  typescript: 'health -= explosionDamage(distance);',
};
