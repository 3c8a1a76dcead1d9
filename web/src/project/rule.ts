// A rule states a limit that the balance must keep. Here are its shape and its checks; `review/` works it out.
import { declareRows } from '../core/declare.js';
import { type EngineKey, engineOf } from '../core/engines.js';
import { keysOf, type Row, rowList } from '../core/row.js';
import { tables } from '../core/tables.js';
import { convertedValue } from '../core/unit-conversion.js';
import { exact } from '../text/format.js';
import { checked, listAt, type Path, ProjectFault, recordAt } from './fault.js';
import { nameRow } from './items/kind.js';

export type WeaponMeasure = 'shots' | 'time' | 'expectedTime' | 'sustainedDps' | 'rank';
export type RuleMeasure = WeaponMeasure | 'lethalRadius' | 'range';

/** Its lengths are in the units of the project's engine. */
export interface Rule {
  name?: string | undefined;
  /** A subject or an enemy that is left out means each of them. */
  weapon?: string | undefined;
  blast?: string | undefined;
  projectile?: string | undefined;
  enemy?: string | undefined;
  /** A weapon rule holds at one distance, or from one to another. */
  at?: number | undefined;
  from?: number | undefined;
  to?: number | undefined;
  measure: RuleMeasure;
  min?: number | undefined;
  max?: number | undefined;
}

/** The list that each of a rule's names refers to. */
export const NAMED_LISTS = {
  weapon: 'weapons',
  blast: 'blasts',
  projectile: 'projectiles',
  enemy: 'enemies',
} as const;

export type Role = keyof typeof NAMED_LISTS;
export type Subject = Exclude<Role, 'enemy'>;

export const MOST_RULES = tables.KeptRules.rules.max;
const LONGEST_RULE_NAME = 200;

const { measure, from, to, min, max } = tables.WeaponRule;

const roleRow = (label: string): Row<string | undefined> => ({
  ...nameRow,
  label,
  help: `The name of one ${label.toLowerCase()}. Default: each of them.`,
});

/** In the order of the file. */
export const ruleRows = declareRows<Rule>({
  name: { ...nameRow, max: LONGEST_RULE_NAME, help: 'Says why the rule is there.' },
  weapon: roleRow('Weapon'),
  blast: roleRow('Blast'),
  projectile: roleRow('Projectile'),
  enemy: roleRow('Enemy'),
  at: {
    ...from,
    label: 'At',
    help: 'The one distance at which a weapon rule must hold.',
    default: undefined,
  },
  from: { ...from, default: undefined },
  to: { ...to, default: undefined },
  measure: {
    ...measure,
    choices: [
      ...(measure.choices ?? []),
      { key: 'lethalRadius', label: 'Lethal radius of a blast' },
      { key: 'range', label: 'Range of a projectile' },
    ],
  },
  min,
  max,
});

export function subjectOf({ measure }: Pick<Rule, 'measure'>): Subject {
  return measure === 'lethalRadius' ? 'blast' : measure === 'range' ? 'projectile' : 'weapon';
}

/** The fields that a rule of this measure can have. */
export function keysFor(rule: Pick<Rule, 'measure'>): (keyof Rule)[] {
  const own = {
    weapon: ['weapon', 'enemy', 'at', 'from', 'to'],
    blast: ['blast', 'enemy'],
    projectile: ['projectile'],
  } as const;
  return ['name', ...own[subjectOf(rule)], 'measure', 'min', 'max'];
}

/** The field at fault and the reason, if the rule's fields contradict each other. */
function contradictionOf(rule: Rule): [keyof Rule, string] | undefined {
  const { at, from = 0, to, min, max } = rule;
  const stray = keysOf(ruleRows).find((key) => rule[key] !== undefined && !keysFor(rule).includes(key));
  if (stray)
    return [stray, `A rule on ${rule.measure} is about a ${subjectOf(rule)}, and has no “${stray}”.`];
  if (min === undefined && max === undefined) return ['max', 'A rule needs a min, a max or both.'];
  if (min !== undefined && max !== undefined && max < min)
    return ['max', `Max must be at least Min, which is ${exact(min)}.`];
  if (subjectOf(rule) !== 'weapon') return undefined;
  if (at !== undefined && (rule.from ?? to) !== undefined)
    return ['at', 'A rule has either “at”, or “from” and “to”, but not both.'];
  if ((at ?? to) === undefined)
    return ['to', 'A weapon rule needs a distance: either “at”, or “to” with an optional “from”.'];
  return to !== undefined && to < from
    ? ['to', `To must be at least From, which is ${exact(from)}.`]
    : undefined;
}

/** It throws a `ProjectFault`. Names are not looked up, so that a project still opens when the game has dropped a weapon. */
export function checkedRule(path: Path, given: unknown): Rule {
  const fields = recordAt(path, given, keysOf(ruleRows));
  if (fields.measure === undefined) {
    const measures = ruleRows.measure.choices?.map(({ key }) => key).join(', ');
    throw new ProjectFault([...path, 'measure'], `A rule needs a measure, which is one of: ${measures}.`);
  }
  const entries = rowList(ruleRows).map((row) => [
    row.key,
    checked([...path, row.key], row, fields[row.key]),
  ]);
  const rule: Rule = Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  const [key, reason] = contradictionOf(rule) ?? [];
  if (key && reason) throw new ProjectFault([...path, key], reason);
  return rule;
}

export function checkedRules(given: unknown): Rule[] {
  const rules = listAt(['rules'], given);
  if (rules.length > MOST_RULES)
    throw new ProjectFault(
      ['rules'],
      `A project can have at most ${MOST_RULES} rules, and this has ${rules.length}.`,
    );
  return rules.map((rule, index) => checkedRule(['rules', index], rule));
}

/** A length in another engine's unit. */
export function convertedLength(length: number, old: EngineKey, engine: EngineKey): number {
  return convertedValue(to, length, engineOf({ engine: old }), engineOf({ engine })) as number;
}

export function convertedRule(rule: Rule, old: EngineKey, engine: EngineKey): Rule {
  const lengths = subjectOf(rule) === 'weapon' ? (['at', 'from', 'to'] as const) : (['min', 'max'] as const);
  const next = { ...rule };
  for (const key of lengths) {
    const length = rule[key];
    if (length !== undefined) next[key] = Math.min(ruleRows[key].max, convertedLength(length, old, engine));
  }
  return next;
}

/** Gives each item that the rule names the name that `rename` gives it. */
export function renamedRule(
  rule: Rule,
  rename: (list: (typeof NAMED_LISTS)[Role], name: string) => string,
): Rule {
  const next = { ...rule };
  for (const role of Object.keys(NAMED_LISTS) as Role[]) {
    const name = rule[role];
    if (name !== undefined) next[role] = rename(NAMED_LISTS[role], name);
  }
  return next;
}
