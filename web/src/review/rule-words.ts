import { type Rule, subjectOf } from '../project/rule.js';
import { counted, exact, listInWords, short } from '../text/format.js';
import type { RuleResult } from './results.js';
import { asItIs, digitsApart, type Quote, stretchWords } from './words.js';

const ALL_DIGITS = 15;

/** Such as "4 shots or fewer". `amount` puts a number, or two, before its unit. */
function limitWords({ min, max }: Rule, amount: (count: string) => string, less = 'less'): string {
  if (min === undefined) return `${amount(exact(max ?? 0))} or ${less}`;
  if (max === undefined) return `${amount(exact(min))} or more`;
  return amount(min === max ? exact(min) : `${exact(min)} to ${exact(max)}`);
}

function rankWords(rule: Rule): string {
  const { min = 1, max } = rule;
  if (min <= 1 && max !== undefined && Number.isInteger(max) && max > 0)
    return max === 1 ? 'is the fastest' : `is among the ${exact(max)} fastest`;
  if (min === 2 && max === undefined) return 'is never the fastest';
  return `has a speed rank of ${limitWords(rule, asItIs)}`;
}

/** Such as "Rifle kills Grunt in 4 shots up to 30 m". It leaves out the rule's own name. */
export function ruleSentence(rule: Rule, unit: string, quote: Quote = asItIs): string {
  const role = subjectOf(rule);
  const [subject, enemy] = [
    rule[role] === undefined ? `Each ${role}` : quote(rule[role]),
    rule.enemy === undefined ? 'each enemy' : quote(rule.enemy),
  ];
  const where = stretchWords(rule.at ?? rule.from ?? 0, rule.at ?? rule.to, unit, ALL_DIGITS);
  const inUnit = (each: string): string => limitWords(rule, (count) => `${count} ${each}`);
  switch (rule.measure) {
    case 'shots':
      return `${subject} kills ${enemy} in ${limitWords(rule, (count) => counted(count, 'shot'), 'fewer')} ${where}`;
    case 'time':
      return `${subject} kills ${enemy} in ${inUnit('s')} ${where}`;
    case 'expectedTime':
      return `${subject} kills ${enemy} in an expected ${inUnit('s')} ${where}`;
    case 'sustainedDps':
      return `${subject} sustains ${inUnit('DPS')} against ${enemy} ${where}`;
    case 'rank':
      return `${subject} ${rankWords(rule)} against ${enemy} ${where}`;
    case 'lethalRadius':
      return `${subject} has a lethal radius of ${inUnit(unit)} against ${enemy}`;
    case 'range':
      return `${subject} has a range of ${inUnit(unit)}`;
  }
}

export type WorstFacts = Omit<RuleResult, 'ruleText' | 'worstText'> & { value: number };

function caseWords(worst: WorstFacts, unit: string): string {
  const { rule, enemy, distance = 0, value, faster = [] } = worst;
  const subject = worst[subjectOf(rule)];
  const where = `at ${short(distance, 7)} ${unit}`;
  const amount =
    (worst.isLowerBound ? 'at least ' : '') + short(value, digitsApart([value, rule.min, rule.max]));
  if (value === Number.POSITIVE_INFINITY)
    return rule.measure === 'lethalRadius'
      ? `${subject} kills ${enemy} at any distance`
      : `${subject} can’t kill ${enemy} ${where}`;
  switch (rule.measure) {
    case 'shots':
      return `${subject} needs ${counted(amount, 'shot')} to kill ${enemy} ${where}`;
    case 'time':
      return `${subject} kills ${enemy} in ${amount} s ${where}`;
    case 'expectedTime':
      return `${subject} is expected to kill ${enemy} in ${amount} s ${where}`;
    case 'sustainedDps':
      return `${subject} sustains ${amount} DPS against ${enemy} ${where}`;
    case 'rank':
      return faster.length === 0
        ? `${subject} is the fastest against ${enemy} ${where}`
        : `${subject} is number ${amount} against ${enemy} ${where}, behind ${listInWords(faster)}`;
    case 'lethalRadius':
      return value === 0
        ? `${subject} doesn’t kill ${enemy} in one hit`
        : `${subject} kills ${enemy} within ${amount} ${unit}`;
    case 'range':
      return `${subject} has a range of ${amount} ${unit}`;
  }
}

/** The worst case, and who else breaks the rule. */
export function worstSentence(worst: WorstFacts, unit: string): string {
  const others = worst.brokenBy.filter((name) => name !== worst[subjectOf(worst.rule)]);
  const rest =
    others.length > 0 ? ` ${listInWords(others)} also ${others.length > 1 ? 'break' : 'breaks'} it.` : '';
  return `${caseWords(worst, unit)}.${rest}`;
}
