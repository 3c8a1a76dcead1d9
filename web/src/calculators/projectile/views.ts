import { html, nothing, type TemplateResult } from 'lit';
import type { LabError } from '../../core/result.js';
import { keysOf } from '../../core/row.js';
import { fixed, fixedDown, short, withUnit } from '../../text/format.js';
import type { Views } from '../../ui/element/views.js';
import type { Workspace } from '../../ui/element/workspace.js';
import type { TableData } from '../../ui/panels/table.js';
import { button, headline, type Stat, segmented, stats, warningList, warningStats } from '../../ui/parts.js';
import type { View } from '../../ui/view.js';
import { AbovePicture } from './above-picture.js';
import { AimTable } from './aim-table.js';
import type { Aimed, ProjectileAnswer } from './answer.js';
import { ArcPicture } from './arc-picture.js';
import { fieldNote } from './field-notes.js';
import { blastPicker } from './grenade/blast-picker.js';
import { aftermathStats, aftermathTable, blastText, CONTACT_ACCURACY } from './grenade/wording.js';
import { projectileGuide } from './guide.js';
import { jumpReport, jumpTool } from './jump-tool.js';
import { MissTool } from './miss/miss-tool.js';
import { Playback } from './playback.js';
import { ScenePicture } from './scene/scene-picture.js';
import styles from './styles.css';
import { JUMP, MISS, type ProjectileValues, rows } from './values.js';
import { arcChoices, mainFigure, shotStats, stopText, textbookMissText } from './wording.js';

export class ProjectileViews implements Views<ProjectileValues, ProjectileAnswer> {
  static readonly styles = styles;
  readonly #arc: ArcPicture;
  readonly #above: AbovePicture;
  readonly #table: AimTable;
  readonly #playback: Playback;
  readonly #scene: ScenePicture;
  readonly #miss: MissTool;

  constructor(private readonly workspace: Workspace<ProjectileValues, ProjectileAnswer>) {
    this.#arc = new ArcPicture(workspace);
    this.#above = new AbovePicture(workspace);
    this.#table = new AimTable(workspace);
    this.#playback = new Playback(workspace);
    this.#scene = new ScenePicture(workspace, this.#playback);
    this.#miss = new MissTool(workspace);
  }

  /** The jump starter shows the whole jump tool in the form, in the place of its first field. */
  field(key: keyof ProjectileValues): unknown {
    if (!JUMP.keys.includes(key)) return undefined;
    const { answer } = this.workspace.calculation;
    return key === 'jumpHeight' && answer ? jumpTool(this.workspace, answer) : nothing;
  }

  afterField(key: keyof ProjectileValues): unknown {
    const { isRead, value } = this.workspace.calculation.field('contact');
    if (key === 'contact' && isRead)
      return html`<p class="hint" id="contact-accuracy">${CONTACT_ACCURACY[value]}</p>`;
    return fieldNote(this.workspace, key);
  }

  answer({ aimed, lastAimed, unreachable, offer }: ProjectileAnswer): unknown {
    const shown = aimed ?? lastAimed;
    const figure = shown
      ? html`<div class=${aimed ? '' : 'stale'}>${headline(...mainFigure(shown))}</div>`
      : nothing;
    return [
      figure,
      unreachable ? this.#unreachableView(unreachable, offer) : aimed && this.#arcPicker(aimed),
    ];
  }

  explanation({ aimed, lastAimed }: ProjectileAnswer): unknown {
    const shown = aimed ?? lastAimed;
    if (!shown) return html`<p class="hint">There is no shot to show yet.</p>`;
    return html`<div class=${aimed ? '' : 'stale'}>${stats(shotStats(shown))}</div>${warningList(aimed?.warnings ?? [])}`;
  }

  pictures(answer: ProjectileAnswer): unknown {
    const { view, scene, aimed } = answer;
    const moment = this.#playback.moment();
    return [
      view === 'range' && scene ? this.#scene.view(answer, scene, moment) : this.#arc.view(answer, moment),
      aimed?.chosen.blocked ? this.#blockedView(aimed) : nothing,
      this.#playback.view(),
      this.workspace.ghost.view(),
      view === 'range' ? this.#aftermathView(aimed) : nothing,
      view === 'chart' ? this.#above.view(aimed, moment) : nothing,
    ];
  }

