import { html } from 'lit';
import type { RangeArc, RangeRow } from '../../core/types.js';
import type { Cell } from '../../text/csv.js';
import { fixed, short } from '../../text/format.js';
import type { Workspace } from '../../ui/element/workspace.js';
import type { TableData } from '../../ui/panels/table.js';
import type { ProjectileAnswer } from './answer.js';
import { type ProjectileValues, TABLE_SETTINGS } from './values.js';

const ANGLES = { degrees: { symbol: '°', perDegree: 1 }, mils: { symbol: 'mil', perDegree: 6400 / 360 } };
/** Less is rounding, not wind. */
const LEAST_DRIFT = 1e-6;
const NO_SHOT = '–';

type Figures = Omit<TableData, 'caption' | 'controls'>;

interface Column {
  heading: string;
  decimals: number;
  of(row: RangeRow): number | undefined;
}

function columnsOf(
  rows: readonly RangeRow[],
  { input, engine: { unit } }: ProjectileAnswer,
  angleUnit: keyof typeof ANGLES,
): Column[] {
  const { symbol, perDegree } = ANGLES[angleUnit];
  const findsSpeed = input.mode !== 'speed' && input.mode !== 'fixed';
  const hasTwo = rows.some(({ arcs }) => arcs.length > 1);
  const drifts = rows.some(({ drift = 0 }) => Math.abs(drift) > LEAST_DRIFT);
  const arcColumns = (name: string, arcOf: (row: RangeRow) => RangeArc | undefined): Column[] => {
    const column = (words: string, decimals: number, figure: (arc: RangeArc) => number): Column => ({
      heading: hasTwo ? `${name} ${words.toLowerCase()}` : words,
      decimals,
      of(row) {
        const arc = arcOf(row);
        return arc && figure(arc);
      },
    });
    return [
      column(`Pitch (${symbol})`, perDegree > 1 ? 1 : 2, ({ pitch }) => pitch * perDegree),
      ...(findsSpeed ? [column(`Speed (${unit}/s)`, 2, ({ speed }) => speed)] : []),
      column('Time (s)', 3, ({ time }) => time),
      column(`Impact (${unit}/s)`, 1, ({ impactSpeed }) => impactSpeed),
    ];
  };
  return [
    { heading: `Drop (${unit})`, decimals: 3, of: ({ drop }) => drop },
    ...(drifts
      ? [{ heading: `Drift right (${unit})`, decimals: 3, of: ({ drift }: RangeRow) => drift }]
      : []),
    ...arcColumns('Low', ({ arcs }) => arcs[0]),
    ...(hasTwo ? arcColumns('High', ({ arcs }) => arcs.at(-1)) : []),
  ];
}

function noRows(note: string): Figures {
  return { header: ['Distance'], rows: [], note };
}

/** The mode's shots by distance. */
export class RangeTable {
  #latest?: { answer: ProjectileAnswer; figures: Figures };

  constructor(private readonly workspace: Workspace<ProjectileValues, ProjectileAnswer>) {}

  data(answer: ProjectileAnswer): TableData {
    const { workspace } = this;
    const fields = (): unknown =>
      html`<div class="columns">${workspace.fields(...TABLE_SETTINGS.keys)}</div>`;
    return {
      caption: 'Range table',
      ...this.#figures(answer),
      controls: workspace.section(TABLE_SETTINGS, fields),
    };
  }

  #figures(answer: ProjectileAnswer): Figures {
    const { document, calculation } = this.workspace;
    if (TABLE_SETTINGS.keys.some((key) => calculation.field(key).problem))
      return noRows('Mend the table’s settings to see its rows.');
    if (this.#latest?.answer === answer) return this.#latest.figures;
    // With drag, each row costs as much as the aim itself, and would slow the picture.
    if (this.#latest && document.isPointing && answer.input.drag > 0)
      return { ...this.#latest.figures, stale: true, note: 'Out of date until the pointer is done.' };
    this.#latest = { answer, figures: this.#compute(answer) };
    return this.#latest.figures;
  }

  #compute(answer: ProjectileAnswer): Figures {
    const { lab, document } = this.workspace;
    const { tableFrom: from, tableTo: to, tableStep: step, zero, angleUnit } = document.values;
    const { input, engine } = answer;
    const table = lab.rangeTable(input, { from, to, step, zero });
    if (!table.ok) return noRows(table.error.message);
    const columns = columnsOf(table.rows, answer, angleUnit);
    const known = answer.aimed?.warnings.map(({ code }) => code) ?? [];
    const notes = [
      `For still targets at the target’s height${input.mode === 'fixed' ? ', at this speed' : ''}, with no obstacles.`,
      `Drop is below the line of sight, when aimed to hit at ${short(table.zero)} ${engine.unit}.`,
      table.rows.some(({ arcs }) => arcs.length === 0) && 'A dash is out of reach.',
      ...table.warnings.filter(({ code }) => !known.includes(code)).map(({ message }) => message),
    ];
    return {
      header: [`Distance (${engine.unit})`, ...columns.map(({ heading }) => heading)],
      rows: table.rows.map((row): Cell[] => [row.distance, ...columns.map(({ of }) => of(row) ?? NO_SHOT)]),
      format: (value, column) => (column === 0 ? short(value) : fixed(value, columns[column - 1]?.decimals)),
      note: notes.filter(Boolean).join(' '),
    };
  }
}
