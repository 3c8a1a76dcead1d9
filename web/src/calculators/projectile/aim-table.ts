import { html } from 'lit';
import { hasModifiers } from '../../core/flight-settings.js';
import type { RangeArc, RangeRow } from '../../core/types.js';
import type { Clock } from '../../text/clock.js';
import type { Cell } from '../../text/csv.js';
import { fixed, short } from '../../text/format.js';
import type { Workspace } from '../../ui/element/workspace.js';
import type { TableData } from '../../ui/panels/table.js';
import type { ProjectileAnswer } from './answer.js';
import { type ProjectileValues, TABLE_SETTINGS } from './values.js';

const ANGLES = { degrees: { symbol: '°', perDegree: 1 }, mils: { symbol: 'mil', perDegree: 6400 / 360 } };
/** A smaller drift comes from rounding, and not from wind. */
const LEAST_DRIFT = 1e-6;
/** A rifle's high arc is this steep at any distance that it would be fired at. */
const NEAR_VERTICAL = 70;
const NO_SHOT = '–';
const UNKNOWN = '?';

type Figures = Omit<TableData, 'caption' | 'controls'>;

interface Column {
  heading: string;
  decimals: number;
  of(row: RangeRow): number | undefined;
}

interface Layout {
  unit: string;
  clock: Clock;
  angles: (typeof ANGLES)[keyof typeof ANGLES];
  /** A sight only makes sense if every row has the same speed. */
  givesSpeed: boolean;
  showsHighArcs: boolean;
  /** Under a constant push, the later arc may be fired backwards instead of higher. */
  isLaterHigher: boolean;
}

const laterArc = ({ arcs }: RangeRow): RangeArc | undefined => (arcs.length > 1 ? arcs.at(-1) : undefined);

function sightColumns(rows: readonly RangeRow[], { unit, angles, givesSpeed }: Layout): Column[] {
  const angleColumn = (words: string, key: 'holdover' | 'windage'): Column => ({
    heading: `${words} (${angles.symbol})`,
    decimals: angles.perDegree > 1 ? 2 : 3,
    of: ({ [key]: degrees }) => degrees && degrees * angles.perDegree,
  });
  const drop: Column = { heading: `Drop (${unit})`, decimals: 3, of: ({ sightDrop }) => sightDrop };
  const drift: Column = { heading: `Wind drift (${unit})`, decimals: 3, of: ({ windDrift }) => windDrift };
  const isInUse = ({ of }: Column): boolean => rows.some((row) => Math.abs(of(row) ?? 0) > LEAST_DRIFT);
  return [
    ...(givesSpeed ? [drop, angleColumn('Holdover', 'holdover')] : []),
    ...[drift, angleColumn('Windage', 'windage')].filter(isInUse),
  ];
}

function arcColumns({ unit, clock, angles, givesSpeed, showsHighArcs, isLaterHigher }: Layout): Column[] {
  const columnsFor = (name: string, arcOf: (row: RangeRow) => RangeArc | undefined): Column[] => {
    const column = (words: string, decimals: number, figure: (arc: RangeArc) => number): Column => ({
      heading: showsHighArcs ? `${name} ${words.toLowerCase()}` : words,
      decimals,
      of(row) {
        const arc = arcOf(row);
        return arc && figure(arc);
      },
    });
    const timed = (words: string, perSecond: string, decimals: number, key: keyof RangeArc): Column =>
      column(
        `${words} (${clock.unit(perSecond)})`,
        clock.decimals(perSecond, decimals),
        (arc) => arc[key] * clock.scale(perSecond),
      );
    return [
      column(
        `Pitch (${angles.symbol})`,
        angles.perDegree > 1 ? 1 : 2,
        ({ pitch }) => pitch * angles.perDegree,
      ),
      ...(givesSpeed ? [] : [timed('Speed', `${unit}/s`, 2, 'speed')]),
      timed('Time', 's', 3, 'time'),
      timed('Impact', `${unit}/s`, 1, 'impactSpeed'),
    ];
  };
  // If the search gave up after one arc, that arc must not also be shown as the high one.
  const highArc = (row: RangeRow): RangeArc | undefined => (row.gaveUp ? laterArc(row) : row.arcs.at(-1));
  const [first, later] = isLaterHigher ? ['Low', 'High'] : ['First', 'Later'];
  return [...columnsFor(first, ({ arcs }) => arcs[0]), ...(showsHighArcs ? columnsFor(later, highArc) : [])];
}

