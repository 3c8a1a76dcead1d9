import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { loadPageLab, type PageLab } from '../../core/lab.js';
import { invalidInput, type Result } from '../../core/result.js';
import { keysOf } from '../../core/row.js';
import { Calculation } from '../../document/calculation.js';
import type { CommonValues, Descriptor } from '../../document/descriptor.js';
import { startingValues } from '../../document/tab.js';
import { type Cause, OpenProject } from '../../project/open-project.js';
import { emptyProject } from '../../project/project.js';
import { stateOf } from '../../project/state.js';
import { Surroundings } from '../surroundings.js';
import { Embedding } from './embedding.js';
import { FocusKeeper } from './focus-keeper.js';
import { Frame } from './frame.js';
import { keepTypingInside, undoByKey } from './keys.js';
import { SETTINGS, Settings } from './settings.js';
import { SteadyLayout } from './steady-layout.js';
import type { ViewsClass } from './views.js';
import { Workspace } from './workspace.js';

/** What Hitlab's own page gives the elements that are its tabs. */
export interface SharedProject {
  project: OpenProject;
  /** In an iframe, the tabs are embeds: Reset goes back to the link's values, and nothing is stored. */
  isFramed: boolean;
}

/** The life cycle of a calculator's element: starting, updating, and telling the host page. */
export class CalculatorElement<Values extends CommonValues, Answer> extends LitElement {
  /** @internal */
  readonly embedding: Embedding<Values>;
  /** @internal Undefined until WebAssembly has started. */
  workspace?: Workspace<Values, Answer>;
  /** @internal Without it, the element holds a project of its own. */
  declare shared?: Promise<SharedProject>;
  readonly #descriptor: Descriptor<Values, Answer>;
  readonly #viewsClass: ViewsClass<Values, Answer>;
  readonly #settings: Settings;
  readonly #surroundings = new Surroundings(this);
  readonly #steady = new SteadyLayout(this, () => Boolean(this.workspace?.document.isPointing));
  #frame?: Frame<Values, Answer>;
  #startFailure?: string;
  #hasWaited = false;
  /** The input and failure that the last event reported. */
  #reported = '';

  constructor(descriptor: Descriptor<Values, Answer>, viewsClass: ViewsClass<Values, Answer>) {
    super();
    this.#descriptor = descriptor;
    this.#viewsClass = viewsClass;
    this.#settings = new Settings(this, keysOf(descriptor.rows), descriptor.call.keys);
    this.embedding = new Embedding(descriptor.rows);
    this.addController(new FocusKeeper(this));
  }

  /** What the API returns for the current inputs; undefined until WebAssembly has started and any `src` has loaded. */
  get result(): Result<object> | undefined {
    this.embedding.flush();
    const { obstacle } = this.embedding;
    if (obstacle) return obstacle === 'loading' ? undefined : invalidInput('src', obstacle.reason);
    return this.workspace?.calculation.result;
  }

