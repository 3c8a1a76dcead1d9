import { html, nothing } from 'lit';
import { unitsOf } from '../../core/settings.js';
import type { Warning } from '../../core/types.js';
import { exact } from '../../text/format.js';
import { inBoxDigits } from '../../text/rounding.js';
import type { Views } from '../../ui/element/views.js';
import type { Workspace } from '../../ui/element/workspace.js';
import type { TableData } from '../../ui/panels/table.js';
import { button, headline, type Stat, stats, warningList, warningStats } from '../../ui/parts.js';
import type { ExplosionAnswer } from './answer.js';
import { DamageCharts, shapeRow } from './damage-charts.js';
import { DamageMap } from './damage-map.js';
import { explosionGuide } from './guide.js';
import styles from './styles.css';
import { explosionTable } from './tables.js';
import { type ExplosionValues, SECTIONS } from './values.js';
import { formula, killStats, knockbackStats, mainFigure } from './wording.js';

function fitStats({ fit }: ExplosionAnswer): Stat[] {
  if (!fit) return [];
  const { shape } = fit;
  return [
    shape.ok
      ? [`Solved ${shapeRow(shape)?.label}`, exact(shape.value)]
      : ['No solution', shape.error.message],
  ];
}

function warningsOf({ result, map }: ExplosionAnswer): Warning[] {
  return [...result.warnings, ...(map?.damage.warnings ?? [])];
}

export class ExplosionViews implements Views<ExplosionValues, ExplosionAnswer> {
  static readonly styles = styles;
  readonly #charts: DamageCharts;
  readonly #map: DamageMap;

  constructor(private readonly workspace: Workspace<ExplosionValues, ExplosionAnswer>) {
    this.#charts = new DamageCharts(workspace);
    this.#map = new DamageMap(workspace);
  }

  afterField(key: keyof ExplosionValues): unknown {
    const { answer, failure } = this.workspace.calculation;
    if (!answer) return nothing;
    if (key === 'gravity')
      return html`<div class=${failure ? 'stale' : ''}>${stats(knockbackStats(answer))}</div>`;
    return key === 'wantedRise' && !failure ? this.#rocketJumpView(answer) : nothing;
  }

  answer(answer: ExplosionAnswer): unknown {
    return [headline(...mainFigure(answer), ''), stats(killStats(answer))];
  }

  explanation(answer: ExplosionAnswer): unknown {
    return html`<p class="formula"><code>${formula(answer)}</code></p>${this.#warnsBelow(answer) ? nothing : warningList(warningsOf(answer))}`;
  }

  pictures(answer: ExplosionAnswer): unknown {
    return [
      answer.map ? this.#map.view(answer, answer.map) : this.#charts.view(answer),
      this.workspace.ghost.view(),
      this.#warnsBelow(answer) ? warningList(warningsOf(answer)) : nothing,
    ];
  }

  table(answer: ExplosionAnswer): TableData {
    return explosionTable(answer);
  }

  guide(): unknown {
    return explosionGuide();
  }

  report(answer: ExplosionAnswer): Stat[] {
    const [label, damage] = mainFigure(answer);
    return [
      [answer.map ? label : 'Damage', damage],
      ['Formula', formula(answer)],
      ...killStats(answer),
      ...fitStats(answer),
      ...(this.workspace.sections.open.includes(SECTIONS.knockback.id) ? knockbackStats(answer) : []),
      ...warningStats(warningsOf(answer)),
    ];
  }

  #rocketJumpView({ rocketJump, knockback, input }: ExplosionAnswer): unknown {
    const { document } = this.workspace;
    if (!rocketJump) return html`<p class="hint">Enter one to work out the impulse of a rocket jump.</p>`;
    if (!rocketJump.ok) return html`<p class="notice hint" id="rocket-jump">${rocketJump.error.message}</p>`;
    const { impulse } = inBoxDigits(rocketJump);
    if (impulse === knockback?.impulse)
      return html`<p class="hint" id="rocket-jump">This impulse gives it.</p>`;
    const label = `Set Impulse to ${exact(impulse)} ${unitsOf(input).impulse}`;
    return html`<p class="notice hint" id="rocket-jump">Not in use yet.${button(label, () => document.edit({ impulse }), document.isLocked('impulse'))}</p>`;
  }

  /** A warning that appeared above the chart during a drag would move the chart away from the pointer. */
  #warnsBelow({ input }: ExplosionAnswer): boolean {
    return input.model === 'curve' && this.workspace.settings.shows('chart');
  }
}
