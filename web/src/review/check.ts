// Works out each rule's worst case. The work comes in steps, so that the page can spread it over several frames.
import type { PageLab } from '../core/lab.js';
import type { WorstCase } from '../core/page-types.js';
import type { Result, Success } from '../core/result.js';
import { unitsOf } from '../core/settings.js';
import type { Warning } from '../core/types.js';
import { caughtInSteps, ProjectFault } from '../project/fault.js';
import type { Project } from '../project/project.js';
import { NAMED_LISTS, type Role, type Rule, subjectOf } from '../project/rule.js';
import { finished } from '../sheets/run.js';
import { listInWords, short } from '../text/format.js';
import { quoteName } from '../text/parsed.js';
import { type Arsenal, arsenalOf, type Entry, inputsOf, isSettled } from './arsenal.js';
import { withoutInfinities } from './finite.js';
import { rangeOf } from './flight-figures.js';
import type { ProjectCheck, RuleResult } from './results.js';
import { itemsIn, limitsOf, rivalsIn } from './rule-scope.js';
import { ruleSentence, type WorstFacts, worstSentence } from './rule-words.js';

/** A rule's result, or why it has none. */
export type RuleOutcome = RuleResult | ProjectFault;

/** The worst of a part of a rule's cases. */
type Finding = Omit<WorstFacts, 'rule' | 'holds'> & Pick<WorstCase, 'verdict' | 'excess'>;

const SEVERITY = { holds: 0, unknown: 1, broken: 2 };
/** The core forgives the same share of a weapon's figure, for the arithmetic's own error. */
const ROUNDING = 1e-9;