  /** Puts every input back to what the host page gave it, or else to its default. */
  reset(): void {
    this.embedding.flush();
    if (!this.workspace) return;
    const { document, project, isOnPage, starter, lab } = this.workspace;
    const { view, language } = document.values;
    const initial = isOnPage ? startingValues(this.#descriptor, project.state) : this.embedding.initial;
    const { binding } = this.#descriptor;
    // Reset in a starter restores the starter's own item. A whole list may hold the user's items too, so it is left
    // alone.
    const [sample] =
      starter && binding && !binding.showsWholeList
        ? starter.state(lab, project.state.project.engine).project[binding.list]
        : [];
    document.replace({ ...initial, ...sample, view, language });
  }

  override attributeChangedCallback(name: string, _old: string | null, text: string | null): void {
    this.embedding.attributeChanged(name, text);
    this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // A property set before the element was defined hides its accessor.
    for (const key of [...keysOf(this.#descriptor.rows), ...SETTINGS].filter((name) =>
      Object.hasOwn(this, name),
    )) {
      const value: unknown = Reflect.get(this, key);
      Reflect.deleteProperty(this, key);
      Reflect.set(this, key, value);
    }
    Promise.all([loadPageLab(), this.shared])
      .then(
        ([lab, shared]) => this.#start(lab, shared),
        (reason: unknown) => {
          this.#startFailure = reason instanceof Error ? reason.message : String(reason);
        },
      )
      .then(() => this.requestUpdate());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.workspace?.announce('');
    this.workspace?.document.preview();
  }

  /** The first answer takes a task of its own, or every element's would add up to one that blocks the page. */
  protected override async scheduleUpdate(): Promise<void> {
    if (this.workspace && !this.#hasWaited) {
      this.#hasWaited = true;
      await new Promise((resolve) => setTimeout(resolve));
      this.#surroundings.observeAgain();
    }
    super.scheduleUpdate();
  }

  /** In a closed tab, the first answer waits until the tab opens. */
  protected override shouldUpdate(): boolean {
    return this.#reported !== '' || !this.closest('[role="tabpanel"][hidden]');
  }

  protected override willUpdate(): void {
    this.embedding.flush();
  }

  protected override updated(): void {
    const calculation = this.workspace?.calculation;
    const { obstacle } = this.embedding;
    if (!calculation || obstacle === 'loading') return;
    const { call } = this.#descriptor;
    const input = JSON.stringify(call.inputOf(calculation.attempted));
    const state = `${input}${obstacle?.reason ?? calculation.failure?.error.message}`;
    if (state === this.#reported) return;
    this.#reported = state;
    const detail = { calculator: call.name, input: JSON.parse(input), result: this.result };
    this.dispatchEvent(new CustomEvent('hitlab-result', { detail, bubbles: true, composed: true }));
  }

  /** Nothing but notices shows until the first answer can, so that the layout doesn't shift. */
  protected override render(): TemplateResult {
    const theme = this.getAttribute('theme');
    const dark = theme === 'dark' || (theme !== 'light' && this.#surroundings.dark);
    const { obstacle } = this.embedding;
    const frame = obstacle ? undefined : this.#frame;
    const notices = [...this.#settings.problems(), ...(frame?.notices() ?? [])];
    if (obstacle && obstacle !== 'loading') notices.push(obstacle.reason);
    if (this.#startFailure !== undefined) {
      notices.push(
        `Hitlab could not start WebAssembly, so it can’t calculate. Use a current browser with WebAssembly switched on; a content security policy must allow 'wasm-unsafe-eval'. (${this.#startFailure})`,
      );
    }
    const { notePointer } = this.#steady;
    return html`<div class="root ${dark ? 'dark' : 'light'}" tabindex="-1" @keydown=${this.#key} @focusin=${this.#focus} @change=${() => this.workspace?.project.endTyping()}
      @pointerdown=${notePointer} @pointermove=${notePointer}>
      <div class="notices">${notices.map((text) => html`<p class="notice error" role="alert">${text}</p>`)}</div>
      ${frame?.view() ?? nothing}</div>`;
  }

  #start(lab: PageLab, shared: SharedProject | undefined): void {
    if (this.workspace) return;
    const project = shared?.project ?? new OpenProject(stateOf(emptyProject(), this.#descriptor.name));
    const calculation = new Calculation(lab, this.#descriptor, project, {
      isLocked: (key) =>
        this.#settings.isLocked(key) || Boolean(this.#descriptor.binding?.isFixed?.(project.state, key)),
      onChange: (cause) => this.#changed(project, cause),
    });
    this.workspace = new Workspace(
      this,
      this.#surroundings,
      this.#settings,
      calculation,
      shared?.isFramed === false,
    );
    this.#frame = new Frame(this.workspace, new this.#viewsClass(this.workspace), this.embedding, () =>
      this.reset(),
    );
    this.embedding.start(calculation, !shared);
  }

  /** The page's other tabs catch up when they are shown. */
  #changed({ state }: OpenProject, cause: Cause): void {
    if (state.tab !== this.#descriptor.name) return;
    this.requestUpdate();
    if (cause === 'user') this.dispatchEvent(new Event('hitlab-input', { bubbles: true, composed: true }));
  }

  #key(event: KeyboardEvent): void {
    if (this.workspace) undoByKey(event, this.workspace.project);
    keepTypingInside(event);
  }

  #focus({ target }: FocusEvent): void {
    const document = this.workspace?.document;
    this.workspace?.project.endTyping();
    if (!document?.previewing || target instanceof HTMLCanvasElement) return;
    document.preview();
    // The stored text is restored at once and selected again, or typing would append to the previewed text.
    this.performUpdate();
    if (target instanceof HTMLInputElement) target.select();
  }
}
