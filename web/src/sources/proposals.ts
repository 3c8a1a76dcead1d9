// Proposes what each field is. A unit that its name doesn't state is never guessed: it becomes a question.
import type { Row } from '../core/row.js';
import { choiceParts, type Source, type SourceList } from '../project/source.js';
import { keysOverlap, measuredRow, type SourceKey, sourceKey, sourceKeys } from '../project/source-keys.js';
import { readChoice } from '../sheets/choices.js';
import { fitsUnit, letters } from '../sheets/headings.js';
import { COMMON_NAMES, splitUnit, wordsOf } from './field-names.js';
import { holdsNumbers, type SurveyedField } from './survey.js';

export interface ProposedField {
  field: string;
  key: SourceKey;
  /** Empty for the input's own, and undefined while it is a question. */
  unit: string | undefined;
  /** From 0 to 1: higher for a closer name, a shorter path and a field that more items have. */
  fit: number;
}

/** The inputs whose own name is too common a word to go by. */
const NEVER_BY_NAME =
  /^(blast|distance|time|target|origin|forward|up|order|mode|model|tail|recovery)(\.|$)(?!max|min|inner)/;

function ownNames(list: SourceList): Map<string, string> {
  const keys = sourceKeys(list, []).filter(({ key }) => !NEVER_BY_NAME.test(key));
  return new Map(
    keys.flatMap(({ key, label }) => [key, label].map((name): [string, string] => [letters(name), key])),
  );
}

/** Whether numbers like these could be in more than one of the units that games use for the input. */
export function needsUnit(row: Row, { samples }: SurveyedField): boolean {
  const numbers = samples.flatMap(({ number, scalar }) =>
    number && number > 0 && /\d\.?f?$/.test(scalar.text) ? number : [],
  );
  if (numbers.length === 0) return false;
  if (row.key === 'minDamage') return numbers.every((number) => number <= 1);
  if (row.ratio) return numbers.some((number) => number > (row.max > 1 ? 20 : 1));
  return row.unit === 'rpm' || row.unit === 's' || row.unit.startsWith('°');
}

/** The unit that a field's name or its column's heading states, if the input can be in it. */
export function statedUnit(row: Row, { steps, samples }: SurveyedField): string | undefined {
  const stated = [samples[0]?.scalar.unit, splitUnit(wordsOf(steps.at(-1) ?? '')).unit];
  return stated.find((unit) => unit && fitsUnit(row, unit));
}

/** Such as `points.2.distance` for "Range 2", and for `falloff.1.range`. */
function pairKey(steps: readonly string[]): string | undefined {
  const words = steps.flatMap(wordsOf);
  const [number, ...others] = words.filter((word) => /^\d\d?$/.test(word));
  const name = words
    .filter((word) => word !== number)
    .join('')
    .replace(/(damage)?(falloff|dropoff|curve|ranges)(points)?|points?/, '');
  if (!number || others.length > 0) return undefined;
  const part = /^(range|dist(ance)?)$/.test(name)
    ? 'distance'
    : /^(damage|dmg)$/.test(name)
      ? 'damage'
      : undefined;
  return part && `points.${Number(number)}.${part}`;
}

function meaningOf(
  list: SourceList,
  own: ReadonlyMap<string, string>,
  steps: readonly string[],
): { key: string; unit?: string | undefined; fit: number } | undefined {
  const [last, parent] = [wordsOf(steps.at(-1) ?? ''), wordsOf(steps.at(-2) ?? '')];
  const bare = splitUnit(last).words;
  // The longer name goes first, so that `ammo.size` is a magazine and `explosion.damage` is not the weapon's own.
  const names = [...(parent.length > 0 ? [[...parent, ...bare]] : []), last, bare].map((words) =>
    words.join(''),
  );
  for (const name of names) {
    const key = own.get(name);
    if (key) return { key, fit: 1 };
    const [common] = Object.entries(COMMON_NAMES[list]).find(([, pattern]) => pattern.test(name)) ?? [];
    const [commonKey, unit] = common?.split(' in ') ?? [];
    if (commonKey)
      return { key: commonKey, unit, fit: /^(id|key|label|ammo|maxammo|rate|shots)$/.test(name) ? 0.7 : 0.9 };
  }
  return undefined;
}

function suits({ row }: SourceKey, field: SurveyedField): boolean {
  const texts = field.samples.map(({ scalar }) => scalar.text);
  if (row.kind === 'text') return 2 * new Set(texts).size > texts.length && !holdsNumbers(field);
  if (row.choices) return texts.some((text) => readChoice(row, text).ok);
  return row.kind === 'list' ? texts.some((text) => text.includes(':')) : holdsNumbers(field);
}

/** Proposes the best field for each input that `chosen` leaves free, and none of the fields that it has decided. */
export function proposedFields(
  list: SourceList,
  fields: readonly SurveyedField[],
  chosen: Source['fields'] = {},
): ProposedField[] {
  const [own, most] = [ownNames(list), Math.max(...fields.map(({ samples }) => samples.length))];
  const pairs = fields.map(({ steps }) => pairKey(steps));
  const isPaired = (key: string): boolean =>
    ['distance', 'damage'].every((part) => pairs.includes(key.replace(/[a-z]+$/, part)));
  const candidates = fields.flatMap((field, index): ProposedField | [] => {
    const pair = pairs[index];
    const meaning =
      pair && isPaired(pair) ? { key: pair, unit: undefined, fit: 1 } : meaningOf(list, own, field.steps);
    const key = meaning && sourceKey(list, meaning.key);
    const isDecided = Object.keys(chosen).some((path) =>
      `${field.path}.`.toLowerCase().startsWith(`${path}.`.toLowerCase()),
    );
    if (!meaning || !key || isDecided || !suits(key, field)) return [];
    const row = measuredRow(key);
    const unit = statedUnit(row, field) ?? meaning.unit ?? (needsUnit(row, field) ? undefined : '');
    const fit = meaning.fit * 0.8 ** (field.steps.length - 1) * (0.5 + (0.5 * field.samples.length) / most);
    return { field: field.path, key, unit, fit };
  });
  const taken = Object.values(chosen).flatMap(
    (choice) => (choice && sourceKey(list, choiceParts(choice).key)) || [],
  );
  const best = [...candidates]
    .sort((a, b) => b.fit - a.fit)
    .filter(({ key }) => !taken.some((other) => keysOverlap(other, key)) && taken.push(key));
  return candidates.filter((candidate) => best.includes(candidate));
}
