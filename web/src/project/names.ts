import { withinRange } from '../text/check-value.js';
import { accept, quote } from '../text/parsed.js';
import { nameRow } from './items/kind.js';
import { kindOf, LISTS, type ListKey, nameOf, type Project } from './project.js';

interface MaybeNamed {
  name?: string | undefined;
}

/** Why an item can't have this name, if it can't. `taken` holds the names of the other items in its list. */
export function nameProblem(list: ListKey, name: string, taken: ReadonlySet<string>): string | undefined {
  const { noun } = kindOf(list);
  if (name.trim() === '') return `Each ${noun} needs a name.`;
  if (taken.has(name)) return `Another ${noun} is already called ${quote(name, nameRow.max)}.`;
  const checked = withinRange(nameRow, accept(name));
  return checked.ok ? undefined : checked.reason;
}

/** The wanted name, cut to the limit, with a number after it if it is taken. */
export function freeName(wanted: string, taken: ReadonlySet<string>, firstNumber = 2): string {
  const ending = (suffix: string): string =>
    [...wanted].slice(0, nameRow.max - suffix.length).join('') + suffix;
  let name = ending('');
  for (let number = firstNumber; taken.has(name); number++) name = ending(` ${number}`);
  return name;
}

/** Sheets and format 1 links may leave names out or repeat them. The first item of each name keeps it. */
export function withOwnNames<Entry extends MaybeNamed>(list: ListKey, items: readonly Entry[]): Entry[] {
  const taken = new Set(items.flatMap(({ name }) => name ?? []));
  const uses = new Map<string | undefined, number>();
  return items.map((item, index) => {
    const earlierUses = uses.get(item.name) ?? 0;
    uses.set(item.name, earlierUses + 1);
    if (item.name?.trim() && earlierUses === 0) return item;
    const name = freeName(nameOf(list, item, index), taken, Math.max(2, earlierUses + 1));
    taken.add(name);
    return { ...item, name };
  });
}

export function withNamedItems(project: Project): Project {
  const lists = LISTS.map((list) => [list, withOwnNames<MaybeNamed>(list, project[list])]);
  return { ...project, ...Object.fromEntries(lists) };
}
