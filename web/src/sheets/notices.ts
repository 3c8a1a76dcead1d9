import type { Warning } from '../core/types.js';

const MOST_NAMED = 6;

/** A list for people, which never runs on. */
export function fewOf(items: readonly (string | number)[]): string {
  const more = items.length - MOST_NAMED;
  return more > 1 ? `${items.slice(0, MOST_NAMED).join(', ')} and ${more} more` : items.join(', ');
}

/** None, if there is nothing to name. */
export function noticeOf(
  code: string,
  items: readonly (string | number)[],
  words: (list: string) => string,
): Warning[] {
  return items.length > 0 ? [{ code, message: words(fewOf(items)) }] : [];
}

/** `keys` are the inputs that a file gives, and `values` are those that are given beside it. */
export function falloffNotice(keys: readonly string[], values: object = {}): Warning[] {
  const isUnstated = keys.includes('falloffEnd') && !keys.includes('minDamage') && !('minDamage' in values);
  const message =
    'There is a Falloff End but no Min Damage, so damage falls to 0 there. If the minimum is given as a share of the damage, read it as Min Damage with the unit “share”.';
  return isUnstated ? [{ code: 'no-minimum', message }] : [];
}

const REASONS = {
  comment: 'skipped as a comment',
  label: 'skipped, with only a label in it',
  types: 'skipped as a row of types',
  total: 'skipped as a row of totals',
  units: 'read as the units of the columns',
  header: 'read as the header of another table',
};

export type SkipReason = keyof typeof REASONS;

/** The lines that are no row of the results, by cause. */
export class SkippedLines {
  readonly #lines = new Map<SkipReason, number[]>();

  add(reason: SkipReason, line: number): void {
    const lines = this.#lines.get(reason) ?? [];
    lines.push(line);
    this.#lines.set(reason, lines);
  }

  notices(): Warning[] {
    return [...this.#lines].flatMap(([reason, lines]) =>
      noticeOf(
        'skipped-lines',
        lines,
        (list) => `${lines.length > 1 ? `Lines ${list} were each` : `Line ${list} was`} ${REASONS[reason]}.`,
      ),
    );
  }
}
