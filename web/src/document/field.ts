import { engineOf } from '../core/engines.js';
import { rangeProblem } from '../core/range.js';
import { type Row, rowList, sameValue } from '../core/row.js';
import { isRead } from '../core/settings.js';
import { isRecord } from '../core/shapes.js';
import { AXES, combine } from '../core/vector.js';
import { type Address, idOf, isWithin, valueAt } from '../project/address.js';
import type { Draft } from '../project/drafts.js';
import { checkValue, copyValue, withinRange } from '../text/check-value.js';
import { Clock } from '../text/clock.js';
import { exact, withUnit } from '../text/format.js';
import { type NumberRules, parseNumber } from '../text/number.js';
import { accept, type Parsed } from '../text/parsed.js';
import { rounded } from '../text/rounding.js';
import { isTickUnit } from '../text/units.js';
import { valueWords } from '../text/value-words.js';
import type { CalculatorDocument } from './calculator-document.js';
import type { CommonValues } from './descriptor.js';
import { defaultIn, inEngineUnits, onClock } from './engine-units.js';

export type FieldOwner = Pick<
  CalculatorDocument<CommonValues>,
  'shown' | 'drafts' | 'isLocked' | 'noteOn' | 'remove' | 'set' | 'type'
>;

export interface FieldSource<Value> {
  owner: FieldOwner;
  row: Row<Value>;
  address: Address;
  value: Value;
  /** The other values of the same record, which decide whether this one is read. */
  siblings: object;
  /** The value that is used while the field is empty. */
  implied?: Value;
  /** The core's error message, if this value contradicts another. */
  rejection?: string;
  /** The field inside it that this is about, if it is about one. */
  rejectedAt?: Address;
  /** Replaces the plain assignment of a choice. */
  choose?(value: Value): void;
}

export interface Problem {
  /** The address of the invalid field, which may be inside a list. */
  address: Address;
  message: string;
}

/** A box shows this many digits of a value that had to be converted for it. */
const CONVERTED_DIGITS = 7;

/** A share that is too large was probably meant as a percentage. */
function percentHint({ ratio, max }: Row, text: string, value: unknown): string {
  const isPercentage =
    ratio && !text.includes('%') && typeof value === 'number' && value > max && value <= 100 * max;
  return isPercentage ? ` For a percentage, type ${exact(value)}%.` : '';
}

/** One parameter as a form shows it, derived from the document for one rendering. */
export class Field<Value = unknown> {
  /** In the engine's units, and per tick if the tab is shown so. The values are always per second. */
  readonly row: Row<Value>;
  readonly address: Address;
  readonly value: Value;
  readonly implied?: Value;
  readonly #source: FieldSource<Value>;
  readonly #clock: Clock;
  readonly #scale: number;

