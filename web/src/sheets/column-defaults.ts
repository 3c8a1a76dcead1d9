// The values that a row takes where its sheet has no column.
import { engineOf } from '../core/engines.js';
import type { Lab } from '../core/lab.js';
import type { Values } from '../core/parameter.js';
import type { Result } from '../core/result.js';
import { defaultsOf, mapRows, rowList, sameValue } from '../core/row.js';
import { isRead } from '../core/settings.js';
import type { Warning } from '../core/types.js';
import { converted } from '../core/unit-conversion.js';
import { quote } from '../text/parsed.js';
import { namesUnit } from '../text/units.js';
import { isBlank } from './header.js';
import { type Column, isWholeVector, type Slot } from './headings.js';
import { fewOf } from './notices.js';
import type { SheetSpec } from './sheet-spec.js';
import type { Table } from './table.js';

/** The mode or model that reads the most of the columns that are mostly filled, if it is not the form's. */
function impliedChoice(
  { implies }: SheetSpec,
  columns: readonly Column[],
  { rows }: Table,
  values: Values,
): [Values, Warning[]] {
  if (!implies || columns.some(({ key }) => key === implies.key)) return [{}, []];
  const filled = columns.filter(
    ({ index }) => 2 * rows.filter(({ cells }) => !isBlank(cells[index])).length > rows.length,
  );
  const readUnder = (choice: unknown): Column[] =>
    filled.filter(({ row }) => isRead(row, { ...values, [implies.key]: choice }));
  const now = readUnder(values[implies.key]);
  const most = Math.max(...implies.choices.map((choice) => readUnder(choice).length));
  const choice = implies.choices.find((each) => readUnder(each).length === most);
  if (now.length >= most) return [{}, []];
  const causes = readUnder(choice).flatMap((column) => (now.includes(column) ? [] : quote(column.heading)));
  const message = `There is no ${implies.key} column, so every row takes the ${implies.key} “${choice}”, which reads ${fewOf(causes)}.`;
  return [{ [implies.key]: choice }, [{ code: `implied-${implies.key}`, message }]];
}

export class ColumnDefaults {
  readonly notices: Warning[];
  readonly #own: Values;
  readonly #byEngine = new Map<unknown, Result<{ values: Values }>>();
  /** The inputs that some row read from here. */
  readonly #used = new Set<Slot>();

  /** The defaults are converted to the engine of `given`, and `given` then overrides them. */
  constructor(
    private readonly lab: Lab,
    private readonly spec: SheetSpec,
    columns: readonly Column[],
    table: Table,
    private readonly given?: object,
  ) {
    const engine = Reflect.get(given ?? {}, 'engine');
    const suited = this.#converted(defaultsOf(spec.rows), engine);
    const defaults = suited.ok ? suited.values : {};
    let values = mapRows(spec.rows, (key) => Reflect.get(given ?? {}, key) ?? defaults[key]);
    // A sheet whose header says metres is metric, whatever the form's engine.
    if (
      spec.convertsUnits &&
      columns.some(({ row, unit }) => row.dimension && row.unit.includes('m') && namesUnit(unit, row.unit)) &&
      !spec.list
    )
      values = converted(spec.rows, values, engineOf(values), engineOf({}));
    const [choice, notices] = impliedChoice(spec, columns, table, values);
    this.#own = { ...values, ...choice };
    this.notices = notices;
  }

  /** In the units and axes of a row's engine. */
  for(engine: unknown = this.#own.engine): Result<{ values: Values }> {
    const known = this.#byEngine.get(engine) ?? this.#converted(this.#own, engine);
    this.#byEngine.set(engine, known);
    return known;
  }

  noteUse(slot: Slot): void {
    this.#used.add(slot);
  }

  /** Names those that matter: not an input that is left to the engine, or that adds nothing. */
  missingNotice(slots: readonly Slot[]): Warning[] {
    const values = this.#own;
    const used = slots.filter((slot) => this.#used.has(slot));
    const words = rowList(this.spec.rows).flatMap((row) => {
      const parts = used.filter((slot) => slot.row === row);
      const whole = slots.find((slot) => slot.row === row && isWholeVector(slot));
      const isAll = parts.length >= engineOf(values).dimensions && whole;
      return (isAll ? [whole] : parts).flatMap(({ name, part }) => {
        const own = values[row.key];
        const value = part === undefined || !Array.isArray(own) ? own : own[part];
        // The missing part of a vector that the sheet gives in part matters, even at 0.
        const addsNothing = part === undefined && [value].flat().every((each) => !each);
        const isPlain = row.since && row.kind !== 'list' ? sameValue(own, row.default) : addsNothing;
        return isPlain || (row.key === this.spec.implies?.key && this.notices.length > 0)
          ? []
          : { name, isGiven: row.key in (this.given ?? {}) };
      });
    });
    const isConverted = [...this.#byEngine.keys()].some((engine) => engine !== values.engine);
    const takenFrom = (source: string, isGiven: boolean): string[] => {
      const names = words.flatMap((word) => (word.isGiven === isGiven ? word.name : []));
      const value = `${source}${isConverted ? ', converted to its engine' : ''}`;
      return names.length > 0 ? [`These have no column, so every row takes ${value}: ${fewOf(names)}.`] : [];
    };
    const message = [...takenFrom('the form’s value', true), ...takenFrom('the default', false)].join(' ');
    return message ? [{ code: 'missing-columns', message }] : [];
  }

  #converted(values: Values, engine: unknown = values.engine): Result<{ values: Values }> {
    const { spec, lab } = this;
    if (engine === values.engine) return { ok: true, values };
    return (
      spec.convert?.(lab, values, engineOf({ engine }).key) ?? {
        ok: true,
        values: converted(spec.rows, values, engineOf(values), engineOf({ engine })),
      }
    );
  }
}
