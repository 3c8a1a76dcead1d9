// Which items a rule is about. A rule that would match nothing, or pass over an unreadable item, is a fault.

import type { Given } from '../core/given.js';
import type { WeaponRule } from '../core/page-types.js';
import { noSuchItem } from '../project/check.js';
import { ProjectFault } from '../project/fault.js';
import { NAMED_LISTS, type Role, type Rule, type WeaponMeasure } from '../project/rule.js';
import { listInWords } from '../text/format.js';
import { quoteName } from '../text/parsed.js';
import { type Arsenal, type Entry, isSettled } from './arsenal.js';

type Entries<Each extends Role> = Arsenal[(typeof NAMED_LISTS)[Each]];

/** The item of this name, or without one each item. It throws a `ProjectFault`, whose path starts inside the rule. */
export function itemsIn<Each extends Role>(
  arsenal: Arsenal,
  role: Each,
  name: string | undefined,
): Entries<Each> {
  const list = NAMED_LISTS[role];
  const entries: readonly Entry[] = arsenal[list];
  const unread = arsenal.project.sourceItems.find(
    (each) => each.problem && each.list === list && (name ?? each.name) === each.name,
  );
  if (unread)
    throw new ProjectFault(
      [role],
      `It covers ${quoteName(unread.name)}, which could not be read. ${unread.problem}`,
    );
  if (name === undefined) {
    const settled = entries.filter(isSettled);
    if (settled.length > 0) return settled as Entries<Each>;
    const cause = entries.length > 0 ? 'every one lacks an input' : 'the project has none';
    throw new ProjectFault([role], `It is for each ${role}, and ${cause}.`);
  }
  const entry = entries.find((each) => each.name === name);
  if (!entry) throw new ProjectFault([role], noSuchItem(list, name, entries));
  if (!isSettled(entry))
    throw new ProjectFault([role], `No field gives the ${listInWords(entry.lacks)} of ${quoteName(name)}.`);
  return [entry] as Entries<Each>;
}

/** The weapons that a rank counts. A hidden one is left out of the comparison, as it is on the chart. */
export function rivalsIn(arsenal: Arsenal): Arsenal['weapons'] {
  const rivals = itemsIn(arsenal, 'weapon', undefined).filter(({ hidden }) => !hidden);
  if (rivals.length === 0)
    throw new ProjectFault(['measure'], 'Every weapon is hidden, so there is none to rank against.');
  return rivals;
}

/** A weapon rule as the core takes it, before its names become places in a line-up. */
export function limitsOf({ measure, at, from = 0, to, min, max }: Rule): Given<WeaponRule> {
  return { measure: measure as WeaponMeasure, from: at ?? from, to: at ?? to, min, max };
}
