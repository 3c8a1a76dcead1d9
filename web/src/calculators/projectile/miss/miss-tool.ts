import { html, nothing, type TemplateResult } from 'lit';
import { engineOf } from '../../../core/engines.js';
import type { Result } from '../../../core/result.js';
import { sameValue } from '../../../core/row.js';
import type { AimInput, FlightFit } from '../../../core/types.js';
import type { SheetSource } from '../../../sheets/decode.js';
import type { Clock } from '../../../text/clock.js';
import type { Workspace } from '../../../ui/element/workspace.js';
import { bytesOf, dropZone } from '../../../ui/panels/drop-zone.js';
import { button, type Stat, stats, warningList, warningStats } from '../../../ui/parts.js';
import type { View } from '../../../ui/view.js';
import type { ProjectileAnswer } from '../answer.js';
import type { ProjectileValues } from '../values.js';
import { type Diagnosis, diagnose, flightSettingsOf } from './diagnosis.js';
import { changeText, errorStats, lineCountText, verdictText } from './findings.js';
import { LogPicture } from './log-picture.js';
import { type FlightLog, type FlightLogOptions, readFlightLog } from './read-flight-log.js';
import { RECORDED_SECONDS, recorderFor } from './recorder.js';

/** A fit takes several frames, so it waits for a pause in typing, and for a drag to end. */
const PAUSE_MILLISECONDS = 200;

/** What the user gave. `name` stands for a log that the text area doesn't show. */
interface GivenLog {
  name?: string;
  source: Result<{ content: SheetSource }>;
  read?: { options: FlightLogOptions; log: Result<FlightLog> };
  diagnosis?: Diagnosis;
}

/** Gives a recorder, takes its log, and says which settings the game really has. */
export class MissTool {
  readonly #picture: LogPicture;
  #text = '';
  #given?: GivenLog;
  #latestFile?: File;
  #pause?: ReturnType<typeof setTimeout>;

  constructor(private readonly workspace: Workspace<ProjectileValues, ProjectileAnswer>) {
    this.#picture = new LogPicture(workspace);
  }

  view({ input, clock }: ProjectileAnswer): TemplateResult {
    const zone = dropZone(this.workspace, {
      id: 'log-file',
      label: 'Flight log',
      placeholder: 'Paste the console as it is, or drop a log or a CSV file with t, x, y and z.',
      text: this.#text,
      actions: button('Clear', () => this.#give(undefined), !this.#given && !this.#text),
      take: (source) => void this.#take(source),
      type: (text, isPaste) => this.#type(text, isPaste),
    });
    return html`${this.#recorderView(input)}<p><b>2.</b> Give Hitlab what it printed.</p>${zone}${this.#outcomeView(input, clock)}`;
  }

  report({ input, clock }: ProjectileAnswer): Stat[] {
    const outcome = this.#outcome(input);
    if (!outcome?.ok) return [];
    const { fit, log, settings } = outcome;
    if (!fit.ok) return [['Recorded flight', fit.error.message]];
    const engine = engineOf(settings);
    const sentences = [
      verdictText(fit, log, engine, clock),
      ...fit.changes.map((change) => changeText(change, engine, clock)),
    ];
    return [
      ['Recorded flight', sentences.join(' ')],
      ...errorStats(fit, engine),
      ...warningStats([...log.warnings, ...fit.warnings]),
    ];
  }

  #recorderView(input: AimInput): TemplateResult {
    const { source, isNative } = recorderFor(input);
    const { unit, key } = engineOf(input);
    const advice =
      key === 'ideal'
        ? 'Choose your Engine in the form to get it in that engine’s own calls.'
        : `Write it in your engine’s own calls, with the velocity in ${unit}/s.`;
    return html`<p><b>1.</b> Add this to your game, and fire one shot into open air. It logs ${RECORDED_SECONDS} seconds.
        ${isNative ? nothing : advice}</p>
      <pre class="scroll" id="recorder" role="group" aria-label="Recorder" tabindex="0">${source}</pre>
      <div class="row">${button('Copy recorder', () => void this.workspace.copy('Recorder', () => source))}</div>`;
  }

