import { pageRow } from '../../core/declare.js';
import { type EngineKey, engineOf } from '../../core/engines.js';
import type { Lab } from '../../core/lab.js';
import type { Result } from '../../core/result.js';
import type { Row, Rows } from '../../core/row.js';
import { tables } from '../../core/tables.js';
import { converted, fromMetric } from '../../core/unit-conversion.js';

export interface InEngine {
  engine: EngineKey;
}

/** The published type of an input may leave its engine out, and an item always has one. */
export type WithEngine<Input> = Omit<Input, 'engine'> & InEngine;

/** What a project needs to know of one kind of item, or of its fight. */
export interface Kind<Values extends InEngine = InEngine> {
  noun: string;
  /** Every value that a project file can hold, in the order in which it is written. */
  rows: Rows<Values>;
  /** The keys that are inputs of the API. The others belong to the page's scenes and tools. */
  inputs: readonly string[];
  /** The defaults of the values that are left out, which depend on the given engine. */
  defaults(given: InEngine): Values;
  /** The values of one that a user adds, where those differ from the defaults. */
  starting?(engine: EngineKey): Partial<Values>;
  converted(values: Values, engine: EngineKey): Values;
  /** Its main call, which refuses values that contradict each other. */
  run?(lab: Lab, values: Values): Result<object>;
}

/** It keeps what the kind has no row for, such as the name. */
export function inEngine<Values extends InEngine, Item extends Values>(
  kind: Kind<Values>,
  item: Item,
  engine: EngineKey,
): Item {
  return item.engine === engine ? item : { ...item, ...kind.converted(item, engine) };
}

export const nameRow: Row<string | undefined> = { ...tables.SceneObject.name, since: undefined };

export const blastNameRow = pageRow<string | undefined>({
  kind: 'text',
  label: 'Blast',
  help: 'The name of one of the project’s blasts.',
  max: nameRow.max,
  default: undefined,
});

/** Items that share their engine share their defaults, which a large project would otherwise convert for each. */
export function rememberedBy<Given, Values>(
  keyOf: (given: Given) => string,
  make: (given: Given) => Values,
): (given: Given) => Values {
  const known = new Map<string, Values>();
  return (given) => {
    const values = known.get(keyOf(given)) ?? make(given);
    known.set(keyOf(given), values);
    return values;
  };
}

/** The rules of a kind that takes only its units from the engine. */
export function unitRules<Values extends InEngine>(
  rows: Rows<Values>,
): Pick<Kind<Values>, 'rows' | 'defaults' | 'converted'> {
  return {
    rows,
    defaults: rememberedBy(
      ({ engine }: InEngine) => engine,
      ({ engine }) => fromMetric(rows, {}, { engine }),
    ),
    converted: (values, engine) => converted(rows, values, engineOf(values), engineOf({ engine })),
  };
}
