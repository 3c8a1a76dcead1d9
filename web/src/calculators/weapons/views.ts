import { html, nothing } from 'lit';
import type { Key } from '../../core/row.js';
import { countsTicks } from '../../project/source.js';
import { withUnit } from '../../text/format.js';
import { LineChart } from '../../ui/canvas/line-chart.js';
import type { Views } from '../../ui/element/views.js';
import type { Workspace } from '../../ui/element/workspace.js';
import { type TableData, tableView } from '../../ui/panels/table.js';
import { headline, type Stat, stats, warningList, warningStats } from '../../ui/parts.js';
import gridStyles from '../../ui/styles/grid.css';
import { isAbridged, type WeaponsAnswer } from './answer.js';
import { backwardsStats, backwardsView } from './backwards.js';
import { weaponsChart } from './chart.js';
import { WeaponsForm } from './form.js';
import { ArsenalGrid } from './grid.js';
import { weaponsGuide } from './guide.js';
import { spreadFigure, spreadStats, spreadTable } from './spread/figures.js';
import { SpreadPicture } from './spread/picture.js';
import styles from './styles.css';
import { breakpointTable, leadsText, weaponsTable } from './tables.js';
import { SECTIONS, type WeaponsValues } from './values.js';
import { balanceWarnings, killStats, mainFigure, measureOf, ownWarnings } from './wording.js';

const figureOf = (answer: WeaponsAnswer): ReturnType<typeof mainFigure> =>
  answer.spread ? spreadFigure(answer, answer.spread) : mainFigure(answer);

const statsOf = (answer: WeaponsAnswer): Stat[] =>
  answer.spread ? spreadStats(answer, answer.spread) : killStats(answer);

const namesLeaders = ({ view }: WeaponsAnswer): boolean => view !== 'chance' && view !== 'spread';

export class WeaponsViews implements Views<WeaponsValues, WeaponsAnswer> {
  static readonly styles = styles + gridStyles;
  readonly #chart: LineChart;
  readonly #spread: SpreadPicture;
  readonly #form: WeaponsForm;
  readonly #grid: ArsenalGrid;

  constructor(private readonly workspace: Workspace<WeaponsValues, WeaponsAnswer>) {
    this.#chart = new LineChart(workspace, 'weapons-chart');
    this.#spread = new SpreadPicture(workspace);
    this.#form = new WeaponsForm(workspace);
    this.#grid = new ArsenalGrid(workspace);
  }

  picker(): unknown {
    return [this.#form.pickerView('weapons'), this.#grid.switchView()];
  }

  grid(): unknown {
    return this.#grid.view();
  }

  field(key: Key<WeaponsValues>): unknown {
    return this.#form.field(key);
  }

  afterField(key: Key<WeaponsValues>): unknown {
    return key === 'tickRate' && countsTicks(this.workspace.project.state.project.sources)
      ? html`<p class="hint">The game’s files count in these ticks. Change it in File, under Game data.</p>`
      : nothing;
  }

  answer(answer: WeaponsAnswer): unknown {
    return headline(...figureOf(answer));
  }

  explanation(answer: WeaponsAnswer): unknown {
    return [stats(statsOf(answer)), warningList(ownWarnings(answer))];
  }

  pictures(answer: WeaponsAnswer): unknown {
    const { workspace } = this;
    const { view, enemy, involvesChance, spread } = answer;
    if (spread) return this.#spread.view(answer, spread);
    const isChance = view === 'chance';
    const measure = measureOf(answer);
    const title = isChance ? 'Chance of a kill against time' : `${measure.title} against distance`;
    const leaders = isChance ? 'The table gives its times.' : `${measure.best}: ${leadsText(answer)}.`;
    const isCertain = isChance && !involvesChance;
    return [
      this.#chart.view(weaponsChart(answer, workspace.ghost.answer), {
        title,
        summary: `${title}, for ${enemy.name}. ${leaders}`,
        controlsBelow: html`<div class="row">${workspace.fields('chartRange')}</div>`,
      }),
      workspace.ghost.view(),
      isChance ? nothing : html`<p class="hint" id="leaders">${this.#leaders(answer).join(': ')}.</p>`,
      isAbridged(answer)
        ? html`<p class="hint">With this many weapons, the chart shows the chosen one, the winners, and those that you tick in the grid.</p>`
        : nothing,
      isCertain
        ? html`<p class="hint">Every shot hits the body. Add spread, or set the chances under “${SECTIONS.luck.title}”.</p>`
        : nothing,
      warningList(balanceWarnings(workspace.lab, answer, 'chosen')),
    ];
  }

  table(answer: WeaponsAnswer): TableData {
    return answer.spread ? spreadTable(answer, answer.spread) : weaponsTable(answer);
  }

  tools(answer: WeaponsAnswer): unknown {
    const { workspace } = this;
    return [
      workspace.section(SECTIONS.breakpoints, () => [
        tableView(workspace, breakpointTable(workspace.lab, answer)),
        warningList(balanceWarnings(workspace.lab, answer, 'others')),
      ]),
      workspace.section(SECTIONS.backwards, () => backwardsView(workspace, answer)),
    ];
  }

  guide(): unknown {
    return weaponsGuide();
  }

  report(answer: WeaponsAnswer): Stat[] {
    const { workspace } = this;
    const [label, value, unit] = figureOf(answer);
    return [
      [label, withUnit(value, unit)],
      ...statsOf(answer),
      ...(namesLeaders(answer) ? [this.#leaders(answer)] : []),
      ...(workspace.sections.open.includes(SECTIONS.backwards.id) ? backwardsStats(workspace, answer) : []),
      ...warningStats([...ownWarnings(answer), ...balanceWarnings(workspace.lab, answer, 'chosen')]),
    ];
  }

  #leaders(answer: WeaponsAnswer): Stat {
    return [`${measureOf(answer).best}, by distance`, leadsText(answer)];
  }
}
