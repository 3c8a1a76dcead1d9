// One calculator's values and drafts, read from the shared state and written back to it.
import { changesFrom, type Key, keysOf, mapRows, type Row, sameValue } from '../core/row.js';
import { type Address, isWithin } from '../project/address.js';
import type { Draft, Drafted } from '../project/drafts.js';
import type { State } from '../project/state.js';
import type { CommonValues, Descriptor } from './descriptor.js';

export type TabRules<Values extends CommonValues = CommonValues> = Pick<
  Descriptor<Values, unknown>,
  'name' | 'rows' | 'binding' | 'engineNote'
>;

/** One edit asks for a state's values several times, and a drag makes an edit on each move. */
const knownValues = new WeakMap<State, Map<string, CommonValues>>();

export function valuesIn<Values extends CommonValues>(
  { name, rows, binding }: TabRules<Values>,
  state: State,
): Values {
  const byTab = knownValues.get(state) ?? new Map<string, CommonValues>();
  if (!byTab.has(name)) {
    const [held, view]: (Partial<Values> | undefined)[] = [binding?.read(state), state.views[name]];
    const pick = <Name extends Key<Values>>(key: Name, row: Row<Values[Name]>): Values[Name] =>
      (held && key in held ? held[key] : view && key in view ? view[key] : row.default) as Values[Name];
    knownValues.set(state, byTab.set(name, mapRows(rows, pick)));
  }
  return byTab.get(name) as Values;
}

const knownViewKeys = new WeakMap<object, string[]>();

/** The keys of the values that are part of the view, and so are not in the project. They are the same in any state. */
export function viewKeys<Values extends CommonValues>(
  { rows, binding }: TabRules<Values>,
  state: State,
): Key<Values>[] {
  if (!knownViewKeys.has(rows)) {
    const held = binding?.read(state) ?? {};
    knownViewKeys.set(
      rows,
      keysOf(rows).filter((key) => !(key in held)),
    );
  }
  return knownViewKeys.get(rows) as Key<Values>[];
}

/** What Reset gives on the page: the item as if it were new, and the view as on a first visit. */
export function startingValues<Values extends CommonValues>(
  tab: TabRules<Values>,
  state: State,
): Partial<Values> {
  const ofView = viewKeys(tab, state).map((key) => [key, tab.rows[key].default]);
  return { ...Object.fromEntries(ofView), ...tab.binding?.starting(state) };
}

/** It keeps only what differs from the defaults, so that two views that look alike are equal. */
export function withView<Values extends CommonValues>(
  tab: TabRules<Values>,
  state: State,
  values: Partial<Values>,
): State {
  const changed = viewKeys(tab, state).filter((key) => !sameValue(values[key], tab.rows[key].default));
  const view = changed.length > 0 ? Object.fromEntries(changed.map((key) => [key, values[key]])) : undefined;
  return { ...state, views: { ...state.views, [tab.name]: view } };
}

export function withValues<Values extends CommonValues>(
  tab: TabRules<Values>,
  state: State,
  values: Values,
): State {
  const changes = Object.entries(changesFrom(tab.rows, valuesIn(tab, state), values));
  const keys: string[] = viewKeys(tab, state);
  const ofProject = changes.filter(([key]) => !keys.includes(key));
  const next = ofProject.length < changes.length ? withView(tab, state, values) : state;
  return tab.binding && ofProject.length > 0
    ? tab.binding.write(next, Object.fromEntries(ofProject) as Partial<Values>)
    : next;
}

function placeOf<Values extends CommonValues>(
  { name, binding }: TabRules<Values>,
  state: State,
  key: string,
): Address {
  return binding?.placeOf(state, key) ?? ['views', name, key];
}

/** The tab's own drafts, with addresses that start at its keys, and those of other items and tabs. */
export function draftsIn<Values extends CommonValues>(
  tab: TabRules<Values>,
  state: State,
): { own: Draft[]; others: Draft[] } {
  const [own, others]: [Draft[], Draft[]] = [[], []];
  if (state.drafts.length === 0) return { own, others };
  const places = keysOf(tab.rows).map((key) => ({ key, place: placeOf(tab, state, key) }));
  for (const draft of state.drafts) {
    const found = places.find(({ place }) => isWithin(draft.address, place));
    if (found) own.push({ ...draft, address: [found.key, ...draft.address.slice(found.place.length)] });
    else others.push(draft);
  }
  return { own, others };
}

/** The state after one change to a tab's values and drafts. */
export function withEdit<Values extends CommonValues>(
  tab: TabRules<Values>,
  state: State,
  edit: (before: Drafted<Values>) => Drafted<Values>,
): State {
  const { own, others } = draftsIn(tab, state);
  const { values, drafts } = edit({ values: valuesIn(tab, state), drafts: own });
  const next = withValues(tab, state, values);
  if (drafts.length === own.length && drafts.every((draft, index) => draft === own[index])) return next;
  const placed = drafts.map(
    ({ address: [key, ...inner], ...draft }): Draft => ({
      ...draft,
      address: [...placeOf(tab, next, key), ...inner],
    }),
  );
  return { ...next, drafts: [...others, ...placed] };
}
