import type { ReactiveController, ReactiveElement } from 'lit';
import type { PageLab } from '../../core/lab.js';
import type { Key } from '../../core/row.js';
import type { Calculation } from '../../document/calculation.js';
import type { CalculatorDocument } from '../../document/calculator-document.js';
import type { CommonValues, Section, Starter } from '../../document/descriptor.js';
import type { Problem } from '../../document/field.js';
import { starterSection } from '../../document/tool-sections.js';
import type { Address } from '../../project/address.js';
import type { OpenProject } from '../../project/open-project.js';
import { copyText } from '../clipboard.js';
import { fieldView } from '../form/fields.js';
import { Sections } from '../form/sections.js';
import type { Host } from '../host.js';
import { Selection } from '../selection.js';
import type { Surroundings } from '../surroundings.js';
import type { View } from '../view.js';
import { Ghost } from './ghost.js';
import type { Settings } from './settings.js';

export const STATUS_MILLISECONDS = 4000;

/** What a calculator's views work with: its calculation, and the state of the page around it. */
export class Workspace<Values extends CommonValues, Answer> implements Host {
  readonly lab: PageLab;
  readonly document: CalculatorDocument<Values>;
  readonly selection = new Selection(() => this.requestUpdate());
  readonly project: OpenProject;
  readonly sections: Sections;
  readonly ghost: Ghost<Values, Answer>;
  /** Called before an invalid field is focused, so that a view can show the item that holds it. */
  onReveal?: (address: Address) => void;
  status = '';
  #statusTimer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly element: ReactiveElement,
    readonly surroundings: Surroundings,
    readonly settings: Settings,
    readonly calculation: Calculation<Values, Answer>,
    readonly isOnPage: boolean,
  ) {
    this.lab = calculation.lab;
    this.document = calculation.document;
    this.project = calculation.document.project;
    this.sections = new Sections(this.project, calculation.descriptor.name);
    this.ghost = new Ghost(calculation);
  }

  /** The starter that is running in this tab. An embed has none. */
  get starter(): Starter<Values, Answer> | undefined {
    const { open } = this.sections;
    const starters = this.isOnPage ? this.calculation.descriptor.starters : undefined;
    return starters?.find((starter) => open.includes(starterSection(starter)));
  }

  addController(controller: ReactiveController): void {
    this.element.addController(controller);
  }

  requestUpdate(): void {
    this.element.requestUpdate();
  }

  fields(...keys: readonly Key<Values>[]): View[] {
    return keys.map((key) => fieldView(this, this.calculation.field(key)));
  }

  section(section: Section<Key<Values>>, content: () => unknown): View {
    return this.sections.view(
      section,
      section.keys.map((key) => this.calculation.field(key)),
      content,
    );
  }

  /** Opens a section, scrolls to it and focuses its title. */
  async goToSection(id: string, block: ScrollLogicalPosition = 'nearest'): Promise<void> {
    this.sections.show(id);
    await this.element.updateComplete;
    const section = this.element.renderRoot.querySelector(`[data-section="${id}"]`);
    section?.scrollIntoView({ block });
    section?.querySelector('summary')?.focus({ preventScroll: true });
  }

  /** Shows a short confirmation, which screen readers also speak. */
  announce(message: string): void {
    clearTimeout(this.#statusTimer);
    this.status = message;
    if (message) this.#statusTimer = setTimeout(() => this.announce(''), STATUS_MILLISECONDS);
    this.requestUpdate();
  }

  async reveal({ address }: Pick<Problem, 'address'>): Promise<void> {
    this.selection.select(address);
    this.onReveal?.(address);
    await this.element.updateComplete;
    this.element.renderRoot
      .querySelector<HTMLElement>(`[aria-invalid="true"][data-key="${address[0]}"]`)
      ?.focus();
  }

  mayExport(what: string): boolean {
    this.document.preview();
    const [problem] = this.calculation.problems;
    if (!problem) return true;
    this.announce(`${what} would be out of date. Fix this first: ${problem.message}`);
    void this.reveal(problem);
    return false;
  }

  async copy(what: string, text: () => string): Promise<void> {
    if (!this.mayExport(what)) return;
    const copied = await copyText(text(), this.element.renderRoot);
    this.announce(copied ? `${what} copied.` : 'The browser did not allow copying.');
  }
}