function noRows(note: string): Figures {
  return { header: ['Distance'], rows: [], note };
}

/** The mode's shots by distance. */
export class AimTable {
  #latest?: { answer: ProjectileAnswer; figures: Figures };

  constructor(private readonly workspace: Workspace<ProjectileValues, ProjectileAnswer>) {}

  data(answer: ProjectileAnswer): TableData {
    const { workspace } = this;
    const fields = (): unknown =>
      html`<div class="columns">${workspace.fields(...TABLE_SETTINGS.keys)}</div>`;
    return {
      caption: 'Aim by distance',
      ...this.#figures(answer),
      controls: workspace.section(TABLE_SETTINGS, fields),
    };
  }

  #figures(answer: ProjectileAnswer): Figures {
    const { document, calculation } = this.workspace;
    if (TABLE_SETTINGS.keys.some((key) => calculation.field(key).problem))
      return noRows('Fix the table’s settings to see its rows.');
    if (this.#latest?.answer === answer) return this.#latest.figures;
    // In a stepped flight, each row costs as much as the aim itself, and would slow the picture.
    if (this.#latest && document.isPointing && (answer.input.drag > 0 || hasModifiers(answer.input)))
      return {
        ...this.#latest.figures,
        stale: true,
        note: 'These rows update when you stop dragging or hovering.',
      };
    this.#latest = { answer, figures: this.#compute(answer) };
    return this.#latest.figures;
  }

  #compute(answer: ProjectileAnswer): Figures {
    const { lab, document } = this.workspace;
    const { tableFrom: from, tableTo: to, tableStep: step, zero, angleUnit, steepArcs } = document.values;
    const { input, engine, clock } = answer;
    const table = lab.rangeTable(input, { from, to, step, zero });
    if (!table.ok) return noRows(clock.reworded(table.error.message));
    const laterArcs = table.rows.flatMap((row) => laterArc(row) ?? []);
    const layout: Layout = {
      unit: engine.unit,
      clock,
      angles: ANGLES[angleUnit],
      givesSpeed: input.mode === 'speed' || input.mode === 'fixed',
      showsHighArcs: laterArcs.some((arc) => steepArcs || arc.pitch < NEAR_VERTICAL),
      isLaterHigher: table.rows.every(
        (row) => (laterArc(row)?.pitch ?? 90) > (row.arcs[0]?.pitch ?? 0) + 1e-6,
      ),
    };
    const sight = sightColumns(table.rows, layout);
    const columns = [...sight, ...arcColumns(layout)];
    const rows = table.rows.map((row): Cell[] => [
      row.distance,
      ...columns.map(({ of }) => of(row) ?? (row.gaveUp ? UNKNOWN : NO_SHOT)),
    ]);
    const holds = (mark: string): boolean => rows.some((cells) => cells.includes(mark));
    const known = answer.aimed?.warnings.map(({ code }) => code) ?? [];
    const notes = [
      `For still targets at the target’s height${input.mode === 'fixed' ? ', at this speed' : ''}, with no obstacles.`,
      layout.givesSpeed &&
        `The sight is zeroed at ${short(table.zero)} ${engine.unit}, on the level in still air. Hold over to make up for the drop.`,
      sight.some(({ heading }) => heading.startsWith('Wind')) &&
        'Drift and windage are positive to the right.',
      laterArcs.length > 0 && !layout.showsHighArcs && 'Near-vertical arcs are left out; see Table settings.',
      holds(NO_SHOT) && 'A dash means that the shot doesn’t get there.',
      holds(UNKNOWN) && 'A question mark means that the search gave up, so there may be a shot.',
      table.warnings.some(({ code }) => code === 'no-exact-launch') &&
        'A heavier fall leaves some rows without an exact launch, and they give the nearest.',
      ...table.warnings
        .filter(
          ({ code }) =>
            code !== 'no-exact-launch' && !known.includes(code) && (layout.givesSpeed || code !== 'no-zero'),
        )
        .map(({ message }) => clock.reworded(message)),
    ];
    return {
      header: [`Distance (${engine.unit})`, ...columns.map(({ heading }) => heading)],
      rows,
      format: (value, column) => (column === 0 ? short(value) : fixed(value, columns[column - 1]?.decimals)),
      note: notes.filter(Boolean).join(' '),
    };
  }
}