/** The core names the item at fault by its place in a list. */
function answered<Output>(
  result: Result<Output>,
  lists: Partial<Record<string, readonly Entry[]>>,
): Success<Output> {
  if (result.ok) return result;
  const { field, message } = result.error;
  const [, list = 'item', place = 0] = /^(weapons|enemies)\[(\d+)/.exec(field) ?? [];
  const name = lists[list]?.[Number(place)]?.name;
  throw new ProjectFault([], name === undefined ? message : `${name}: ${message}`);
}

function* weaponFindings(lab: PageLab, arsenal: Arsenal, rule: Rule): Generator<Finding> {
  const [subjects, enemies] = [
    itemsIn(arsenal, 'weapon', rule.weapon),
    itemsIn(arsenal, 'enemy', rule.enemy),
  ];
  const findingOf = (
    weapons: Arsenal['weapons'],
    against: Arsenal['enemies'],
    places: object = {},
  ): Finding => {
    const lineup = { weapons: inputsOf(weapons), enemies: inputsOf(against) };
    const worst = answered(lab.checkWeaponRule(lineup, arsenal.fight, { ...limitsOf(rule), ...places }), {
      weapons,
      enemies: against,
    });
    const { verdict, excess, distance, value } = worst;
    const nameAt = (place: number): string => weapons[place]?.name ?? '';
    return {
      verdict,
      excess,
      weapon: nameAt(worst.weapon),
      enemy: against[worst.enemy]?.name ?? '',
      distance,
      value,
      ...(worst.isLowerBound && { isLowerBound: true }),
      ...(rule.measure === 'rank' && { faster: worst.faster.map(nameAt) }),
      brokenBy: worst.brokenWeapons.map(nameAt),
    };
  };
  if (rule.measure === 'rank') {
    const rivals = rivalsIn(arsenal);
    const weapons = [...new Set([...rivals, ...subjects])];
    const weapon =
      rule.weapon === undefined ? undefined : weapons.findIndex(({ name }) => name === rule.weapon);
    for (const enemy of enemies) yield findingOf(weapons, [enemy], { weapon, rivals: rivals.length });
  } else if (rule.measure === 'expectedTime') {
    for (const weapon of subjects) yield findingOf([weapon], enemies);
  } else {
    yield findingOf(subjects, enemies);
  }
}

function figureFinding({ min, max }: Rule, name: string, value: number): Finding {
  const excess = Math.max(
    min === undefined ? -Infinity : min - value,
    max === undefined ? -Infinity : value - max,
  );
  const isBroken = excess > ROUNDING * Math.min(value, Number.MAX_VALUE);
  return { verdict: isBroken ? 'broken' : 'holds', excess, value, brokenBy: isBroken ? [name] : [] };
}

function* blastFindings(lab: PageLab, arsenal: Arsenal, rule: Rule): Generator<Finding> {
  const [blasts, enemies] = [itemsIn(arsenal, 'blast', rule.blast), itemsIn(arsenal, 'enemy', rule.enemy)];
  for (const blast of blasts) {
    for (const enemy of enemies) {
      const { lethalRadius } = answered(lab.blastKill(blast.input, enemy.input), { item: [blast] });
      yield { blast: blast.name, enemy: enemy.name, ...figureFinding(rule, blast.name, lethalRadius) };
    }
  }
}

function* projectileFindings(lab: PageLab, arsenal: Arsenal, rule: Rule): Generator<Finding> {
  for (const projectile of itemsIn(arsenal, 'projectile', rule.projectile)) {
    const { range } = answered(rangeOf(lab, projectile.input, arsenal.project.engine), {
      item: [projectile],
    });
    yield { projectile: projectile.name, ...figureFinding(rule, projectile.name, range) };
  }
}

const FINDINGS = { weapon: weaponFindings, blast: blastFindings, projectile: projectileFindings };

function isWorse(a: Finding, b: Finding): boolean {
  return a.verdict === b.verdict ? a.excess > b.excess : SEVERITY[a.verdict] > SEVERITY[b.verdict];
}

/** It throws a `ProjectFault`, whose path starts inside the rule. */
export function* ruleSteps(lab: PageLab, arsenal: Arsenal, rule: Rule): Generator<number, RuleResult> {
  const findings: Finding[] = [];
  for (const finding of FINDINGS[subjectOf(rule)](lab, arsenal, rule)) {
    findings.push(finding);
    yield 0;
  }
  const {
    verdict,
    excess: _,
    ...worst
  } = findings.reduce((kept, each) => (isWorse(each, kept) ? each : kept));
  const unit = unitsOf(arsenal.project).length;
  if (verdict === 'unknown')
    throw new ProjectFault(
      [],
      `It depends on a fight against ${worst.enemy} at ${short(worst.distance ?? 0)} ${unit} that takes too many hits to work out, for ${worst.weapon}${worst.faster ? ' or a rival' : ''}. Give it nearer distances, or another measure.`,
    );
  const brokenBy = [...new Set(findings.flatMap((finding) => finding.brokenBy))];
  const facts = { rule, holds: verdict === 'holds', ...worst, brokenBy };
  return {
    ...withoutInfinities(facts),
    rule,
    ruleText: `${ruleSentence(rule, unit)}.`,
    worstText: worstSentence(facts, unit),
  };
}

/** One rule's fault doesn't stop the others. */
export function* checkSteps(lab: PageLab, project: Project): Generator<number, RuleOutcome[]> {
  if (project.rules.length === 0) return [];
  const arsenal = arsenalOf(project);
  const outcomes: RuleOutcome[] = [];
  for (const [index, rule] of project.rules.entries()) {
    const outcome = yield* caughtInSteps(ruleSteps(lab, arsenal, rule));
    outcomes.push(
      outcome instanceof ProjectFault
        ? new ProjectFault(['rules', index, ...outcome.path], outcome.reason)
        : outcome,
    );
  }
  return outcomes;
}

/** Names the items that the rules pass over. */
export function checkWarnings(project: Project): Warning[] {
  if (project.rules.length === 0) return [];
  const arsenal = arsenalOf(project);
  const ranks = project.rules.some(({ measure }) => measure === 'rank');
  const isForEach = (role: Role): boolean =>
    project.rules.some(
      (rule) =>
        rule[role] === undefined && (role === 'enemy' ? rule.measure !== 'range' : subjectOf(rule) === role),
    );
  const lacking = (Object.keys(NAMED_LISTS) as Role[])
    .filter((role) => isForEach(role) || (ranks && role === 'weapon'))
    .flatMap((role): readonly Entry[] => arsenal[NAMED_LISTS[role]])
    .filter((entry) => !isSettled(entry));
  const hidden = ranks ? arsenal.weapons.filter((entry) => entry.hidden && isSettled(entry)) : [];
  const warning = (code: string, entries: readonly Entry[], opening: string): Warning[] =>
    entries.length > 0
      ? [{ code, message: `${opening}: ${listInWords(entries.map(({ name }) => quoteName(name)))}.` }]
      : [];
  return [
    ...warning('not-checked', lacking, 'These lack an input, so no rule checks them'),
    ...warning('not-ranked', hidden, 'These are hidden, so no other weapon is ranked against them'),
  ];
}

/** It throws the `ProjectFault` of the first rule that has one. */
export function checkedProject(lab: PageLab, project: Project): ProjectCheck {
  const results = finished(checkSteps(lab, project)).map((outcome) => {
    if (outcome instanceof ProjectFault) throw outcome;
    return outcome;
  });
  return { holds: results.every(({ holds }) => holds), results, warnings: checkWarnings(project) };
}
