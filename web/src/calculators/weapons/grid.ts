import { html, nothing } from 'lit';
import { type Row, type Rows, rowList } from '../../core/row.js';
import { isRead } from '../../core/settings.js';
import { fromMetric } from '../../core/unit-conversion.js';
import { GRID } from '../../document/tool-sections.js';
import { namesIn } from '../../project/edits.js';
import { NEEDED } from '../../project/source.js';
import { labelWithUnit, short } from '../../text/format.js';
import type { Workspace } from '../../ui/element/workspace.js';
import type { GridData, ResultColumn, Ticks } from '../../ui/grid/grid-data.js';
import { ItemGrid } from '../../ui/grid/item-grid.js';
import { segmented } from '../../ui/parts.js';
import type { View } from '../../ui/view.js';
import type { WeaponsAnswer } from './answer.js';
import { cellOf } from './tables.js';
import { type Entry, namedEnemyRows, namedWeaponRows, rows, type WeaponsValues } from './values.js';
import { measureOf } from './wording.js';

type List = 'weapons' | 'enemies';

/** More results would push the inputs out of sight, so a longer list gets a column only for the chosen enemy. */
const MOST_RESULT_COLUMNS = 3;

const ROWS: Record<List, Rows<Entry>> = { weapons: namedWeaponRows, enemies: namedEnemyRows };

const LAYOUTS = [
  { key: false, label: 'One at a time' },
  { key: true, label: 'All in a grid' },
];

function weaponResults(answer: WeaponsAnswer): ResultColumn[] {
  const { enemies, contenders, leaders } = answer;
  const { text, unit } = measureOf(answer);
  const cells = new Map(contenders.map(({ index, cells: each }) => [index, each]));
  const best = new Set(leaders.map((place) => contenders[place]?.index));
  return enemies.flatMap((enemy, column) => {
    const isChosen = enemy.index === answer.enemy.index;
    if (!isChosen && enemies.length > MOST_RESULT_COLUMNS) return [];
    return {
      heading: labelWithUnit({ label: `vs ${enemy.name}`, unit }),
      format: text,
      isBest: (index) => isChosen && best.has(index),
      valueAt(index) {
        const figure = cells.get(index)?.[column];
        return figure === undefined ? 'hidden' : cellOf(figure);
      },
    };
  });
}

function enemyResults(answer: WeaponsAnswer): ResultColumn[] {
  const { text, unit } = measureOf(answer);
  const chosen = answer.contenders.find(({ index }) => index === answer.weapon.index);
  const cells = new Map(answer.enemies.map(({ index }, column) => [index, chosen?.cells[column]]));
  const valueAt = (index: number): number | string => {
    const figure = cells.get(index);
    return figure === undefined ? 'hidden' : cellOf(figure);
  };
  return [{ heading: labelWithUnit({ label: `by ${answer.weapon.name}`, unit }), format: text, valueAt }];
}

/** The weapons and the enemies, each as a spreadsheet with its results. */
export class ArsenalGrid {
  readonly #grids: Record<List, ItemGrid>;

  constructor(private readonly workspace: Workspace<WeaponsValues, WeaponsAnswer>) {
    this.#grids = {
      weapons: new ItemGrid(workspace, 'weapons'),
      enemies: new ItemGrid(workspace, 'enemies'),
    };
  }

  switchView(): View {
    const { sections } = this.workspace;
    return segmented('Layout', LAYOUTS, sections.open.includes(GRID), (isOn) => sections.show(GRID, isOn));
  }

  /** Gives undefined while the grid is switched off. */
  view(): unknown {
    const { sections, calculation } = this.workspace;
    if (!sections.open.includes(GRID)) return undefined;
    const { answer } = calculation;
    const caption = answer
      ? `${measureOf(answer).title} at ${short(answer.fight.distance)} ${answer.unit}`
      : '';
    const weapons = { caption, results: answer ? weaponResults(answer) : [], ticks: this.#ticks(answer) };
    const enemies = { caption, results: answer ? enemyResults(answer) : [] };
    return [
      this.#grids.weapons.view({ ...this.#data('weapons'), ...weapons }),
      this.#grids.enemies.view({ ...this.#data('enemies'), ...enemies }),
      calculation.field('weapons').locked
        ? nothing
        : html`<p class="hint keys" id="grid-keys">Arrows, Enter and Tab move. Paste a block from a spreadsheet. Ctrl+Z undoes, and Escape leaves the grid.</p>`,
    ];
  }

  #data(list: List): Omit<GridData, 'caption' | 'results'> {
    const { calculation, document } = this.workspace;
    return {
      field: calculation.field(list),
      usedKeys: this.#usedKeys(list),
      isChoiceLocked: calculation.field(list === 'weapons' ? 'weapon' : 'enemy').locked,
      isStale: calculation.failure !== undefined,
      paste: (base, cells) => document.paste(base, cells),
    };
  }

  /** The inputs that the game's files hold, and those in which any item differs from the default. */
  #usedKeys(list: List): string[] {
    const { project, document } = this.workspace;
    const { values, drafts } = document;
    const usual = fromMetric(ROWS[list], {}, values);
    const fromFiles = new Set(
      project.state.project.sourceItems.flatMap((item) =>
        item.list === list ? Object.keys(item.values) : [],
      ),
    );
    const items: readonly object[] = values[list];
    const isUsed = (row: Row): boolean =>
      NEEDED[list].includes(row.key) ||
      fromFiles.has(row.key) ||
      drafts.some(({ address, problem }) => problem && address[0] === list && address[2] === row.key) ||
      items.some((item) => Reflect.get(item, row.key) !== Reflect.get(usual, row.key) && isRead(row, item));
    return rowList(ROWS[list])
      .filter(isUsed)
      .map(({ key }) => key);
  }

  /** Ticks are offered only where the chart can't show every weapon. */
  #ticks(answer: WeaponsAnswer | undefined): Ticks | undefined {
    if (!answer || answer.contenders.length <= rows.charted.max) return undefined;
    const { calculation, project } = this.workspace;
    const field = calculation.field('charted');
    const names = namesIn(project.state.project, 'weapons');
    const ticked = field.value.filter(({ name = '' }) => names.includes(name));
    const has = (index: number): boolean => ticked.some(({ name }) => name === names[index]);
    const toggle = (index: number): void => {
      if (has(index)) field.set(ticked.filter(({ name }) => name !== names[index]));
      else if (ticked.length < rows.charted.max) field.set([...ticked, { name: names[index] }]);
      else this.workspace.announce(`At most ${rows.charted.max} weapons can be ticked for the chart.`);
    };
    return { heading: 'Chart', has, toggle };
  }
}
