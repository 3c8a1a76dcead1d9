import type { EngineProfile } from '../../../core/engine-profile.js';
import type { Language } from '../../../core/language.js';
import type { Dialect } from '../../../export/dialect.js';
import { type Host, impulseFactor, unitFactor, usage } from '../../../export/host.js';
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
    gml: 'point_distance(_centre.x, _centre.y, x, y)',
  };
  const damage = `${callName('explosionDamage')}(${distances[language]}${unitFactor(host.engine, engine)})`;
  return usage(`Use in ${host.engine.label}`, [hurtLine(language, damage)]);
}

/** The parts of a vector of one engine, in another's axes and multiplied by `factor`. */
function convertedParts(
  part: (axis: string) => string,
  from: EngineProfile,
  to: EngineProfile,
  factor: string,
): string[] {
  const height = `${(from.up === '-y') === (to.up === '-y') ? '' : '-'}${part(from.up === 'z' ? 'z' : 'y')}`;
  const depth = part(from.up === 'z' ? 'y' : 'z');
  return [part('x'), ...(to.up === 'z' ? [depth, height] : [height, depth])].map((text) => text + factor);
}

export function pushLines(
  language: Language,
  engine: EngineProfile,
  host: Host,
  dialect: Dialect,
  flat: boolean,
): string[] {
  const { local, plain, native } = phrasesOf(language, false);
  const isAlike = engine.up === host.engine.up && engine.metresPerUnit === host.engine.metresPerUnit;
  const call = (centre: string, point: string): string =>
    `${dialect.callName('explosionImpulse')}(${centre}, ${point})`;
  const converted = (vector: string, from: EngineProfile, to: EngineProfile, factor: string): string => {
    const parts = convertedParts((axis) => vector + dialect.member(axis), from, to, factor);
    return dialect.vector(parts.slice(0, flat ? 2 : 3)).replace(/^Vec3d/, dialect.callName('Vec3d'));
  };
  const inward = (vector: string): string =>
    converted(plain(vector), host.engine, engine, unitFactor(host.engine, engine));
  const [centre = '', point = '', push = '', impulse = ''] = ['centre', 'point', 'push', 'impulse'].map(
    dialect.variableName,
  );
  const outward = native(converted(push, engine, host.engine, impulseFactor(engine, host.engine)));
  return usage(`And to knock back a body whose centre of mass is at ${point}`, [
    ...conversionLines(host, dialect),
    ...(isAlike
      ? [local(impulse, native(call(plain(centre), plain(point))))]
      : [
          local(push, call(inward(centre), inward(point))),
          local(language === 'typescript' ? 'impulse: typeof push' : impulse, outward),
        ]),
    ...host.applyImpulse(impulse, point),
  ]);
}
