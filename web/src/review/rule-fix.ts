// The nearest damage or fire rate that fixes a broken weapon rule.
import type { Given } from '../core/given.js';
import type { PageLab } from '../core/lab.js';
import type { WeaponRule } from '../core/page-types.js';
import type { KillGoal, Weapon } from '../core/types.js';
import { ProjectFault } from '../project/fault.js';
import type { WeaponItem } from '../project/items/arsenal.js';
import type { Project } from '../project/project.js';
import { type Rule, subjectOf } from '../project/rule.js';
import { arsenalOf, type Entry, inputsOf, isSettled } from './arsenal.js';
import type { RuleOutcome } from './check.js';
import type { RuleResult } from './results.js';
import { limitsOf } from './rule-scope.js';

export type Setting = KillGoal['solveFor'];

export interface RuleFix {
  value: number;
  /** The weapon's values that it changes. A new damage may scale the rest of the falloff with it. */
  changes: Partial<Pick<WeaponItem, 'damage' | 'minDamage' | 'points' | 'fireRate'>>;
  /** A rule that this would break, as would every value farther on. */
  breaks: Rule | undefined;
}

function changesOf(item: WeaponItem, fixed: Weapon, setting: Setting): RuleFix['changes'] {
  if (setting === 'fireRate') return { fireRate: fixed.fireRate };
  if (item.falloff === 'linear' || item.falloff === 'exponential') {
    const hasFloor = item.falloff === 'exponential' || item.falloffEnd !== undefined;
    return {
      damage: fixed.damage,
      ...(hasFloor && fixed.minDamage !== item.minDamage && { minDamage: fixed.minDamage }),
    };
  }
  // The item may be in another engine's units than the rule, so it keeps its own distances.
  return {
    points: item.points.map((point, index) => ({ ...point, damage: fixed.points[index]?.damage ?? 0 })),
  };
}

/**
 * For the weapon of the rule's worst case. `outcomes` are those of all the project's rules. It gives undefined if no
 * value fixes it.
 */
export function fixFor(
  lab: PageLab,
  project: Project,
  outcomes: readonly RuleOutcome[],
  broken: RuleResult,
  setting: Setting,
): RuleFix | undefined {
  const arsenal = arsenalOf(project);
  const settled = arsenal.weapons.filter(isSettled);
  const rivals = settled.filter(({ hidden }) => !hidden);
  const [weapons, enemies] = [[...new Set([...rivals, ...settled])], arsenal.enemies.filter(isSettled)];
  const placeIn = (entries: readonly Entry[], name: string | undefined): number | undefined =>
    name === undefined ? undefined : entries.findIndex((entry) => entry.name === name);
  const placed = (rule: Rule): Given<WeaponRule> => ({
    ...limitsOf(rule),
    weapon: placeIn(weapons, rule.weapon),
    enemy: placeIn(enemies, rule.enemy),
    rivals: rivals.length,
  });
  const kept = outcomes.flatMap((each) =>
    each instanceof ProjectFault || each === broken || subjectOf(each.rule) !== 'weapon' ? [] : each.rule,
  );
  const fix = lab.fixWeaponRule(
    { weapons: inputsOf(weapons), enemies: inputsOf(enemies) },
    arsenal.fight,
    placed({ ...broken.rule, weapon: broken.weapon }),
    { rules: kept.map(placed) },
    { solveFor: setting, step: project.fight.step },
  );
  if (!fix.ok && fix.error.code === 'invalid-input') throw new ProjectFault([], fix.error.message);
  const item = project.weapons[placeIn(arsenal.weapons, broken.weapon) ?? -1];
  if (!fix.ok || !item) return undefined;
  return {
    value: fix.value,
    changes: changesOf(item, fix.weapon, setting),
    breaks: kept[fix.breaks ?? -1],
  };
}
