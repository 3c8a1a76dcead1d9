import type { ShotChange } from '../core/page-types.js';
import { counted, listInWords, short } from '../text/format.js';
import type { Effect, Parties } from './results.js';
import { digitsApart, type Phrase, type Quote, stretchWords } from './words.js';

export type PhrasedEffect = Omit<Effect, 'text'> & { phrase: Phrase };

/** An effect on one number. */
export interface Figure extends Parties, Pick<Effect, 'size' | 'distance'> {
  measure: Exclude<Effect['measure'], 'shots' | 'headshots' | 'fastest'>;
  before: number;
  after: number;
}

const MOST_STRETCHES_IN_WORDS = 3;

/** Such as "0.3 → 0.4 s". `endless` stands for an infinite figure. */
function arrow(before: number, after: number, unit: string, endless = 'never'): string {
  const digits = digitsApart([before, after]);
  const amount = (value: number): string =>
    value === Infinity ? endless : `${short(value, digits)} ${unit}`;
  return `${before === Infinity || after === Infinity ? amount(before) : short(before, digits)} → ${amount(after)}`;
}

function percentWords({ before, after }: Figure): string {
  const percent = (100 * (after - before)) / before;
  return Number.isFinite(percent) ? ` (${percent > 0 ? '+' : '−'}${short(Math.abs(percent), 2)}%)` : '';
}

function figureSentence(figure: Figure, unit: string, quote: Quote): string {
  const { measure, before, after, weapon, blast, projectile, impact, distance = 0 } = figure;
  const [subject, enemy] = [quote(weapon ?? blast ?? projectile ?? impact ?? ''), quote(figure.enemy ?? '')];
  const way = (up: string, down: string): string => (after > before ? up : down);
  const change = (each: string, endless?: string): string =>
    arrow(before, after, each, endless) + percentWords(figure);
  const where = stretchWords(distance, distance, unit);
  switch (measure) {
    case 'time':
      return `${subject} kills ${enemy} ${way('more slowly', 'faster')}: ${change('s')} ${where}`;
    case 'expectedTime':
      return `${subject} kills ${enemy} ${way('more slowly', 'faster')}: an expected ${change('s')} ${where}`;
    case 'sustainedDps':
      return `${subject} sustains ${way('more', 'less')} damage against ${enemy}: ${change('DPS')} ${where}`;
    case 'lethalRadius':
      return `${subject} has a ${way('larger', 'smaller')} lethal radius against ${enemy}: ${change(unit, 'no limit')}`;
    case 'hits':
      return `${subject} needs ${way('more', 'fewer')} direct hits to kill ${enemy}: ${arrow(before, after, after === 1 ? 'hit' : 'hits', 'no kill')}`;
    case 'radius':
      return `${subject} does damage over a ${way('larger', 'smaller')} radius: ${change(unit)}`;
    case 'range':
      return `${subject} has a ${way('longer', 'shorter')} range: ${change(unit)}`;
    case 'flightTime':
      return Math.max(before, after) === Infinity
        ? `${subject} ${way('no longer', 'now')} reaches its target`
        : `${subject} takes ${way('longer', 'less time')} to reach its target: ${change('s')}`;
    case 'force':
      return `${subject} hits ${way('harder', 'more softly')}: ${change(unit)}`;
  }
}

/** `unit` is that of a length, or for a force that of a force. */
export function figureEffect(figure: Figure, unit: string): PhrasedEffect {
  return { ...figure, phrase: (quote) => `${figureSentence(figure, unit, quote)}.` };
}

function shotsWords(
  stretch: ShotChange['stretches'][number],
  noun: string,
  unit: string,
  hasTimes: boolean,
): string {
  const { from, to, before, after, isLowerBound, timeBefore, timeAfter } = stretch;
  const higher = Math.max(before, after);
  const amount = (shots: number): string =>
    (isLowerBound && shots === higher ? 'at least ' : '') + short(shots);
  const withNoun = (shots: number): string => (shots === Infinity ? 'no kill' : counted(amount(shots), noun));
  const times =
    hasTimes && !isLowerBound && higher < Infinity ? ` (${arrow(timeBefore, timeAfter, 's')})` : '';
  return `${higher === Infinity ? withNoun(before) : amount(before)} → ${withNoun(after)}${times} ${stretchWords(from, to, unit)}`;
}

export function shotsEffect(
  parties: Required<Pick<Parties, 'weapon' | 'enemy'>>,
  { isOfHeadshots, size, stretches: found, moreStretches }: ShotChange,
  unit: string,
  hasTimes: boolean,
): PhrasedEffect {
  const stretches = found.map(({ from, to, before, after, isLowerBound }) => ({
    from,
    ...(to !== undefined && { to }),
    before,
    after,
    ...(isLowerBound && { isLowerBound }),
  }));
  const [{ isLowerBound: _, ...nearest }] = stretches as [(typeof stretches)[number]];
  const noun = isOfHeadshots ? 'headshot' : 'shot';
  const listed = found
    .slice(0, MOST_STRETCHES_IN_WORDS)
    .map((each) => shotsWords(each, noun, unit, hasTimes));
  const unlisted = found.length + moreStretches - listed.length;
  const rest = unlisted > 0 ? `; and ${unlisted} more further out` : '';
  const phrase: Phrase = (quote) =>
    `${quote(parties.weapon)} needs ${nearest.after > nearest.before ? 'more' : 'fewer'} ${noun}s to kill ${quote(parties.enemy)}: ${listed.join('; ')}${rest}.`;
  return { measure: isOfHeadshots ? 'headshots' : 'shots', size, ...parties, ...nearest, stretches, phrase };
}

export interface LeadChange extends Required<Pick<Effect, 'enemy' | 'size' | 'from' | 'to'>> {
  before: string[];
  after: string[];
}

export function leadEffect(change: LeadChange, unit: string): PhrasedEffect {
  const { enemy, from, to, before, after } = change;
  const phrase: Phrase = (quote) => {
    const [old, now] = [before, after].map((names) => listInWords(names.map(quote)));
    const where = `against ${quote(enemy)} ${stretchWords(from, to, unit)}`;
    const earlier = old ? `It was ${old}.` : 'No weapon was.';
    if (!now) return `No weapon is the fastest ${where} now. ${earlier}`;
    return `${now} ${after.length > 1 ? 'now tie as' : 'is now'} the fastest ${where}. ${earlier}`;
  };
  return { measure: 'fastest', ...change, phrase };
}
