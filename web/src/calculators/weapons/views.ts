import { html, nothing } from 'lit';
import type { Key } from '../../core/row.js';
import { withUnit } from '../../text/format.js';
import { LineChart } from '../../ui/canvas/line-chart.js';
import type { Views } from '../../ui/element/views.js';
import type { Workspace } from '../../ui/element/workspace.js';
import { type TableData, tableView } from '../../ui/panels/table.js';
import { headline, type Stat, stats, warningList, warningStats } from '../../ui/parts.js';
import { isAbridged, type WeaponsAnswer } from './answer.js';
import { backwardsStats, backwardsView } from './backwards.js';
import { weaponsChart } from './chart.js';
import { WeaponsForm } from './form.js';
import { weaponsGuide } from './guide.js';
import styles from './styles.css';
import { breakpointTable, leadsText, weaponsTable } from './tables.js';
import { SECTIONS, type WeaponsValues } from './values.js';
import { balanceWarnings, killStats, MEASURES, mainFigure, ownWarnings } from './wording.js';

export class WeaponsViews implements Views<WeaponsValues, WeaponsAnswer> {
  static readonly styles = styles;
  readonly #chart: LineChart;
  readonly #form: WeaponsForm;

  constructor(private readonly workspace: Workspace<WeaponsValues, WeaponsAnswer>) {
    this.#chart = new LineChart(workspace, 'weapons-chart');
    this.#form = new WeaponsForm(workspace);
  }

  picker(): unknown {
    return this.#form.pickerView('weapons');
  }

  field(key: Key<WeaponsValues>): unknown {
    return this.#form.field(key);
  }

  answer(answer: WeaponsAnswer): unknown {
    return headline(...mainFigure(answer));
  }

  explanation(answer: WeaponsAnswer): unknown {
    return [stats(killStats(answer)), warningList(ownWarnings(answer))];
  }

  pictures(answer: WeaponsAnswer): unknown {
    const { workspace } = this;
    const { view, enemy, fight } = answer;
    const isChance = view === 'chance';
    const title = isChance ? 'Chance of a kill against time' : `${MEASURES[view].title} against distance`;
    const leaders = isChance ? 'The table gives its times.' : `${MEASURES[view].best}: ${leadsText(answer)}.`;
    const isCertain = isChance && fight.accuracy === 1 && fight.headshotShare === 0;
    return [
      this.#chart.view(weaponsChart(answer), {
        title,
        summary: `${title}, for ${enemy.name}. ${leaders}`,
        controls: html`<div class="row">${workspace.fields('chartRange')}</div>`,
      }),
      isAbridged(answer)
        ? html`<p class="hint">With this many weapons, the chart and the search for outclassed ones cover only the chosen weapon and the winners.</p>`
        : nothing,
      isCertain
        ? html`<p class="hint">Every shot hits the body. Set the chances under “${SECTIONS.luck.title}”.</p>`
        : nothing,
      warningList(balanceWarnings(workspace.lab, answer)),
    ];
  }

  table(answer: WeaponsAnswer): TableData {
    return weaponsTable(answer);
  }

  tools(answer: WeaponsAnswer): unknown {
    const { workspace } = this;
    const leaders = (): unknown =>
      answer.view === 'chance' ? nothing : html`<p id="leaders">${this.#leaders(answer).join(': ')}.</p>`;
    return [
      workspace.section(SECTIONS.breakpoints, () => [
        leaders(),
        tableView(workspace, breakpointTable(workspace.lab, answer)),
      ]),
      workspace.section(SECTIONS.backwards, () => backwardsView(workspace, answer)),
    ];
  }

  guide(): unknown {
    return weaponsGuide();
  }

  report(answer: WeaponsAnswer): Stat[] {
    const { workspace } = this;
    const [label, value, unit] = mainFigure(answer);
    return [
      [label, withUnit(value, unit)],
      ...killStats(answer),
      ...(answer.view === 'chance' ? [] : [this.#leaders(answer)]),
      ...(workspace.sections.open.includes(SECTIONS.backwards.id) ? backwardsStats(workspace, answer) : []),
      ...warningStats([...ownWarnings(answer), ...balanceWarnings(workspace.lab, answer)]),
    ];
  }

  #leaders(answer: WeaponsAnswer): Stat {
    return [`${MEASURES[answer.view].best}, by range`, leadsText(answer)];
  }
}
