// Lists the fields that a file's items have, for a user or a proposal to choose from.
import { parseNumber } from '../text/number.js';
import type { ItemRecord } from './records.js';
import { type Branch, foldedKey, labelOf, type Scalar } from './tree.js';

const MOST_SURVEYED_ITEMS = 200;
const MOST_FIELDS = 300;
const DEEPEST_FIELD = 5;
/** A longer list inside an item is data of another kind, such as a mesh or a curve. */
const LONGEST_INNER_LIST = 8;

export interface Sample {
  record: ItemRecord;
  scalar: Scalar;
  /** As it is written, in no unit. */
  number: number | undefined;
}

export interface SurveyedField {
  path: string;
  /** The keys on the way to it. */
  steps: readonly string[];
  /** One for each surveyed item that fills it. */
  samples: Sample[];
}

function numberOf({ text }: Scalar, { file }: ItemRecord): number | undefined {
  const bare = text.replace(/(?<=\d)\s*[\p{L}%°][\p{L}/²]*$/u, '');
  const read = parseNumber(bare, { decimal: file.table?.mark });
  return read.ok ? read.value : undefined;
}

/** In the order in which they first appear. Long files are sampled evenly. */
export function fieldsIn(records: readonly ItemRecord[]): SurveyedField[] {
  const fields = new Map<string, SurveyedField>();
  const stride = Math.ceil(records.length / MOST_SURVEYED_ITEMS);
  for (const record of records.filter((_, index) => index % stride === 0)) {
    // Aliases can make a small file's tree enormous, so each item gets a fixed number of steps.
    let stepsLeft = 4 * MOST_FIELDS;
    const visit = ({ kind, children }: Branch, before: readonly string[]): void => {
      if (before.length >= DEEPEST_FIELD) return;
      const labels = kind === 'list' ? children.slice(0, MOST_FIELDS).map(({ node }) => labelOf(node)) : [];
      const isLabelled = !labels.includes(undefined) && new Set(labels).size === children.length;
      if (kind === 'list' && !isLabelled && children.length > LONGEST_INNER_LIST) return;
      for (const [index, { key, node }] of children.entries()) {
        if (stepsLeft-- <= 0) return;
        const steps = [...before, (isLabelled && labels[index]) || key];
        if (node.kind !== 'scalar') {
          visit(node, steps);
          continue;
        }
        const path = steps.join('.');
        const id = foldedKey(record.branch, path);
        if (!fields.has(id) && fields.size < MOST_FIELDS) fields.set(id, { path, steps, samples: [] });
        if (node.text.trim())
          fields.get(id)?.samples.push({ record, scalar: node, number: numberOf(node, record) });
      }
    };
    visit(record.branch, []);
  }
  return [...fields.values()];
}

export function holdsNumbers({ samples }: SurveyedField): boolean {
  return 2 * samples.filter(({ number }) => number !== undefined).length > samples.length;
}

/** A unit shows best on a number that is not 0. */
export function tellingSample({ samples }: SurveyedField): Sample | undefined {
  return samples.find(({ number = 0 }) => number > 0) ?? samples[0];
}
