// Format 1: v=1&tab=<name>&<calculator>.<kebab-case key>=<value>&...[&open=<calculator>.<section>,...]&end=1
import type { Row } from '../core/row.js';
import { kebab } from './format.js';
import { quote } from './parsed.js';
import { readValue, writeValue } from './value-codec.js';

const LINK_VERSION = 1;
export const LONGEST_LINK = 400_000;
const MOST_PROBLEMS = 6;
const MOST_SECTIONS = 100;

export interface PageState {
  tab?: string;
  /** By calculator. One that a link doesn't mention is absent. */
  values: Record<string, object>;
  /** The open sections, as `<calculator>.<section>`. They decide no result, so an unknown one is no fault. */
  open?: string[];
}

export function writeLink({ tab, values, open = [] }: PageState): string {
  // The open tab goes first, so that it survives a link that gets cut short.
  const names = Object.keys(values).sort((a, b) => Number(b === tab) - Number(a === tab));
  const pairs = names.flatMap((name) =>
    Object.entries(values[name] ?? {}).map(([key, value]) => `${name}.${kebab(key)}=${writeValue(value)}`),
  );
  if (open.length > 0) pairs.push(`open=${open.join(',')}`);
  return [`v=${LINK_VERSION}`, `tab=${tab}`, ...pairs, 'end=1'].join('&');
}

/** Keeps all that can be read, and says what could not. `tables` holds each calculator's parameters. */
export function readLink(
  fragment: string,
  tables: ReadonlyMap<string, readonly Row[]>,
): PageState & { problems: string[] } {
  const state: PageState = { values: {} };
  if (fragment === '') return { ...state, problems: [] };
  if (fragment.length > LONGEST_LINK)
    return { ...state, problems: [`It is longer than the limit of ${LONGEST_LINK} characters.`] };
  const problems: string[] = [];
  const pairs = [...new URLSearchParams(fragment)];
  const version = pairs.find(([key]) => key === 'v')?.[1] ?? '';
  if (/^\d{1,6}$/.test(version) && Number(version) > LINK_VERSION)
    problems.push(
      `It is from a newer Hitlab (format ${version}), so some values may mean something else here.`,
    );
  else if (version !== String(LINK_VERSION)) problems.push('Its format version is missing or damaged.');
  if (!pairs.some(([key]) => key === 'end')) {
    // The last value may have lost digits, and would still read as a number.
    problems.push(`It was cut short at ${quote(pairs.pop()?.[0] ?? '')}.`);
  }

  const seen = new Set<string>();
  for (const [key, text] of pairs) {
    const [name = ''] = key.split('.', 1);
    const row = tables.get(name)?.find((candidate) => `${name}.${kebab(candidate.key)}` === key);
    if (seen.has(key)) {
      problems.push(`${quote(key)} appears twice; the first is used.`);
    } else if (key === 'tab' && tables.has(text)) {
      state.tab = text;
    } else if (key === 'open') {
      state.open = text.split(',', MOST_SECTIONS).filter((section) => /^[a-z]+\.[a-z-]+$/.test(section));
    } else if (row) {
      const value = readValue(row, text);
      if (value.ok) state.values[name] = { ...state.values[name], [row.key]: value.value };
      else problems.push(`${row.label} (${name}): ${value.reason}`);
    } else if (key !== 'v' && key !== 'end') {
      problems.push(`${quote(key === 'tab' ? text : key)} is not known here.`);
    }
    seen.add(key);
  }
  const more = problems.length - MOST_PROBLEMS;
  return {
    ...state,
    problems: more > 0 ? [...problems.slice(0, MOST_PROBLEMS), `And ${more} more.`] : problems,
  };
}
