// Format 1: v=1&tab=<name>&<calculator>.<kebab-case key>=<value>&...[&open=<calculator>.<section>,...]&end=1
import type { Row } from '../core/row.js';
import { kebab } from './format.js';
import { quote } from './parsed.js';
import { readValue } from './value-codec.js';

const MOST_PROBLEMS = 6;
export const MOST_SECTIONS = 100;

export function isSectionId(id: unknown): id is string {
  return typeof id === 'string' && /^[a-z]+\.[a-z-]+$/.test(id);
}

export interface PageState {
  tab?: string;
  /** By calculator. One that a link doesn't mention is absent. */
  values: Record<string, object>;
  /** The open sections, as `<calculator>.<section>`. They decide no result, so an unknown one is not an error. */
  open?: string[];
}

/** Keeps all that can be read, and says what could not. `tables` holds each calculator's parameters. */
export function readFormat1(
  fragment: string,
  tables: ReadonlyMap<string, readonly Row[]>,
): PageState & { problems: string[] } {
  const state: PageState = { values: {} };
  if (fragment === '') return { ...state, problems: [] };
  const problems: string[] = [];
  const pairs = [...new URLSearchParams(fragment)];
  if (pairs.find(([key]) => key === 'v')?.[1] !== '1')
    problems.push('Its format version is missing or damaged.');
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
      state.open = text.split(',', MOST_SECTIONS).filter(isSectionId);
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
