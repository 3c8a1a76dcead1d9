import { html, nothing, render, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import { type EngineKey, engines } from '../../core/engines.js';
import type { Lab } from '../../core/lab.js';
import { faultText } from '../../project/check.js';
import { caught, ProjectFault } from '../../project/fault.js';
import { fightKind } from '../../project/items/arsenal.js';
import { kindOf, type Project } from '../../project/project.js';
import type { ReadProject } from '../../project/read.js';
import { countsTicks, SOURCE_LISTS, type Source, type SourceList } from '../../project/source.js';
import { type Finding, isLikely } from '../../sources/discovery.js';
import { type FightUnits, type Location, SourceDraft } from '../../sources/draft.js';
import { rereadSources } from '../../sources/read.js';
import { capitalised, exact, listInWords } from '../../text/format.js';
import { readValue } from '../../text/value-codec.js';
import { inputValue } from '../../ui/form/input-value.js';
import { button, option, warningList } from '../../ui/parts.js';
import type { FileCache } from './file-cache.js';
import { MappingFields } from './mapping-fields.js';

export interface MappingJob {
  lab: Lab;
  files: FileCache;
  /** The likeliest first. */
  findings: readonly Finding[];
  drafts: readonly SourceDraft[];
  engine: EngineKey;
  /** A project that has items of its own changes its engine in the form, where they can be seen to convert. */
  isNew: boolean;
  /** The project that the sources join. */
  projectFor(engine: EngineKey, sources: readonly Source[]): Project;
  finish(read: ReadProject): void;
}

const placeText = ({ files, at }: Location): string => (at ? `${files}, at ${at}` : files);

/** Asks what a game's files hold. It changes nothing until every question has an answer and the user agrees. */
export class MappingDialog {
  readonly #pages: MappingFields[] = [];
  #page = 0;
  #engine: EngineKey;
  #tickRate: string;

  constructor(
    private readonly dialog: HTMLDialogElement,
    private readonly job: MappingJob,
  ) {
    this.#engine = job.engine;
    const { tickRate } = job.projectFor(job.engine, []).fight;
    this.#tickRate = tickRate === undefined ? '' : exact(tickRate);
    for (const draft of job.drafts) this.#addPage(draft);
  }

  open(): void {
    this.#show();
    this.dialog.addEventListener('close', () => this.dialog.open || render(nothing, this.dialog), {
      once: true,
    });
    this.dialog.showModal();
    this.dialog.scrollTop = 0;
  }

  get #units(): FightUnits {
    const read = readValue(fightKind.rows.tickRate, this.#tickRate);
    return { engine: this.#engine, tickRate: read.ok ? read.value : undefined };
  }

  get #sources(): Source[] {
    return this.#pages.map(({ draft }) => draft.source(this.#units));
  }

  #addPage(draft: SourceDraft): void {
    this.#page =
      this.#pages.push(
        new MappingFields(
          draft,
          () => this.#units,
          () => this.#show(),
        ),
      ) - 1;
  }

  async #relocate(draft: SourceDraft, changes: Partial<Location>): Promise<void> {
    draft.relocate(changes);
    await this.job.files.survey(draft, true);
    this.#show();
  }

  /** The findings that no source reads yet. */
  get #unused(): Finding[] {
    const used = this.#pages.map(({ draft }) => placeText(draft.location));
    return this.job.findings.filter((finding) => !used.includes(placeText(finding)));
  }

  #addSource(): void {
    const draft = new SourceDraft(
      this.#unused[0] ?? { as: 'enemies', files: this.#pages[0]?.draft.location.files ?? '' },
    );
    this.#addPage(draft);
    void this.#relocate(draft, {});
  }

  /** The project with these sources, or why there is none yet. */
  #outcome(): ReadProject | { waiting: string } | { problem: string } {
    const [{ lab, files, projectFor }, units, sources] = [this.job, this.#units, this.#sources];
    const unreadable = this.#pages.find(({ draft }) => draft.problem);
    if (unreadable) return { problem: unreadable.draft.problem ?? '' };
    const needsTickRate = countsTicks(sources) && units.tickRate === undefined;
    const counts = this.#pages.map(({ draft }) => draft.openQuestions(units));
    const count = counts.reduce((sum, each) => sum + each, Number(needsTickRate));
    const elsewhere =
      counts[this.#page] || needsTickRate ? undefined : this.#pages[counts.findIndex(Boolean)];
    if (count > 0)
      return {
        waiting: `${count === 1 ? '1 question is' : `${count} questions are`} still open${elsewhere ? `, about ${elsewhere.draft.location.files}` : ''}.`,
      };
    const before = projectFor(units.engine, sources);
    const project = countsTicks(sources)
      ? { ...before, fight: { ...before.fight, tickRate: units.tickRate } }
      : before;
    const read = caught(() => rereadSources(lab, project, files, { sources }));
    return read instanceof ProjectFault
      ? { problem: read.path.length > 0 ? read.reason : faultText(read, undefined) }
      : read;
  }

  #sourcesView(): unknown {
    const show = (page: number): void => {
      this.#page = page;
      this.#show();
    };
    const remove = (): void => {
      this.#pages.splice(this.#page, 1);
      show(Math.max(0, this.#page - 1));
    };
    const tabs = this.#pages.map(
      ({ draft: { location } }, page) =>
        html`<button type="button" aria-pressed=${page === this.#page} @click=${() => show(page)}>${capitalised(location.as)}: ${location.files}</button>`,
    );
    const others = listInWords(this.#unused.filter(isLikely).map(({ as, files }) => `${as} in ${files}`));
    return html`<div class="sources" role="group" aria-label="Sources">${tabs}${button('Add a source', () => this.#addSource())}
      ${this.#pages.length > Number(this.job.isNew) ? button('Remove this source', remove) : nothing}</div>
      ${others ? html`<p class="hint" id="other-findings">There also seem to be ${others}. They are read only if you add a source for them.</p>` : nothing}`;
  }

  #locationView(draft: SourceDraft): TemplateResult {
    const { as, files, at = '' } = draft.location;
    const { findings, isNew } = this.job;
    const move = (changes: (text: string) => Partial<Location>) => (event: Event) =>
      void this.#relocate(draft, changes(inputValue(event)));
    const toFiles = (text: string): Partial<Location> => {
      const found = findings.find((finding) => finding.files === text.trim());
      return found ? { as: found.as, files: found.files, at: found.at } : { files: text.trim() };
    };
    const chooseEngine = (event: Event): void => {
      this.#engine = inputValue(event) as EngineKey;
      this.#show();
    };
    const places = draft.places.includes(at) ? draft.places : [at, ...draft.places];
    const names = draft.records.map((record) => draft.nameOf(record));
    return html`<div class="location">
        <label class="wide">Files <input type="text" list="found-files" spellcheck="false" .value=${files} @change=${move(toFiles)}></label>
        <datalist id="found-files">${[...new Set(findings.map((finding) => finding.files))].map((each) => html`<option value=${each}></option>`)}</datalist>
        ${places.length > 1 ? html`<label>Items at <select @change=${move((text) => ({ at: text || undefined }))}>${places.map((place) => option(place, place || 'The top', place === at))}</select></label>` : nothing}
        <label>They are <select @change=${move((text) => ({ as: text as SourceList }))}>${SOURCE_LISTS.map((list) => option(list, capitalised(list), list === as))}</select></label>
        ${isNew ? html`<label class="wide">Engine <select @change=${chooseEngine}>${engines.map(({ key, label, unit }) => option(key, `${label}, in ${unit}`, key === this.#engine))}</select></label>` : nothing}
      </div>
      ${draft.problem ? nothing : html`<p id="found-items">${names.length > 0 ? `It has ${listInWords(names)}. Check what each field is read as.` : `No ${kindOf(as).noun} was found here.`}</p>`}`;
  }

  #tickView(): unknown {
    if (!countsTicks(this.#sources)) return nothing;
    const read = readValue(fightKind.rows.tickRate, this.#tickRate);
    const type = (event: Event): void => {
      this.#tickRate = inputValue(event);
      this.#show();
    };
    return html`<fieldset class="question ${this.#units.tickRate === undefined ? 'open' : ''}"><legend>How long is a tick?</legend>
      <label class="value">The game runs <input type="text" size="5" inputmode="decimal" aria-invalid=${!read.ok} .value=${live(this.#tickRate)} @input=${type}> ticks a second</label>
      ${read.ok ? nothing : html`<p class="problem">${read.reason}</p>`}</fieldset>`;
  }

  #show(): void {
    const page = this.#pages[this.#page];
    const outcome = this.#outcome();
    const read = 'project' in outcome ? outcome : undefined;
    const finish = (): void => {
      this.dialog.close();
      if (read) this.job.finish(read);
    };
    const counts = SOURCE_LISTS.flatMap((list) => {
      const count = read?.project.sourceItems.filter((each) => each.list === list && !each.problem).length;
      return count ? `${count} ${count === 1 ? kindOf(list).noun : list}` : [];
    });
    const status =
      'waiting' in outcome
        ? outcome.waiting
        : 'problem' in outcome
          ? outcome.problem
          : `${listInWords(counts) || 'Nothing'} will be read.`;
    render(
      html`<div class="actions"><h2 id="mapping-title">Game data</h2></div>${this.#sourcesView()}
        ${page ? keyed(page, html`${this.#locationView(page.draft)}${page.draft.problem ? nothing : page.view()}`) : nothing}
        ${this.#tickView()}${warningList([...(page?.draft.gaps ?? []), ...(read?.warnings ?? [])])}
        <div class="actions closing"><p id="mapping-status" role="status" class=${'problem' in outcome ? 'problem' : ''}>${status}</p>
          ${button('Cancel', () => this.dialog.close())}<button type="button" class="primary" ?disabled=${!read} @click=${finish}>Use this data</button></div>`,
      this.dialog,
    );
  }
}