  table(answer: ProjectileAnswer): TableData {
    const { aimed } = answer;
    return aimed?.aftermath ? aftermathTable(aimed.aftermath, aimed) : this.#table.data(answer);
  }

  tools(answer: ProjectileAnswer): unknown {
    const { workspace } = this;
    return [
      workspace.section(MISS, () => this.#miss.view(answer)),
      workspace.starter?.keys.includes('jumpHeight')
        ? nothing
        : workspace.section(JUMP, () => jumpTool(workspace, answer)),
    ];
  }

  guide(): unknown {
    return projectileGuide();
  }

  report(answer: ProjectileAnswer): Stat[] {
    const isMissOpen = this.workspace.sections.open.includes(MISS.id);
    const isJumpOpen = this.workspace.sections.open.includes(JUMP.id);
    return [
      ...this.#shotReport(answer),
      ...(isJumpOpen ? jumpReport(this.workspace, answer) : []),
      ...(isMissOpen ? this.#miss.report(answer) : []),
    ];
  }

  #shotReport({ aimed, unreachable, engine, reach, scene }: ProjectileAnswer): Stat[] {
    if (!aimed) return [['Out of reach', unreachable?.message ?? '']];
    const [label, value, unit] = mainFigure(aimed);
    const lines: Stat[] = [[label, withUnit(value, unit)], ...shotStats(aimed)];
    if (scene) lines.push(['Obstacles', stopText(aimed)]);
    if (aimed.aftermath) lines.push(...aftermathStats(aimed.aftermath, aimed));
    if (reach?.maxRange !== undefined)
      lines.push([
        'Max range',
        `${fixedDown(reach.maxRange)} ${engine.unit} at ${fixed(reach.bestPitch ?? 0)}°`,
      ]);
    if (aimed.textbook) lines.push(['Textbook aim', textbookMissText(aimed.textbook.shot, engine.unit)]);
    return [...lines, ...warningStats(aimed.warnings)];
  }

  #aftermathView(aimed: Aimed | undefined): View {
    if (!aimed?.aftermath) return nothing;
    const { aftermath } = aimed;
    const estimate = aftermath.options?.contact === 'ball' ? ' A ball’s path is an estimate.' : '';
    return html`<div id="aftermath">${stats(aftermathStats(aftermath, aimed))}
      <div class="row">${blastPicker(this.workspace)}<p class="hint">${blastText(aftermath, aimed)}.${estimate}</p></div></div>`;
  }

  #arcPicker(aimed: Aimed): View {
    const options = arcChoices(aimed);
    const field = this.workspace.calculation.field('arc');
    const chosen = options.find(({ flight }) => flight === aimed.chosen)?.key ?? field.value;
    return segmented('Arc', options, chosen, (arc) => field.set(arc), field.locked);
  }

  #unreachableView({ field: name, message }: LabError, suggestion: number | undefined): TemplateResult {
    const key = keysOf(rows).find((candidate) => candidate === name);
    const field = key && this.workspace.calculation.field(key);
    const fix =
      suggestion === undefined || !field || field.locked
        ? nothing
        : button(`Set ${field.row.label} to ${withUnit(field.words(suggestion, 6), field.row.unit)}`, () =>
            field.take(suggestion),
          );
    return html`<p class="notice" id="unreachable" role="status">${message}${fix}</p>`;
  }

  #blockedView(aimed: Aimed): TemplateResult {
    const { document } = this.workspace;
    const { lob, engine } = aimed;
    const arc = arcChoices(aimed).find(({ flight }) => !flight.blocked)?.key;
    const gaveUp = lob?.ok === false && lob.error.code !== 'unreachable';
    let offer: unknown = gaveUp
      ? ' The search for a clear arc gave up, so there may still be one.'
      : ' No arc is clear.';
    if (arc) {
      offer = button(`Use the clear ${arc} arc`, () => document.edit({ arc }), document.isLocked('arc'));
    } else if (lob?.ok) {
      const apex = Number(lob.apex.toPrecision(12));
      offer = button(
        `Lob it with a ${short(apex)} ${engine.unit} peak`,
        () => document.edit({ mode: 'apex', apex }),
        document.isLocked('mode') || document.isLocked('apex'),
      );
    }
    return html`<p class="notice" id="blocked">${stopText(aimed)}${offer}</p>`;
  }
}
