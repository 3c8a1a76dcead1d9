import { type EngineKey, engineOf } from '../../core/engines.js';
import { pick, type Rows } from '../../core/row.js';
import { converted } from '../../core/unit-conversion.js';
import type { Binding } from '../../document/binding.js';
import { withValueAt } from '../../project/address.js';
import { fightKind } from '../../project/items/arsenal.js';
import { emptyProject, type Item, newItem, newProject } from '../../project/project.js';
import {
  chosenIndex,
  chosenItem,
  itemsOnShow,
  type State,
  stateOf,
  withChosen,
} from '../../project/state.js';
import {
  type Entry,
  type NamedWeapon,
  namedEnemyRows,
  namedWeaponRows,
  type WeaponsValues,
} from './values.js';

const LISTS = { weapons: 'weapon', enemies: 'enemy' } as const;
const ROWS: Record<ArsenalList, Rows<Entry>> = { weapons: namedWeaponRows, enemies: namedEnemyRows };

type ArsenalList = keyof typeof LISTS;

/** Both ways between an item and its entry in the tab's list, so that an edit copies only the item that changed. */
const entries = new WeakMap<Item, { engine: EngineKey; entry: Entry }>();
const items = new WeakMap<Entry, Item>();

/** An item that has an engine of its own is shown in the fight's units. */
function entryOf(list: ArsenalList, item: Item, engine: EngineKey): Entry {
  const known = entries.get(item);
  if (known?.engine === engine) return known.entry;
  const entry = converted(ROWS[list], item as Item & Entry, engineOf(item), engineOf({ engine }));
  entries.set(item, { engine, entry });
  items.set(entry, item);
  return entry;
}

function entriesIn({ project }: State, list: ArsenalList): Entry[] {
  return itemsOnShow(project, list).map((item) => entryOf(list, item, project.fight.engine));
}

/** The tab has no field for a weapon's blast, which stays for as long as its weapon keeps its name and place. */
function itemsFrom(given: readonly Entry[], before: readonly Item[], engine: EngineKey): Item[] {
  return given.map((entry, index) => {
    const known = items.get(entry);
    if (known && entries.get(known)?.engine === engine) return known;
    const old = before[index];
    return { ...(old?.name === entry.name && old), ...entry, engine } as Item;
  });
}

function write(state: State, changes: Partial<WeaponsValues>): State {
  const fight = pick(fightKind.rows, { ...state.project.fight, ...changes });
  let next: State = { ...state, project: { ...state.project, fight } };
  for (const list of ['weapons', 'enemies'] as const) {
    // An engine that is set here, as an element's attribute is, says what units the same numbers are in.
    const given = changes[list] ?? (changes.engine && entriesIn(state, list));
    if (given)
      next = withValueAt(next, ['project', list], itemsFrom(given, state.project[list], fight.engine));
    const chosen = changes[LISTS[list]];
    if (chosen !== undefined) next = withChosen(next, list, chosen - 1);
  }
  return next;
}

/** A weapon that has a sample's name goes back to that sample. */
function starting(state: State): Partial<WeaponsValues> {
  const { engine } = state.project.fight;
  const { name } = chosenItem(state, 'weapons');
  const weapon =
    newProject(engine).weapons.find((sample) => sample.name === name) ?? newItem('weapons', engine, name);
  const entry = pick(namedWeaponRows, weapon as Item & NamedWeapon);
  const weapons = withValueAt(
    entriesIn(state, 'weapons') as NamedWeapon[],
    [chosenIndex(state, 'weapons')],
    entry,
  );
  return { ...fightKind.defaults({ engine }), weapons };
}

export const weaponsBinding: Binding<WeaponsValues> = {
  list: 'weapons',
  showsWholeList: true,
  read: (state) =>
    ({
      ...state.project.fight,
      weapons: entriesIn(state, 'weapons'),
      enemies: entriesIn(state, 'enemies'),
      weapon: (state.chosen.weapons ?? 0) + 1,
      enemy: (state.chosen.enemies ?? 0) + 1,
    }) as Partial<WeaponsValues>,
  write,
  placeOf: (_state, key) => (key in LISTS ? [key] : key in fightKind.rows ? ['fight', key] : undefined),
  starting,
  excerpt({ project: { fight, weapons, enemies, blasts }, tab, chosen }) {
    const named = blasts.filter(({ name }) => weapons.some(({ blast }) => blast === name));
    return {
      ...stateOf({ ...emptyProject(fight.engine), fight, weapons, enemies, blasts: named }, tab),
      chosen,
    };
  },
};
