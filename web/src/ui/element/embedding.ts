import { defaultsOf, type Key, keysOf, type Row, type Rows, sameValue } from '../../core/row.js';
import type { Calculation } from '../../document/calculation.js';
import type { CommonValues } from '../../document/descriptor.js';
import { inEngineUnits } from '../../document/engine-units.js';
import { copyValue, withinRange } from '../../text/check-value.js';
import { kebab } from '../../text/format.js';
import type { Parsed } from '../../text/parsed.js';
import { parseValue } from '../../text/value-codec.js';

interface Pending {
  given: unknown;
  /** Such as "The attribute max-distance". */
  source: string;
}

/** The fields of a record or a list are in the engine's units too. */
function withEngineUnits<Value>(row: Row<Value>, values: object): Row<Value> {
  const fields = Object.entries(row.fields ?? {}).map(([key, field]) => [
    key,
    withEngineUnits(field, values),
  ]);
  return { ...inEngineUnits(row, values), fields: row.fields && Object.fromEntries(fields) };
}

/** Text is read as an attribute would be, since frameworks set properties from markup. */
function read<Value>(row: Row<Value>, given: unknown, values: object): Parsed<Value> {
  return typeof given === 'string' ? parseValue(withEngineUnits(row, values), given) : copyValue(row, given);
}

/** The values that a host page gives an element through attributes and properties. */
export class Embedding<Values extends CommonValues> {
  /** What Reset goes back to. */
  initial: Values;
  readonly #rows: Rows<Values>;
  /** Read just before they are needed, when the engine that decides their units is known. */
  readonly #pending = new Map<string, Pending>();
  /** The inputs that the host has set. */
  readonly #given = new Set<string>();
  /** Undefined until WebAssembly has started. */
  #calculation?: Calculation<Values, unknown>;

  constructor(rows: Rows<Values>) {
    this.#rows = rows;
    this.initial = defaultsOf(rows);
  }

  start(calculation: Calculation<Values, unknown>): void {
    this.#calculation = calculation;
    this.flush();
  }

  attributeChanged(name: string, text: string | null): void {
    const key = keysOf(this.#rows).find((candidate) => kebab(candidate) === name);
    if (key) this.#pending.set(key, { given: text ?? undefined, source: `The attribute ${name}` });
  }

  get(key: Key<Values>): unknown {
    this.flush();
    return structuredClone((this.#calculation?.attempted ?? this.#valuesBeforeStart())[key]);
  }

  set(key: Key<Values>, value: unknown): void {
    this.flush();
    const copy = typeof value === 'object' ? copyValue(this.#rows[key], value) : undefined;
    this.#pending.set(key, { given: copy?.ok ? copy.value : value, source: `The property ${key}` });
    this.flush();
  }

  /** Hands what is pending to the document. */
  flush(): void {
    const calculation = this.#calculation;
    if (!calculation || this.#pending.size === 0) return;
    const pending = new Map(this.#pending);
    this.#pending.clear();
    for (const key of keysOf(this.#rows)) {
      const entry = pending.get(key);
      if (entry) this.#take(calculation, key, entry);
    }
    this.#suitDefaults(calculation);
  }

  #valuesBeforeStart(): Values {
    const values = defaultsOf(this.#rows);
    for (const key of keysOf(this.#rows)) {
      const parsed = read(this.#rows[key], this.#pending.get(key)?.given, values);
      if (parsed.ok) values[key] = parsed.value;
    }
    return values;
  }

  #take({ document }: Calculation<Values, unknown>, key: Key<Values>, { given, source }: Pending): void {
    const row = this.#rows[key];
    const parsed = withinRange(row, read(row, given, document.values));
    this.#given[given === undefined ? 'delete' : 'add'](key);
    if (parsed.ok) {
      this.#impose(key, parsed.value);
      return;
    }
    const text = typeof given === 'string' || typeof given === 'number' ? String(given).slice(0, 100) : '';
    document.impose(
      {},
      { address: [key], text, problem: `${source} is not valid. ${parsed.reason}`, fromHost: true },
    );
  }

  #impose<Name extends Key<Values>>(key: Name, value: Values[Name], reachesDocument = true): void {
    const changes: Partial<Values> = {};
    changes[key] = value;
    this.initial = { ...this.initial, ...changes };
    if (reachesDocument) this.#calculation?.document.impose(changes);
  }

  /** Gives each input that the host left out, and the reader left alone, a default that suits the given ones. */
  #suitDefaults({ descriptor, lab, document }: Calculation<Values, unknown>): void {
    const suited = { ...this.initial, ...descriptor.suitedDefaults?.(lab, this.initial, 'embed') };
    for (const key of keysOf(this.#rows)) {
      if (this.#given.has(key) || sameValue(suited[key], this.initial[key])) continue;
      const isBad = document.drafts.some(({ address, problem }) => problem && address[0] === key);
      this.#impose(key, suited[key], !isBad && sameValue(document.values[key], this.initial[key]));
    }
  }
}
