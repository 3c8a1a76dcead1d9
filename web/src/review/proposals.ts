// The rules that would keep what a tab shows now.
import type { PageLab } from '../core/lab.js';
import type { KillRange } from '../core/types.js';
import { caught, ProjectFault } from '../project/fault.js';
import type { ListKey } from '../project/project.js';
import { checkedRule, type Rule } from '../project/rule.js';
import { chosenIndex, type State } from '../project/state.js';
import { finished } from '../sheets/run.js';
import { fixedDown, fixedUp } from '../text/format.js';
import { type Arsenal, arsenalOf, inputsOf } from './arsenal.js';
import { ruleSteps } from './check.js';
import { rangeOf } from './flight-figures.js';

/** Three digits, and whole numbers from 100 up. */
const decimalsFor = (value: number): number =>
  Math.min(12, Math.max(0, 2 - Math.floor(Math.log10(value || 1))));
const roundedDown = (value: number): number => Number(fixedDown(value, decimalsFor(value)));
const roundedUp = (value: number): number => Number(fixedUp(value, decimalsFor(value)));

/** An end that is itself a breakpoint may belong to the next stretch, so each end is also tried a little further in. */
function within(rule: Rule, from: number, to: number): Rule[] {
  const starts = [from, from + 1e-6 * (from || to)].map(roundedUp);
  const ends = [to, to * (1 - 1e-6)].map(roundedDown);
  return starts.flatMap((start) => ends.map((end) => ({ ...rule, from: start, to: end })));
}

function weaponCandidates(lab: PageLab, arsenal: Arsenal, state: State): Rule[][] {
  const [weapon, enemy] = [
    arsenal.weapons[chosenIndex(state, 'weapons')],
    arsenal.enemies[chosenIndex(state, 'enemies')],
  ];
  if (!weapon || !enemy) return [];
  const { fight } = arsenal;
  const rivals = arsenal.weapons.filter(({ hidden }) => !hidden);
  const lineup = { weapons: inputsOf(rivals.length > 0 ? rivals : [weapon]) };
  const [kill, ranges, chart] = [
    lab.timeToKill(weapon.input, enemy.input, fight),
    lab.killRanges(weapon.input, enemy.input, fight),
    lab.chartRange(lineup, fight),
  ];
  if (!kill.ok || !ranges.ok || !chart.ok) return [];
  const range = Math.max(chart.range, fight.distance);
  const duel = { weapon: weapon.name, enemy: enemy.name };
  const isHere = ({ from, to = range }: Pick<KillRange, 'from' | 'to'>): boolean =>
    from <= fight.distance && fight.distance <= to;
  const band = ranges.ranges.find((each) => each.shots === kill.shots && isHere(each));
  const leads = lab.fastestByRange({ ...lineup, chartRange: range }, enemy.input, fight);
  const lead =
    leads.ok && rivals.length > 1
      ? leads.leads.find((each) => isHere(each) && each.weapons.includes(rivals.indexOf(weapon)))
      : undefined;
  const { expectedTime = kill.time } = kill;
  const measure = Math.abs(expectedTime - kill.time) > 1e-9 * kill.time ? 'expectedTime' : 'time';
  return [
    band
      ? within({ ...duel, measure: 'shots', min: kill.shots, max: kill.shots }, band.from, band.to ?? range)
      : [],
    [{ ...duel, at: fight.distance, measure, max: roundedUp(expectedTime) }],
    lead ? within({ ...duel, measure: 'rank', max: 1 }, lead.from, lead.to) : [],
  ];
}

function blastCandidates(lab: PageLab, arsenal: Arsenal, state: State): Rule[][] {
  const blast = arsenal.blasts[chosenIndex(state, 'blasts')];
  return arsenal.enemies.flatMap((enemy) => {
    const kill = blast && !enemy.hidden ? lab.blastKill(blast.input, enemy.input) : undefined;
    if (!kill?.ok || kill.lethalRadius === 0 || kill.lethalRadius === Infinity) return [];
    return [
      [
        {
          blast: blast?.name,
          enemy: enemy.name,
          measure: 'lethalRadius',
          min: roundedDown(kill.lethalRadius),
        },
      ],
    ];
  });
}

function projectileCandidates(lab: PageLab, arsenal: Arsenal, state: State): Rule[][] {
  const projectile = arsenal.projectiles[chosenIndex(state, 'projectiles')];
  const flown = projectile && rangeOf(lab, projectile.input, state.project.engine);
  if (!flown?.ok || flown.range <= 0) return [];
  return [[{ projectile: projectile?.name, measure: 'range', min: roundedDown(flown.range) }]];
}

const CANDIDATES = { weapons: weaponCandidates, blasts: blastCandidates, projectiles: projectileCandidates };
const MOST_PROPOSALS = 6;

export type RuledList = keyof typeof CANDIDATES;

export const hasRules = (list: ListKey): list is RuledList => list in CANDIDATES;

/** For the chosen item of a list. Each is checked, so none is broken when it is kept. */
export function proposedRules(lab: PageLab, state: State, list: RuledList): Rule[] {
  const arsenal = arsenalOf(state.project);
  const firstThatHolds = (candidates: readonly Rule[]): Rule[] => {
    for (const candidate of candidates) {
      const result = caught(() => finished(ruleSteps(lab, arsenal, checkedRule([], candidate))));
      if (!(result instanceof ProjectFault) && result.holds) return [result.rule];
    }
    return [];
  };
  return CANDIDATES[list](lab, arsenal, state).slice(0, MOST_PROPOSALS).flatMap(firstThatHolds);
}
