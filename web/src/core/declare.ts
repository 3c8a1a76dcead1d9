// For declaring the rows that the page adds to the core's.
import { keysOf, type Row, type Rows } from './row.js';

/** Gives each row the key that it is listed under, so that one of the core's can serve under another name. */
export function declareRows<Values>(rows: Rows<Values>): Rows<Values> {
  return { ...rows, ...Object.fromEntries(keysOf(rows).map((key) => [key, { ...rows[key], key }])) };
}

/** A parameter of the page alone, which the core never sees. */
export function pageRow<Value>(
  row: Pick<Row<Value>, 'kind' | 'label' | 'help' | 'default'> & Partial<Row<Value>>,
): Row<Value> {
  return { key: '', unit: '', min: 0, max: 0, ...row };
}

export function choiceRow<Choice extends string>(
  label: string,
  help: string,
  labels: Record<Choice, string>,
  usual: NoInfer<Choice>,
): Row<Choice> {
  const choices = Object.entries<string>(labels).map(([key, text]) => ({ key, label: text }));
  return pageRow({ kind: 'choice', label, help, choices, default: usual });
}

/** An input's rows as its form lists them: the engine first, since it decides the units of the others. */
export function engineFirst<Input extends { engine?: unknown }>(rows: Rows<Input>): Rows<Input> {
  const first = { engine: { ...rows.engine, label: 'Engine' } };
  return { ...first, ...rows, ...first };
}

/** The row, read in one view only. */
export function inView<Value>(view: string, row: Row<Value>): Row<Value> {
  return { ...row, readWhen: [...(row.readWhen ?? []), { key: 'view', choices: [view] }] };
}
