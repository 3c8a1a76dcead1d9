// What a field's name suggests. It only ever makes a proposal, which a user confirms.
import type { SourceList } from '../project/source.js';
import { BLAST_NAMES, type CommonNames, PROJECTILE_NAMES, WEAPON_NAMES } from '../sheets/common-names.js';

/** The sheets' names come first, and then those that are usual in code and not in a sheet. */
function withNames(ofSheets: CommonNames, more: CommonNames): CommonNames {
  const keys = Object.keys({ ...ofSheets, ...more });
  const either = (key: string): RegExp =>
    new RegExp([ofSheets[key], more[key]].flatMap((pattern) => pattern?.source ?? []).join('|'));
  return Object.fromEntries(keys.map((key) => [key, either(key)]));
}

const name = /^((display|item|resource|row|weapon|gun|enemy|unit|monster)?name|title|label|id|key)$/;

export const COMMON_NAMES: Readonly<Record<SourceList, CommonNames>> = {
  weapons: withNames(WEAPON_NAMES, {
    name,
    damage: /^(weapon|attack|projectile|hit|shot|direct)(damage|dmg)$|^damage(amount|value|base)$/,
    fireRate:
      /^(fire|firing|attack|shoot|shot|use)(delay|interval|period|cooldown|time)$|^(time|delay)between(shots?|attacks)$|^rate$/,
    'fireRate in Hz': /^(per(sec|second)|(attacks|bullets)persec(ond)?)$/,
    pellets: /^(shot|bullet|projectile|pellet)s?(count|amount|number)$|^numshots$|^shots$/,
    magazine: /^(max)?ammo(size|capacity|max|perclip|permag)?$|^(mag(azine)?|clip)(ammo|max)$|^capacity$/,
    spread: /^inaccuracy$|^(bullet|projectile)?(spread|cone)angle$/,
    maxRange: /^(max(imum)?|attack|weapon|fire|shoot)(range|distance)$/,
  }),
  enemies: {
    name,
    health: /^(max(imum)?|base|start(ing)?)?(hp|health|hitpoints|life)(max|points)?$/,
    armor: /^(armou?r|(damage)?(resist(ance)?|reduction))$/,
    flatArmor: /^(defen[cs]e|flatarmou?r)$/,
  },
  blasts: withNames(BLAST_NAMES, { name }),
  projectiles: withNames(PROJECTILE_NAMES, { name }),
};

/** Words in a path that suggest what its items are. */
export const LIST_WORDS: Readonly<Record<SourceList, RegExp>> = {
  weapons: /weapon|gun|arsenal|firearm/i,
  enemies: /enem|monster|creature|mobs?\b|npc/i,
  blasts: /blast|explosi/i,
  projectiles: /projectile/i,
};

const UNIT_WORDS = Object.entries({
  ms: /^(ms|msecs?|millis(econds)?)$/,
  s: /^(s|secs?|seconds)$/,
  ticks: /^(ticks?|frames)$/,
  Hz: /^hz$/,
  rpm: /^rpm$/,
  rad: /^rad(ians)?$/,
  '%': /^(pct|percent)$/,
  m: /^(m|meters|metres)$/,
  cm: /^cm$/,
  px: /^(px|pixels)$/,
});

/** In lower case, and without what engines put around a name, as in `m_Damage` and `<Damage>k__BackingField`. */
export function wordsOf(step: string): string[] {
  const bare = step.replace(/^m_|k__BackingField$/g, '').replace(/\(.*\)|\[.*\]/, '');
  return (
    bare
      .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
      .toLowerCase()
      .match(/\p{L}+|\d+/gu) ?? []
  );
}

/** The name without a unit at its end, as in `reload_ms` and `delayInSeconds`. */
export function splitUnit(words: readonly string[]): { words: readonly string[]; unit: string } {
  const [unit] = UNIT_WORDS.find(([, pattern]) => pattern.test(words.at(-1) ?? '')) ?? [];
  if (!unit || words.length < 2 || words.at(-2) === 'per') return { words, unit: '' };
  return { words: words.slice(0, words.at(-2) === 'in' ? -2 : -1), unit };
}
