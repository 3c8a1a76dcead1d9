import type { EngineProfile } from '../../../core/engine-profile.js';
import type { Language } from '../../../core/language.js';
import type { Dialect } from '../../../export/dialect.js';
import { type Host, impulseFactor, unitFactor, usage } from '../../../export/host.js';

/** Pushes against the surface normal, at a point of the world. */
export function useLines(
  language: Language,
  engine: EngineProfile,
  host: Host,
  { callName, variableName }: Dialect,
): string[] {
  const [angle, distance, impulse] = ['angle', 'distance', 'impulse'].map(variableName);
  const size = `${callName('impactImpulse')}(${angle}, ${distance}${unitFactor(host.engine, engine)})${impulseFactor(engine, host.engine)}`;
  const opening: Record<Language, string[]> = {
    csharp: [`var impulse = -normal * (float)(${size});`],
    gdscript: [`var impulse = -normal * ${size}`],
    luau: [`local impulse = -normal * ${size}`],
    cpp: [`const auto impulse = -float(${size}) * normal;`],
    gml: [`var _push = -${size};`, 'var _impulse = { x: _push * _normal.x, y: _push * _normal.y };'],
    typescript: [
      `const push = -${size};`,
      'const impulse: typeof normal = [push * normal[0], push * normal[1], push * normal[2]];',
    ],
  };
  const slide =
    language === 'csharp' ? 'character.Velocity += impulse / mass;' : 'character.velocity += impulse / mass';
  return [
    ...usage(`Use in ${host.engine.label}, with the hit's point, normal and distance`, [
      ...opening[language],
      ...host.applyImpulse(`${impulse}`, 'point'),
    ]),
    ...(host.isGodot ? usage('Or on a CharacterBody', [slide]) : []),
  ];
}
