// A format 1 link holds one set of values for each calculator, and each set may be in an engine of its own.
import { engineOf } from '../core/engines.js';
import type { Lab } from '../core/lab.js';
import { defaultsOf, mapRows, rowList, sameValue } from '../core/row.js';
import { withNamedItems } from '../project/names.js';
import { newProject } from '../project/project.js';
import { stateOf } from '../project/state.js';
import { valuesFrom } from '../text/check-value.js';
import { readFormat1 } from '../text/link-format-1.js';
import type { CommonValues, Descriptor } from './descriptor.js';
import type { Snapshot, Tabs } from './snapshot.js';
import { type TabRules, valuesIn, withValues } from './tab.js';

export interface AnyDescriptor extends TabRules, Pick<Descriptor<CommonValues, unknown>, 'implied'> {
  suitedDefaults?(given: CommonValues): object;
}

/** Every value of one calculator, from those that the link holds. */
function restoredValues(lab: Lab, descriptor: AnyDescriptor, stored: object): CommonValues {
  const { rows } = descriptor;
  const defaults = defaultsOf(rows);
  const given = valuesFrom(rows, stored, defaults);
  const forward =
    Reflect.get(given, 'up') === 'z' ? undefined : engineOf({ engine: engineOf(given).key }).forward;
  const suited = { ...defaults, ...descriptor.suitedDefaults?.(given), forward };
  const values = valuesFrom(rows, stored, suited);
  const implied = descriptor.implied?.(lab, values) ?? {};
  // A value that equals the engine's default is emptied, so that it follows the engine again.
  return mapRows(rows, (key, row) => (sameValue(values[key], implied[key]) ? row.default : values[key]));
}

/** A link of the projectile alone has its blast as the record `explosion`. */
function blastOfShot({ projectile = {} }: Record<string, object>): object | undefined {
  const record = Reflect.get(projectile, 'explosion');
  return record && { ...record, engine: record.engine ?? Reflect.get(projectile, 'engine') };
}

/** Keeps all that can be read, and says what could not. */
export function fromFormat1(
  lab: Lab,
  fragment: string,
  tabs: Tabs<AnyDescriptor>,
): Snapshot & { problems: string[] } {
  const {
    tab,
    values,
    open = [],
    problems,
  } = readFormat1(fragment, new Map(tabs.map(({ name, rows }) => [name, rowList(rows)])));
  const stored: Record<string, object | undefined> = { explosion: blastOfShot(values), ...values };
  // The project takes the engine of the tab that the link is for, and so does a tab that the link says nothing of.
  const engine = engineOf(stored[tab ?? ''] ?? {}).key;
  const samples = newProject(engine);
  // Format 1 has one blast, and no weapon names it.
  let state = stateOf({ ...samples, weapons: [], blasts: samples.blasts.slice(0, 1) }, tab ?? tabs[0].name);
  for (const descriptor of tabs) {
    const restored = restoredValues(lab, descriptor, stored[descriptor.name] ?? { engine });
    // The shot's blast is the one that it names, which the Explosion tab shows.
    const explosion: unknown = Reflect.get(valuesIn(descriptor, state), 'explosion');
    const next = withValues(descriptor, state, Object.assign(restored, { explosion }));
    const { blasts } = (descriptor.binding?.list === 'blasts' ? next : state).project;
    state = { ...next, project: { ...next.project, blasts } };
  }
  return { state: { ...state, project: withNamedItems(state.project) }, sections: open, problems };
}
