import { type EngineKey, engineOf } from '../../core/engines.js';
import { pick, type Rows } from '../../core/row.js';
import { converted } from '../../core/unit-conversion.js';
import type { Binding } from '../../document/binding.js';
import { withValueAt } from '../../project/address.js';
import { fightKind } from '../../project/items/arsenal.js';
import { blastKind } from '../../project/items/blast.js';
import { emptyProject, type Item, newItem, newProject, type Project } from '../../project/project.js';
import { countsTicks } from '../../project/source.js';
import { itemAsInFile } from '../../project/source-values.js';
import { chosenIndex, chosenItem, type State, shownItems, stateOf, withChosen } from '../../project/state.js';
import {
  type Entry,
  type NamedWeapon,
  namedBlastRows,
  namedEnemyRows,
  namedWeaponRows,
  type WeaponsValues,
} from './values.js';

const CHOICES = { weapons: 'weapon', enemies: 'enemy' } as const;

type ShownList = keyof typeof CHOICES | 'blasts';
type AnyEntry = Pick<Entry, 'name'>;

const ROWS: Record<ShownList, Rows<AnyEntry>> = {
  weapons: namedWeaponRows,
  enemies: namedEnemyRows,
  blasts: namedBlastRows,
};

/** These map each item to its entry in the tab's list and back, so that an edit copies only the item that changed. */
const entries = new WeakMap<Item, { engine: EngineKey; entry: AnyEntry }>();
const items = new WeakMap<AnyEntry, Item>();

/** An item that has an engine of its own is shown in the fight's units. */
function entryOf(list: ShownList, item: Item, engine: EngineKey): AnyEntry {
  const known = entries.get(item);
  if (known?.engine === engine) return known.entry;
  const entry = converted(ROWS[list], item, engineOf(item), engineOf({ engine }));
  entries.set(item, { engine, entry });
  items.set(entry, item);
  return entry;
}

function entriesIn({ project }: State, list: ShownList): AnyEntry[] {
  const shown = list === 'blasts' ? project.blasts : shownItems(project, list);
  return shown.map((item) => entryOf(list, item, project.fight.engine));
}

/**
 * The tab holds only a blast's curve, so its knockback and its map are copied from the project's blast of the same
 * name.
 */
function restOfBlast({ blasts }: Project, { name }: AnyEntry, engine: EngineKey): object {
  const old = blasts.find((blast) => blast.name === name);
  return old ? blastKind.converted(old, engine) : blastKind.defaults({ engine });
}

function itemsFrom(project: Project, list: ShownList, given: readonly AnyEntry[]): Item[] {
  const { engine } = project.fight;
  return given.map((entry) => {
    const known = items.get(entry);
    if (known && entries.get(known)?.engine === engine) return known;
    return { ...(list === 'blasts' && restOfBlast(project, entry, engine)), ...entry, engine } as Item;
  });
}

function write(state: State, changes: Partial<WeaponsValues>): State {
  const fight = pick(fightKind.rows, { ...state.project.fight, ...changes });
  let next: State = { ...state, project: { ...state.project, fight } };
  for (const list of ['weapons', 'enemies', 'blasts'] as const) {
    // Setting the engine here, as an element's attribute does, keeps the numbers and changes their units.
    const given = changes[list] ?? (changes.engine && entriesIn(state, list));
    if (given) next = withValueAt(next, ['project', list], itemsFrom(next.project, list, given));
    const chosen = list === 'blasts' ? undefined : changes[CHOICES[list]];
    if (chosen !== undefined) next = withChosen(next, list, chosen - 1);
  }
  return next;
}

/** Another tick rate would change what the numbers in the game's files mean. */
const isFixed = ({ project }: State, key: string): boolean =>
  key === 'tickRate' && countsTicks(project.sources);

/** A weapon goes back to its file's values, or else to the sample of its name. */
function starting(state: State): Partial<WeaponsValues> {
  const { engine } = state.project.fight;
  const { name } = chosenItem(state, 'weapons');
  const weapon =
    itemAsInFile(state.project, 'weapons', name) ??
    newProject(engine).weapons.find((sample) => sample.name === name) ??
    newItem('weapons', engine, name);
  const blast = state.project.blasts.find((each) => each.name === weapon.blast)?.name;
  const entry = { ...pick(namedWeaponRows, weapon as Item & NamedWeapon), blast };
  const weapons = withValueAt(
    entriesIn(state, 'weapons') as NamedWeapon[],
    [chosenIndex(state, 'weapons')],
    entry,
  );
  const { tickRate } = state.project.fight;
  return { ...fightKind.defaults({ engine }), ...(isFixed(state, 'tickRate') && { tickRate }), weapons };
}

export const weaponsBinding: Binding<WeaponsValues> = {
  list: 'weapons',
  showsWholeList: true,
  read: (state) =>
    ({
      ...state.project.fight,
      weapons: entriesIn(state, 'weapons'),
      enemies: entriesIn(state, 'enemies'),
      blasts: entriesIn(state, 'blasts'),
      weapon: (state.chosen.weapons ?? 0) + 1,
      enemy: (state.chosen.enemies ?? 0) + 1,
    }) as Partial<WeaponsValues>,
  write,
  placeOf: (_state, key) => (key in CHOICES ? [key] : key in fightKind.rows ? ['fight', key] : undefined),
  starting,
  isFixed,
  excerpt({ project: { fight, weapons, enemies, blasts }, tab, chosen }) {
    const named = blasts.filter(({ name }) => weapons.some(({ blast }) => blast === name));
    return {
      ...stateOf({ ...emptyProject(fight.engine), fight, weapons, enemies, blasts: named }, tab),
      chosen,
    };
  },
};
