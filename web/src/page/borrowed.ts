// Keeps the records that one tab borrows from another, such as the range's explosion, equal to their source.
import { keysOf, sameValue } from '../core/row.js';
import type { Calculation } from '../document/calculation.js';
import type { CommonValues } from '../document/descriptor.js';

type Any = Calculation<CommonValues, unknown>;

function* loansAmong(calculations: readonly Any[]): Generator<{ borrower: Any; key: string; lender: Any }> {
  for (const borrower of calculations) {
    for (const [key, name] of Object.entries(borrower.descriptor.borrows ?? {})) {
      const lender = calculations.find(({ descriptor }) => descriptor.name === name);
      if (lender) yield { borrower, key, lender };
    }
  }
}

export function lend(calculations: readonly Any[]): void {
  for (const { borrower, key, lender } of loansAmong(calculations)) {
    const { document, descriptor } = borrower;
    const fields = keysOf(Reflect.get(descriptor.rows, key).fields);
    const record = Object.fromEntries(
      fields.map((field) => [field, Reflect.get(lender.document.values, field)]),
    );
    if (!sameValue(Reflect.get(document.values, key), record)) document.mirror({ [key]: record });
  }
}

/** A link's values, where a lender that it leaves out has those of the record that was borrowed from it. */
export function withLenders(
  calculations: readonly Any[],
  values: Record<string, object>,
): Record<string, object> {
  const complete = { ...values };
  for (const { borrower, key, lender } of loansAmong(calculations)) {
    const own = values[borrower.descriptor.name] ?? {};
    const record = Reflect.get(own, key);
    if (record)
      complete[lender.descriptor.name] ??= { ...record, engine: record.engine ?? Reflect.get(own, 'engine') };
  }
  return complete;
}