  #give(given: GivenLog | undefined, text = ''): void {
    clearTimeout(this.#pause);
    [this.#given, this.#text, this.#latestFile, this.#pause] = [given, text, undefined, undefined];
    this.workspace.requestUpdate();
  }

  #type(content: string, isPaste: boolean): void {
    const take = (): void =>
      this.#give(content.trim() ? { source: { ok: true, content } } : undefined, content);
    this.#give(this.#given, content);
    this.#pause = setTimeout(take, isPaste ? 0 : PAUSE_MILLISECONDS);
  }

  async #take(source: string | File): Promise<void> {
    if (typeof source === 'string')
      return this.#give({ name: 'Long paste', source: { ok: true, content: source } });
    this.#latestFile = source;
    const bytes = await bytesOf(source, 'log');
    if (this.#latestFile === source) this.#give({ name: source.name, source: bytes });
  }

  #outcome(input: AimInput): Result<Diagnosis> | undefined {
    const given = this.#given;
    if (!given?.source.ok) return given?.source.ok === false ? given.source : undefined;
    const { lab, document } = this.workspace;
    if (document.isPointing && given.diagnosis) return { ok: true, ...given.diagnosis };
    const settings = flightSettingsOf(input);
    const options = { engine: input.engine, tickRate: input.tickRate ?? engineOf(input).tickRate };
    if (!given.read || !sameValue(given.read.options, options))
      given.read = { options, log: readFlightLog(given.source.content, options) };
    const { log } = given.read;
    if (!log.ok) return log;
    if (!given.diagnosis || !sameValue(given.diagnosis.settings, settings))
      given.diagnosis = diagnose(lab, settings, log);
    return { ok: true, ...given.diagnosis };
  }

  #outcomeView(input: AimInput, clock: Clock): View {
    const outcome = this.#outcome(input);
    if (!outcome) return nothing;
    const name = this.#given?.name ? `${this.#given.name}: ` : '';
    if (!outcome.ok)
      return html`<p class="notice error" id="log-problem" role="alert">${name}${outcome.error.message}</p>`;
    const { fit, log, settings } = outcome;
    const isStale = this.#pause !== undefined || !sameValue(settings, flightSettingsOf(input));
    const summary = fit.ok
      ? verdictText(fit, log, engineOf(settings), clock)
      : clock.reworded(fit.error.message);
    return html`<p class="hint" id="log-count">${name}${lineCountText(log)}</p>
      <div class="diagnosis ${isStale ? 'stale' : ''}">
        <div class="findings">
          ${fit.ok ? this.#findingsView(outcome, fit, summary, clock) : html`<p class="notice error" id="verdict" role="status">${summary}</p>`}
          ${warningList([...log.warnings, ...(fit.ok ? fit.warnings.map((each) => clock.rewordedIn(each)) : [])])}
        </div>
        ${this.#picture.view(outcome, summary)}
      </div>`;
  }

  #findingsView({ settings }: Diagnosis, fit: FlightFit, verdict: string, clock: Clock): TemplateResult {
    const { document, calculation } = this.workspace;
    const engine = engineOf(settings);
    const { changes } = fit;
    const apply = (): void => {
      document.edit(Object.fromEntries(changes.map(({ field }) => [field, Reflect.get(fit.input, field)])));
      this.workspace.announce('The fitted settings are in the form. Undo takes them back.');
    };
    const isBarred =
      changes.some(({ field }) => document.isLocked(field)) ||
      calculation.failure !== undefined ||
      this.#pause !== undefined;
    const differences = html`<ul id="differences">${changes.map((change) => html`<li><b>${changeText(change, engine, clock)}</b></li>`)}</ul>
      <div class="row"><button type="button" class="primary" ?disabled=${isBarred} @click=${apply}>Use the fitted settings</button></div>`;
    return html`<p id="verdict" role="status">${changes.length > 0 ? verdict : html`<b>${verdict}</b>`}</p>
      ${changes.length > 0 ? differences : nothing}${stats(errorStats(fit, engine))}`;
  }
}
