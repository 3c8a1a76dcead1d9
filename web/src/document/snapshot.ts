// A project together with what is shown, as a link and the browser's storage hold it.
import { pageRow } from '../core/declare.js';
import { isRecord } from '../core/shapes.js';
import { projectFrom } from '../project/check.js';
import { leastDataOf } from '../project/data.js';
import { ProjectFault } from '../project/fault.js';
import { withNamedItems } from '../project/names.js';
import { LISTS, type Project } from '../project/project.js';
import { chosenIndex, REVIEW_TAB, type State, stateOf } from '../project/state.js';
import { checkValue } from '../text/check-value.js';
import { isSectionId, MOST_SECTIONS } from '../text/link-format-1.js';
import { type TabRules, viewKeys, withView } from './tab.js';

export type Tabs<Tab = TabRules> = readonly [Tab, ...Tab[]];

export interface Snapshot {
  state: State;
  /** The open sections, as `<tab>.<section>`. */
  sections: readonly string[];
}

const texts = new WeakMap<Project, string>();

/** The shortest JSON for this project. Two projects are the same if their JSON is. */
export function projectJson(project: Project): string {
  const text = texts.get(project) ?? JSON.stringify(leastDataOf(withNamedItems(project)));
  texts.set(project, text);
  return text;
}

/** An object of the entries, or nothing if there are none. */
function objectOf(entries: [string, unknown][]): object | undefined {
  const given = entries.filter(([, value]) => value !== undefined);
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}

/** Only what differs from a first visit is written. */
export function viewData({ state, sections }: Snapshot): object {
  return {
    tab: state.tab,
    chosen: objectOf(LISTS.map((list) => [list, chosenIndex(state, list) || undefined])),
    views: objectOf(Object.entries(state.views)),
    open: sections.length > 0 ? sections : undefined,
  };
}

function fieldsOf(value: unknown): Record<string, unknown> {
  return isRecord(value) ? value : {};
}

/** It throws a `ProjectFault`. An unknown section, tab or item is ignored, since it changes no result. */
export function snapshotFrom(data: unknown, tabs: Tabs): Snapshot {
  const { project, view } = fieldsOf(data);
  const { tab, chosen, views, open } = fieldsOf(view);
  const known = [...tabs.map(({ name }) => name), REVIEW_TAB].find((name) => name === tab);
  const first = stateOf(projectFrom(project), known ?? tabs[0].name);
  const withCheckedView = (state: State, each: TabRules): State => {
    const fields = Object.fromEntries(viewKeys(each, state).map((key) => [key, each.rows[key]]));
    const checked = checkValue(
      pageRow({ kind: 'record', label: '', help: '', default: {}, fields }),
      fieldsOf(views)[each.name] ?? {},
    );
    if (!checked.ok) throw new ProjectFault(['view', each.name], checked.reason);
    return withView(each, state, checked.value);
  };
  const indices = LISTS.flatMap((list) => {
    const index = fieldsOf(chosen)[list];
    return typeof index === 'number' && first.project[list][index] ? [[list, index]] : [];
  });
  return {
    state: { ...tabs.reduce(withCheckedView, first), chosen: Object.fromEntries(indices) },
    sections: Array.isArray(open) ? open.slice(0, MOST_SECTIONS).filter(isSectionId) : [],
  };
}
