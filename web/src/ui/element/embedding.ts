import { engines } from '../../core/engines.js';
import { defaultsOf, type Key, keysOf, type Row, type Rows, sameValue } from '../../core/row.js';
import type { Calculation } from '../../document/calculation.js';
import type { CommonValues } from '../../document/descriptor.js';
import { inEngineUnits } from '../../document/engine-units.js';
import { withEngine } from '../../project/edits.js';
import { emptyProject, kindOf } from '../../project/project.js';
import { chosenIndex, stateOf } from '../../project/state.js';
import { copyValue, withinRange } from '../../text/check-value.js';
import { capitalised, kebab } from '../../text/format.js';
import type { Parsed } from '../../text/parsed.js';
import { parseValue } from '../../text/value-codec.js';
import type { Choosable } from '../form/list-picker.js';
import { EmbeddedFile } from './embedded-file.js';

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

/** The values that a host page gives an element: those of its attributes and properties, over those of its `src`. */
export class Embedding<Values extends CommonValues> {
  /** What Reset goes back to. */
  initial: Values;
  /** Why the element has nothing to show: its file is on its way, or can't be used. */
  obstacle?: 'loading' | { reason: string } | undefined;
  readonly #rows: Rows<Values>;
  /** Read just before they are needed, when the engine that decides their units is known. */
  readonly #pending = new Map<string, Pending>();
  /** The inputs that the host has set. */
  readonly #given = new Map<string, Pending>();
  readonly #file = new EmbeddedFile(() => this.#startAgain());
  #mustStartAgain = false;
  /** Undefined until WebAssembly has started. */
  #calculation?: Calculation<Values, unknown>;

  constructor(rows: Rows<Values>) {
    this.#rows = rows;
    this.initial = defaultsOf(rows);
  }

  /** A tab of Hitlab's own page shares its project, and so doesn't start one. */
  start(calculation: Calculation<Values, unknown>, hasOwnProject: boolean): void {
    this.#calculation = calculation;
    this.#mustStartAgain = hasOwnProject;
    this.flush();
    if (hasOwnProject) return;
    // In an iframe, Reset goes back to the values of the link, and a new link replaces the project.
    const { document } = calculation;
    this.initial = document.values;
    let { serial } = document.project;
    document.project.subscribe(() => {
      if (serial !== document.project.serial)
        [serial, this.initial] = [document.project.serial, document.values];
    });
  }

  attributeChanged(name: string, text: string | null): void {
    const key = keysOf(this.#rows).find((candidate) => kebab(candidate) === name);
    if (key) this.#pending.set(key, { given: text ?? undefined, source: `The attribute ${name}` });
    if ((name !== 'src' && name !== 'item') || this.#file[name] === (text ?? '')) return;
    this.#file[name] = text ?? '';
    this.#mustStartAgain ||= name === 'src' || this.#file.src !== '';
  }

  /** The items of the file that a user may choose from. */
  fileItems(): Choosable | undefined {
    const { descriptor, document } = this.#calculation ?? {};
    if (!this.#file.src || !document || !descriptor?.binding) return undefined;
    const [{ list }, { state }] = [descriptor.binding, document.project];
    const { noun } = kindOf(list);
    const select = (index: number): void => {
      this.#file.chosen = index;
      this.#startAgain();
      // A commit that changes nothing still tells the host that the user has acted.
      document.project.commit(document.project.state);
    };
    return {
      id: noun,
      noun: capitalised(noun),
      names: state.project[list].map(({ name }) => name),
      selected: chosenIndex(state, list),
      select,
      locked: this.#file.item !== '',
    };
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
    if (!calculation) return;
    // A file's values come back when an attribute is removed, and are converted when the engine changes.
    const changesFile = [...this.#pending].some(
      ([key, { given }]) => key === 'engine' || given === undefined,
    );
    if (this.#mustStartAgain || (this.#file.src && changesFile)) this.#open(calculation);
    if (this.#pending.size === 0) return;
    const pending = new Map(this.#pending);
    this.#pending.clear();
    for (const key of keysOf(this.#rows)) {
      const entry = pending.get(key);
      if (entry) this.#take(calculation, key, entry);
    }
    if (!this.#file.src) this.#suitDefaults(calculation);
  }

  #startAgain(): void {
    this.#mustStartAgain = true;
    this.flush();
  }

  /** Gives the element a fresh project, and makes all that the host has set pending again. */
  #open({ lab, descriptor, document }: Calculation<Values, unknown>): void {
    const given = [...new Map([...this.#given, ...this.#pending])].filter(
      ([, entry]) => entry.given !== undefined,
    );
    this.#mustStartAgain = false;
    this.#given.clear();
    this.#pending.clear();
    for (const [key, entry] of given) this.#pending.set(key, entry);

    const { name, binding } = descriptor;
    const usesFile = binding && this.#file.src !== '';
    const file = usesFile ? this.#file.stateFor(lab, name, binding.list) : undefined;
    this.obstacle = usesFile && !file?.ok ? (file ?? 'loading') : undefined;
    if (file?.ok) {
      const engine = engines.find(
        ({ key }) => key === String(this.#pending.get('engine')?.given).trim(),
      )?.key;
      document.project.replace(engine ? withEngine(file.value, engine) : file.value);
    } else {
      document.project.replace(stateOf(emptyProject(), name));
      document.impose(defaultsOf(this.#rows));
    }
    this.initial = document.values;
  }

  #valuesBeforeStart(): Values {
    const values = defaultsOf(this.#rows);
    for (const key of keysOf(this.#rows)) {
      const parsed = read(this.#rows[key], this.#pending.get(key)?.given, values);
      if (parsed.ok) values[key] = parsed.value;
    }
    return values;
  }

  #take({ document }: Calculation<Values, unknown>, key: Key<Values>, entry: Pending): void {
    const { given, source } = entry;
    const row = this.#rows[key];
    const parsed = withinRange(row, read(row, given, document.values));
    if (given === undefined) this.#given.delete(key);
    else this.#given.set(key, entry);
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

  /** Gives each input that the host left out, and the user left alone, a default that suits the given ones. */
  #suitDefaults({ descriptor, document }: Calculation<Values, unknown>): void {
    const suited = { ...this.initial, ...descriptor.suitedDefaults?.(this.initial) };
    for (const key of keysOf(this.#rows)) {
      if (this.#given.has(key) || sameValue(suited[key], this.initial[key])) continue;
      const isBad = document.drafts.some(({ address, problem }) => problem && address[0] === key);
      this.#impose(key, suited[key], !isBad && sameValue(document.values[key], this.initial[key]));
    }
  }
}
