import type { EngineProfile } from '../../../core/engine-profile.js';
import type { Language } from '../../../core/language.js';
import type { Dialect } from '../../../export/dialect.js';
import { type Host, unitFactor, usage } from '../../../export/host.js';
import { conversionLines, hurtLine, phrasesOf } from '../../../export/phrases.js';

export function useLines(
  language: Language,
  engine: EngineProfile,
  host: Host,
  { callName }: Dialect,
): string[] {
  const inCSharp = host.isGodot
    ? 'centre.DistanceTo(body.GlobalPosition)'
    : `Vector${host.engine.dimensions}.Distance(centre, body.position)`;
  const distances: Record<Language, string> = {
    csharp: inCSharp,
    gdscript: 'centre.distance_to(body.global_position)',
    luau: '(part.Position - centre).Magnitude',
    cpp: 'distance',
    typescript: 'distance',
  };
  const damage = `${callName('explosionDamage')}(${distances[language]}${unitFactor(host.engine, engine)})`;
  return usage(`Use in ${host.engine.label}`, [hurtLine(language, damage)]);
}

export function pushLines(language: Language, host: Host, dialect: Dialect): string[] {
  const { local, plain, native } = phrasesOf(language, false);
  return usage('And to knock back a body whose centre of mass is at point', [
    ...conversionLines(host, dialect),
    local(
      'impulse',
      native(`${dialect.callName('explosionImpulse')}(${plain('centre')}, ${plain('point')})`),
    ),
    ...host.applyImpulse('impulse', 'point'),
  ]);
}
