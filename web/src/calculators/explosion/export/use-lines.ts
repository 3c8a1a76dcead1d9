import type { EngineProfile } from '../../../core/engine-profile.js';
import type { Language } from '../../../core/language.js';
import type { Dialect } from '../../../export/dialect.js';
import { type Host, unitFactor, usage } from '../../../export/host.js';
import { conversionLines, phrasesOf } from '../../../export/phrases.js';

export function useLines(
  language: Language,
  engine: EngineProfile,
  host: Host,
  { callName }: Dialect,
): string[] {
  const damageAt = (distance: string): string =>
    `${callName('explosionDamage')}(${distance}${unitFactor(host.engine, engine)})`;
  const inCSharp = host.isGodot
    ? 'centre.DistanceTo(body.GlobalPosition)'
    : `Vector${host.engine.dimensions}.Distance(centre, body.position)`;
  const lines: Record<Language, string> = {
    csharp: `health -= (float)${damageAt(inCSharp)};`,
    gdscript: `health -= ${damageAt('centre.distance_to(body.global_position)')}`,
    luau: `humanoid:TakeDamage(${damageAt('(part.Position - centre).Magnitude')})`,
    cpp: `health -= float(${damageAt('distance')});`,
    typescript: `health -= ${damageAt('distance')};`,
  };
  return usage(`Use in ${host.engine.label}`, [lines[language]]);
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
