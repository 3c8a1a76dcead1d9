import { html, nothing, render, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { attributesOf } from '../document/attributes.js';
import type { Calculation } from '../document/calculation.js';
import type { CommonValues } from '../document/descriptor.js';
import { writeLink } from '../document/link.js';
import { sourcedListOf } from '../project/source.js';
import { chosenItem } from '../project/state.js';
import { kebab } from '../text/format.js';
import { LONGEST_VALUE_TEXT } from '../text/value-codec.js';
import { copyText } from '../ui/clipboard.js';
import { PANELS, type Panel } from '../ui/element/settings.js';

const PANEL_LABELS: Record<Panel, string> = {
  answer: 'Answer',
  inputs: 'Inputs',
  chart: 'Picture',
  views: 'Its controls',
  table: 'Table',
  tools: 'Tools',
};

const escaped = (text: string): string =>
  text.replace(/[&"<>]/g, (mark) => `&${{ '&': 'amp', '"': 'quot', '<': 'lt', '>': 'gt' }[mark]};`);

/** Without a text, the project is too large for this kind of snippet. */
type Snippet = [name: string, label: string, text: string | undefined];

/** The three ways to embed a calculator, with a choice of its panels and locks, and a preview. */
export class EmbedDialog {
  readonly #panels = new Set<string>(PANELS);
  readonly #locks = new Set<string>();
  readonly #attributes: [string, string][];
  readonly #fragment: string | undefined;
  readonly #preview: HTMLElement;

  constructor(
    private readonly dialog: HTMLDialogElement,
    private readonly calculation: Calculation<CommonValues, unknown>,
    private readonly file = 'hitlab.json',
  ) {
    this.#attributes = attributesOf(calculation);
    this.#preview = document.createElement(`hitlab-${calculation.descriptor.name}`);
    // The preview is given values rather than their text, which has a limit.
    Object.assign(this.#preview, calculation.document.values);
    const {
      descriptor,
      document: { project },
    } = calculation;
    const { name, binding } = descriptor;
    // A frame gets only what its tab shows, so that embedding one shot doesn't publish the whole arsenal.
    const state = {
      ...(binding?.excerpt(project.state) ?? project.state),
      views: { [name]: project.state.views[name] },
    };
    this.#fragment = writeLink({
      state,
      sections: project.sections.filter((id) => id.startsWith(`${name}.`)),
    });
  }

  open(): void {
    this.#show();
    this.dialog.addEventListener('close', () => this.dialog.open || render(nothing, this.dialog), {
      once: true,
    });
    this.dialog.showModal();
  }

  get #settings(): [string, string][] {
    const panels = this.#panels.size < PANELS.length ? PANELS.filter((panel) => this.#panels.has(panel)) : [];
    const lock = this.#locks.has('all') ? ['all'] : [...this.#locks];
    return Object.entries({ panels: panels.join(' '), lock: lock.join(' ') });
  }

  /** The attributes that show the same item and view from the project's file. */
  get #fileAttributes(): [string, string][] {
    const { descriptor, document } = this.calculation;
    const { name, binding } = descriptor;
    const { state } = document.project;
    const shown = [
      ...Object.keys(state.views[name] ?? {}).map(kebab),
      ...(state.chosen.enemies ? ['enemy'] : []),
    ];
    const item: [string, string][] = binding ? [['item', chosenItem(state, binding.list).name]] : [];
    return [
      ['src', this.file],
      ...item,
      ...this.#attributes.filter(([attribute]) => shown.includes(attribute)),
    ];
  }

  get #snippets(): Snippet[] {
    const settings = this.#settings.filter(([, text]) => text);
    const tag = this.#preview.localName;
    const markup = (attributes: [string, string][]): string =>
      `<script src="${escaped(new URL('hitlab.js', location.href).href)}"></script>\n<${tag} ${[...settings, ...attributes].map(([name, text]) => `${name}="${escaped(text)}"`).join(' ')}></${tag}>`;
    const fits = this.#attributes.every(([, text]) => text.length <= LONGEST_VALUE_TEXT);
    const search = ['?embed', ...settings.map(([name, text]) => `${name}=${text.replaceAll(' ', ',')}`)].join(
      '&',
    );
    const frame =
      this.#fragment && Object.assign(new URL(location.href), { search, hash: this.#fragment }).href;
    const { descriptor, document } = this.calculation;
    const readsGameFiles = sourcedListOf(
      document.project.state.project.sources,
      descriptor.binding?.list ?? '',
    );
    const snippets: Snippet[] = [
      ['script', 'Script and element, with today’s values', fits ? markup(this.#attributes) : undefined],
      [
        'file',
        `Script and element that follow ${this.file}, once it is saved beside your page`,
        markup(this.#fileAttributes),
      ],
      [
        'iframe',
        'Iframe, where scripts are not allowed',
        frame &&
          `<iframe src="${escaped(frame)}" title="Hitlab" width="100%" height="720" frameborder="0" allow="clipboard-write"></iframe>`,
      ],
    ];
    // An element can't open the game's files, so it can't follow a project that reads them.
    return snippets.filter(([name]) => name !== 'file' || !readsGameFiles);
  }

  #checkbox(chosen: Set<string>, name: string, label: string, disabled: boolean): TemplateResult {
    const toggle = (): void => {
      if (!chosen.delete(name)) chosen.add(name);
      this.#show();
    };
    return html`<label><input type="checkbox" .checked=${live(chosen.has(name) || chosen.has('all'))} ?disabled=${disabled} @change=${toggle}>${label}</label>`;
  }

  #choicesView(): TemplateResult {
    const { calculation } = this;
    const [panels, locks] = [this.#panels, this.#locks];
    const { call, sections } = calculation.descriptor;
    const basics = call.keys
      .map((key) => calculation.field(key))
      .filter(
        ({ hidden, row }) => !hidden && !sections.some(({ keys }) => keys.some((key) => key === row.key)),
      );
    // With no panel named, an element shows them all.
    const isLast = (panel: Panel): boolean =>
      panel !== 'views' &&
      panels.has(panel) &&
      [...panels].every((each) => each === panel || each === 'views');
    return html`<fieldset><legend>Show</legend>${PANELS.map((panel) => this.#checkbox(panels, panel, PANEL_LABELS[panel], isLast(panel)))}</fieldset>
      <fieldset><legend>Lock</legend>${this.#checkbox(locks, 'all', 'Every input', false)}
        ${basics.map(({ row }) => this.#checkbox(locks, kebab(row.key), row.label, locks.has('all')))}</fieldset>`;
  }

  #show(status = ''): void {
    const { dialog } = this;
    for (const [name, text] of this.#settings) this.#preview.setAttribute(name, text);
    const copy = async (name: string, text: string): Promise<void> =>
      this.#show(
        (await copyText(text, dialog))
          ? `The ${name} snippet is copied.`
          : 'The browser did not allow copying.',
      );
    const snippets = this.#snippets.map(([name, label, text]) =>
      text === undefined
        ? html`<p>${label}: this list is too long for it.</p>`
        : html`<div class="actions"><label for="${name}-snippet">${label}</label>
          <button type="button" @click=${() => copy(name, text)}>Copy ${name === 'file' ? 'for the file' : name}</button></div>
        <textarea id="${name}-snippet" readonly rows="2" .value=${text}></textarea>`,
    );
    const isLocal = location.protocol === 'file:' || ['localhost', '127.0.0.1'].includes(location.hostname);
    render(
      html`<div class="actions"><h2 id="embed-title">Embed this calculator</h2><span role="status">${status}</span>
          <button type="button" @click=${() => dialog.close()}>Close</button></div>
        ${this.#choicesView()}${snippets}
        ${isLocal ? html`<p>These addresses only work on this computer. Host the page, and copy them from there.</p>` : nothing}
        <p><b>Preview.</b> What you change in it stays out of the snippets.</p>
        <div id="embed-preview" role="group" aria-label="Preview" tabindex="0">${this.#preview}</div>`,
      dialog,
    );
  }
}
