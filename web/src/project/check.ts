// Turns data of unknown shape, from a file, a link or the browser's storage, into a project.
import type { EngineKey } from '../core/engines.js';
import type { Lab } from '../core/lab.js';
import { rangeProblem } from '../core/range.js';
import type { LabError } from '../core/result.js';
import type { Row } from '../core/row.js';
import { isRecord } from '../core/shapes.js';
import { quote } from '../text/parsed.js';
import { holdsPoints } from '../text/points.js';
import { nearMiss } from '../text/spelling.js';
import { addressOf } from './address.js';
import { checkedSourceItems, checkedSources } from './check-sources.js';
import { innerDefaults, TOP_KEYS } from './data.js';
import { checked, FileFault, listAt, type Path, ProjectFault, recordAt } from './fault.js';
import { fightKind } from './items/arsenal.js';
import { type InEngine, type Kind, nameRow } from './items/kind.js';
import { nameProblem } from './names.js';
import {
  emptyProject,
  type Item,
  kindOf,
  LISTS,
  type ListKey,
  mostItems,
  PROJECT_FORMAT,
  type Project,
} from './project.js';
import { checkedRules } from './rule.js';

export function fieldName(path: Path): string {
  return path
    .map((step, depth) => (typeof step === 'number' ? `[${step}]` : `${depth > 0 ? '.' : ''}${step}`))
    .join('');
}

/** The name of the item that a fault is in, if it is in one that has a name. */
export function itemName({ path: [list, index] }: ProjectFault, data: unknown): string | undefined {
  const items = isRecord(data) && LISTS.some((key) => key === list) ? data[String(list)] : undefined;
  const item: unknown = Array.isArray(items) && typeof index === 'number' ? items[index] : undefined;
  return isRecord(item) && typeof item.name === 'string' ? item.name : undefined;
}

/** Such as: weapon “Rifle”, damage: Damage must be 0 or more. */
export function faultText(fault: ProjectFault, data: unknown): string {
  if (fault instanceof FileFault) return fault.message;
  const { path, reason } = fault;
  const [name, list] = [itemName(fault, data), LISTS.find((key) => key === path[0])];
  const place =
    list && name?.trim()
      ? [`${kindOf(list).noun} ${quote(name, nameRow.max)}`, fieldName(path.slice(2))]
      : [fieldName(path)];
  const where = place
    .filter(Boolean)
    .map((part) => part.slice(0, 100))
    .join(', ');
  return where ? `${where}: ${reason}` : reason;
}

type Fields = Record<string, unknown>;

function checkedList(path: Path, row: Row, given: unknown, engine: EngineKey): Fields[] {
  const items = listAt(path, given);
  const problem = rangeProblem(row, items.length);
  if (problem) throw new ProjectFault(path, problem);
  const [{ fields = {} }, defaults] = [row, innerDefaults(row, engine)];
  return items.map((item, index) => {
    const inner = [...path, index];
    const record = recordAt(inner, item, Object.keys(fields));
    if (holdsPoints(row) && Object.keys(fields).some((key) => record[key] === undefined))
      throw new ProjectFault(inner, 'A point needs a distance and a damage.');
    return filled(inner, fields, record, defaults, engine);
  });
}

function filled(
  path: Path,
  rows: Readonly<Record<string, Row>>,
  given: Fields,
  defaults: object,
  engine: EngineKey,
): Fields {
  const values: Fields = { ...defaults };
  for (const [key, value] of Object.entries(given)) {
    const row = rows[key];
    if (!row || value === undefined) continue;
    const isList = row.kind === 'list' && value !== null;
    values[key] = isList
      ? checkedList([...path, key], row, value, engine)
      : checked([...path, key], row, value);
  }
  return values;
}

function checkedValues<Values extends InEngine>(
  path: Path,
  kind: Kind<Values>,
  given: Fields,
  projectEngine: EngineKey,
): Values {
  const rows = kind.rows as Readonly<Record<string, Row>>;
  // The engine and the up axis come first, since the other defaults depend on them.
  const axes = {
    engine: projectEngine,
    ...filled(path, rows, { engine: given.engine, up: given.up }, {}, projectEngine),
  };
  return filled(path, rows, given, kind.defaults(axes), axes.engine) as Values;
}

export function checkItemCount(list: ListKey, count: number): void {
  if (count > mostItems(list))
    throw new ProjectFault(
      [list],
      `A project can have at most ${mostItems(list)} ${list}, and this has ${count}.`,
    );
}