  constructor(source: FieldSource<Value>) {
    this.#source = source;
    const perSecond = inEngineUnits(source.row, source.owner.shown);
    this.#clock = new Clock(source.owner.shown);
    this.#scale = this.#clock.scale(perSecond.unit);
    this.row = onClock(perSecond, this.#clock);
    this.address = source.address;
    this.value = source.value;
    this.implied = source.implied;
  }

  get isRead(): boolean {
    return isRead(this.row, this.#source.siblings);
  }

  /**
   * A field that is not read is hidden and blocks nothing. It stays visible if the core refuses it, or if it is an
   * override that the user may want to clear.
   */
  get hidden(): boolean {
    return !this.isRead && !this.#source.rejection && this.overridden === undefined;
  }

  get locked(): boolean {
    return this.#source.owner.isLocked(this.address[0]);
  }

  get note(): string | undefined {
    return this.#source.owner.noteOn(idOf(this.address));
  }

  /** How many boxes a vector has. A flat one shows its z if that is in use. */
  get parts(): number {
    const usesZ = this.address.length === 1 && Array.isArray(this.value) && this.value[2] !== 0;
    return usesZ ? 3 : (this.row.parts ?? engineOf(this.#source.owner.shown).dimensions);
  }

  /** The engine's own value of this setting, where the field overrides it. */
  get overridden(): unknown {
    return this.isChanged ? this.#engineSetting : undefined;
  }

  get isChanged(): boolean {
    const { row, value } = this;
    const { shown } = this.#source.owner;
    const usual = [
      row.default ?? this.#engineSetting,
      row.default && defaultIn(row, shown),
      // Choosing an engine fills in its own forward.
      row.kind === 'vector' ? Reflect.get(engineOf(shown), row.key) : undefined,
    ];
    return value !== undefined && !usual.some((each) => sameValue(value, each));
  }

  /** Whether it holds anything but its default, valid or not. */
  get isInUse(): boolean {
    return this.isChanged || this.problem !== undefined;
  }

  get problem(): Problem | undefined {
    const { owner, rejection, rejectedAt } = this.#source;
    const bad = owner.drafts.filter(({ address, problem }) => problem && isWithin(address, this.address));
    for (const { address, problem: message = '' } of bad) {
      const step = address[this.address.length];
      if (step === undefined || (this.row.kind === 'vector' && Number(step) < this.parts))
        return { address: this.address, message };
      const index = typeof step === 'number' ? step : undefined;
      const inner = this.inner(index).find((field) => !field.hidden && field.problem)?.problem;
      if (inner) return { ...inner, message: `${this.#nameOf(index)}: ${inner.message}` };
    }
    return rejection ? { address: rejectedAt ?? this.address, message: rejection } : undefined;
  }

  /** Whether this text box is invalid. An error in a whole vector marks each of its boxes. */
  isInvalid(part?: number): boolean {
    const box = this.#box(part);
    const isBad = ({ address, problem }: Draft): boolean => problem !== undefined && isWithin(box, address);
    return this.#source.rejection !== undefined || this.#source.owner.drafts.some(isBad);
  }

  /** The fields of a record, or of one item of a list. */
  inner(index?: number): Field[] {
    const whole = this.value ?? this.implied;
    const record: unknown = Array.isArray(whole) ? whole[index ?? 0] : whole;
    if (!isRecord(record)) return [];
    const { rejection, rejectedAt } = this.#source;
    const parent: Address = index === undefined ? this.address : [...this.address, index];
    return rowList(this.row.fields).map(
      (row) =>
        new Field({
          owner: this.#source.owner,
          row: { ...row, parts: this.row.parts },
          address: [...parent, row.key],
          value: record[row.key],
          siblings: record,
          rejection: rejectedAt && isWithin(rejectedAt, [...parent, row.key]) ? rejection : undefined,
        }),
    );
  }

  text(part?: number): string {
    const value: unknown = part !== undefined && Array.isArray(this.value) ? this.value[part] : this.value;
    const id = idOf(this.#box(part));
    const draft = this.#source.owner.drafts.find(({ address }) => idOf(address) === id);
    if (draft && (draft.problem || this.#stillMeans(draft.text, value))) return draft.text;
    return typeof value === 'number' ? exact(this.shown(value)) : typeof value === 'string' ? value : '';
  }

  /** A number in the unit of the row. */
  shown(value: number): number {
    return this.#scale === 1 ? value : rounded(value * this.#scale, CONVERTED_DIGITS);
  }

  /** The value that a number in the unit of the row stands for. */
  fromShown(shown: number): number {
    return this.#scale === 1 ? shown : rounded(shown / this.#scale, 12);
  }

  /** A value of this field for people to read, in the unit of the row. */
  words(value: unknown, digits?: number): string {
    const inUnit = (part: unknown): unknown => (typeof part === 'number' ? this.shown(part) : part);
    return valueWords(this.row, Array.isArray(value) ? value.map(inUnit) : inUnit(value), digits, this.parts);
  }

  /** How a box was read, if it holds a number in another unit than the field's. */
  get conversion(): string | undefined {
    const { kind, unit } = this.row;
    if (kind !== 'number' && kind !== 'vector') return undefined;
    const texts = kind === 'vector' ? AXES.map((_, part) => this.text(part)) : [this.text()];
    const converted = texts.filter(
      (text) => /\p{L}/u.test(text) && !parseNumber(text, this.row).ok && this.#read(text).ok,
    );
    if (converted.length === 0) return undefined;
    const needsTickRate =
      isTickUnit(unit) || converted.some((text) => !parseNumber(text, { ...this.row, converts: true }).ok);
    const rate = needsTickRate ? `, at ${exact(this.#clock.tickRate)} ticks a second` : '';
    return `Read as ${withUnit(this.words(this.value, 7), unit)}${rate}.`;
  }

  /** Takes what a user typed into one box. Invalid text is kept, and the value stays as it was. */
  type(text: string, part?: number): void {
    const { value: old } = this;
    const { owner } = this.#source;
    if (this.#isEmptiedBy(text, part)) {
      owner.type({ address: this.address, text }, { address: this.address, value: undefined });
      return;
    }
    const draft = { address: this.#box(part), text, ...this.parse(text, { part }) };
    const value =
      part === undefined
        ? draft.attempted
        : combine((axis) => (axis === part ? Number(draft.attempted) : Array.isArray(old) ? old[axis] : 0));
    owner.type(draft, draft.problem ? undefined : { address: this.address, value });
  }

  /** The value that a text means in this field, or why it is refused. It changes nothing. */
  parse(
    text: string,
    { part, decimal }: { part?: number | undefined } & Pick<NumberRules, 'decimal'>,
  ): Pick<Draft, 'attempted' | 'problem'> {
    const { row } = this;
    const parsed = this.#read(text, decimal);
    const read = parsed.ok && part === undefined ? copyValue<unknown>(row, parsed.value) : parsed;
    if (!read.ok)
      return { problem: `${row.label}: ${part === undefined ? '' : `${AXES[part]}: `}${read.reason}` };
    const checked = withinRange<unknown>(row, read);
    const problem = checked.ok
      ? undefined
      : (this.#rangeProblem(read.value) ?? checked.reason) + percentHint(row, text, read.value);
    return { attempted: read.value, problem };
  }

  set(value: Value): void {
    if (this.#source.choose) this.#source.choose(value);
    else this.#source.owner.set(this.address, this.row, value);
  }

  /** The same field, whose choice is made by `choose`. */
  choosing(choose: (value: Value) => void): Field<Value> {
    return new Field({ ...this.#source, choose });
  }

  /** The same field, which stands for this value while it is empty. */
  implying(implied: Value): Field<Value> {
    return new Field({ ...this.#source, implied });
  }

  /** Takes what a control gives, such as the key of a choice. */
  take(given: unknown): void {
    const checked = checkValue(this.row, given);
    if (checked.ok) this.set(checked.value);
  }

  setItem<Item>(this: Field<Item[] | undefined>, index: number, item: Item): void {
    this.#source.owner.set([...this.address, index], { ...this.row, kind: 'record' }, item);
  }

  /** Invalid text in the other items stays with them. */
  removeItem(index: number): void {
    this.#source.owner.remove(this.address, index);
  }

  /** What messages call this record, or one item of this list. */
  #nameOf(index: number | undefined): string {
    if (index === undefined) return this.row.label;
    return String(valueAt(this.value, [index, 'name']) || `${this.row.label}, item ${index + 1}`);
  }

  #read(text: string, decimal?: NumberRules['decimal']): Parsed<string | number> {
    if (this.row.kind === 'text') return accept(text);
    const parsed = parseNumber(text, {
      ...this.row,
      converts: true,
      decimal,
      tickRate: this.#clock.tickRate,
    });
    return parsed.ok ? accept(this.fromShown(parsed.value)) : parsed;
  }

  /**
   * Whether the typed text still means this value. It stops doing so during a preview, or when the tick rate or the
   * units change.
   */
  #stillMeans(text: string, value: unknown): boolean {
    const read = this.#read(text);
    return read.ok ? read.value === value : value === undefined;
  }

  /** The refusal with the limits in the unit of the row, where that is not the value's own. */
  #rangeProblem(value: unknown): string | undefined {
    if (this.#scale === 1 || typeof value !== 'number') return undefined;
    const { min, max } = this.row;
    return rangeProblem({ ...this.row, min: min * this.#scale, max: max * this.#scale }, value * this.#scale);
  }

  get #engineSetting(): unknown {
    const { shown } = this.#source.owner;
    const isSetting = 'engine' in shown && this.address.length === 1 && this.implied !== undefined;
    return isSetting ? Reflect.get(engineOf(shown), this.row.key) : undefined;
  }

  #box(part?: number): Address {
    return part === undefined ? this.address : [...this.address, part];
  }

  #isEmptiedBy(text: string, part?: number): boolean {
    const others =
      part === undefined
        ? []
        : AXES.slice(0, this.parts).map((_, axis) => (axis === part ? '' : this.text(axis)));
    return this.row.default === undefined && [text, ...others].join('').trim() === '';
  }
}