function checkedItems(list: ListKey, given: unknown, engine: EngineKey): Item[] {
  const [kind, items, taken] = [kindOf(list), listAt([list], given), new Set<string>()];
  checkItemCount(list, items.length);
  const keys = ['name', ...Object.keys(kind.rows)];
  return items.map((item, index) => {
    const fields = recordAt([list, index], item, keys);
    const name = checked([list, index, 'name'], nameRow, fields.name) ?? '';
    const problem = nameProblem(list, name, taken);
    if (problem) throw new ProjectFault([list, index, 'name'], problem);
    taken.add(name);
    return { name, ...checkedValues([list, index], kind, fields, engine) };
  });
}

function checkFormat(data: unknown): void {
  const format = isRecord(data) ? data.hitlab : undefined;
  if (format === PROJECT_FORMAT) return;
  if (format === undefined)
    throw new ProjectFault(
      [],
      `This is not a Hitlab project, which is an object with "hitlab": ${PROJECT_FORMAT} in it.`,
    );
  const isNewer = Number.isInteger(format) && Number(format) > PROJECT_FORMAT;
  throw new ProjectFault(
    ['hitlab'],
    isNewer
      ? `This project is from a newer Hitlab (format ${format}), and this one reads format ${PROJECT_FORMAT}. Update Hitlab.`
      : `Expected the number ${PROJECT_FORMAT}, which is the version of the format.`,
  );
}

/** Says that no item of a list has this name, and which one may have been meant. */
export function noSuchItem(list: ListKey, name: string, items: readonly { name: string }[]): string {
  const names = items.map((item) => item.name);
  const folded = (text: string): string => text.normalize('NFKC').trim().toLowerCase();
  const meant = names.find((each) => folded(each) === folded(name)) ?? nearMiss(name, names);
  const help = meant ? ` Did you mean ${quote(meant, nameRow.max)}?` : '';
  return `There is no ${kindOf(list).noun} called ${quote(name, nameRow.max)}.${help}`;
}

/** Why an item can't name this blast, if it can't. */
export function referenceProblem(blast: unknown, blasts: readonly Item[]): string | undefined {
  const isFound = typeof blast !== 'string' || blasts.some(({ name }) => name === blast);
  return isFound ? undefined : noSuchItem('blasts', blast, blasts);
}

export function checkReferences(project: Project, blasts: readonly Item[] = project.blasts): void {
  for (const list of ['weapons', 'projectiles'] as const) {
    for (const [index, { blast }] of project[list].entries()) {
      const problem = referenceProblem(blast, blasts);
      if (problem) throw new ProjectFault([list, index, 'blast'], problem);
    }
  }
}

const LONGEST_SCHEMA_ADDRESS = 2000;

/** Checks each value by itself, and fills in the rest. It leaves the references, which may be to the items of sources. */
export function unlinkedProjectFrom(data: unknown): Project {
  checkFormat(data);
  const given = recordAt([], data, TOP_KEYS);
  const engine = checked(['engine'], fightKind.rows.engine, given.engine);
  const { fight = {} } = given;
  const listOf = (key: string): unknown => (given[key] === undefined ? [] : given[key]);
  const sources = checkedSources(listOf('sources'));
  return {
    ...emptyProject(engine),
    $schema: checked(['$schema'], { ...nameRow, label: 'It', max: LONGEST_SCHEMA_ADDRESS }, given.$schema),
    name: checked(['name'], nameRow, given.name),
    fight: checkedValues(
      ['fight'],
      fightKind,
      recordAt(['fight'], fight, Object.keys(fightKind.rows)),
      engine,
    ),
    ...Object.fromEntries(LISTS.map((list) => [list, checkedItems(list, listOf(list), engine)])),
    sources,
    sourceItems: checkedSourceItems(listOf('sourceItems'), sources),
    rules: checkedRules(listOf('rules')),
  };
}

/** For data that holds all of its items, as a link does. It throws a `ProjectFault`. */
export function projectFrom(data: unknown): Project {
  const project = unlinkedProjectFrom(data);
  checkReferences(project);
  return project;
}

/** The fault of an item whose values contradict each other, as a falloff that ends before it starts does. */
export function contradictionOf(lab: Lab, list: ListKey, item: Item): LabError | undefined {
  const result = kindOf(list).run?.(lab, item);
  return result?.ok === false && result.error.code === 'invalid-input' ? result.error : undefined;
}

/** The first such item, of those that `counts` accepts. */
export function contradictionIn(
  lab: Lab,
  project: Project,
  counts: (item: Item) => boolean = () => true,
): ProjectFault | undefined {
  for (const list of LISTS) {
    for (const [index, item] of project[list].entries()) {
      const error = counts(item) ? contradictionOf(lab, list, item) : undefined;
      if (error) return new ProjectFault([list, index, ...addressOf(error.field)], error.message);
    }
  }
  return undefined;
}
