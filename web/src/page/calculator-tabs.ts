import { CALCULATORS } from '../calculators/registry.js';
import type { Lab } from '../core/lab.js';
import type { CommonValues } from '../document/descriptor.js';
import { contradictionIn, faultText } from '../project/check.js';
import type { OpenProject } from '../project/open-project.js';
import { LISTS } from '../project/project.js';
import { REVIEW_TAB, withChosen } from '../project/state.js';
import { listInWords } from '../text/format.js';
import type { CalculatorElement } from '../ui/element/calculator-element.js';
import type { Workspace } from '../ui/element/workspace.js';

type AnyWorkspace = Workspace<CommonValues, unknown>;

/** The page's calculators, as the actions that save, link or embed the whole project need them. */
export class CalculatorTabs {
  /** Shows a message while the current tab is no calculator. */
  announceElsewhere?: (message: string) => void;

  constructor(
    private readonly lab: Lab,
    private readonly open: OpenProject,
    private readonly elements: readonly CalculatorElement<CommonValues, unknown>[],
  ) {}

  get current(): AnyWorkspace | undefined {
    return this.#workspaces.find(({ calculation }) => calculation.descriptor.name === this.open.state.tab);
  }

  announce(message: string): void {
    if (this.current) this.current.announce(message);
    else this.announceElsewhere?.(message);
  }

  /** Whether the shown results are up to date. If not, the tab says why and focuses the invalid field. */
  mayExport(what: string): boolean {
    return this.current?.mayExport(what) ?? this.open.state.tab === REVIEW_TAB;
  }

  /** A file whose values contradict each other could not be opened again. If there is such an item, this shows it. */
  isFreeOfContradictions(): boolean {
    const { state } = this.open;
    const fault = contradictionIn(this.lab, state.project);
    const list = LISTS.find((key) => key === fault?.path[0]);
    if (!fault || !list) return true;
    const tab = CALCULATORS.find(({ binding }) => binding.list === list)?.name ?? state.tab;
    this.open.commit({ ...withChosen(state, list, Number(fault.path[1])), tab }, 'navigation');
    this.announce(`Nothing was saved. Fix this first: ${faultText(fault, state.project)}`);
    return false;
  }

  /** A sentence that names the items with invalid text in other tabs. That text is left out of the link or the file. */
  leftOut(holder: 'link' | 'file' | 'review'): string {
    const { project, drafts } = this.open.state;
    const names = drafts.flatMap(({ address: [key, index], problem }) => {
      const list = LISTS.find((each) => each === key);
      if (!problem || (!list && key !== 'fight')) return [];
      return (list && project[list][Number(index)]?.name) || 'The fight';
    });
    const owners = [...new Set(names)];
    if (owners.length === 0) return '';
    return ` ${listInWords(owners)} ${owners.length > 1 ? 'have' : 'has'} an invalid value, which the ${holder} leaves out.`;
  }

  get #workspaces(): AnyWorkspace[] {
    return this.elements.flatMap(({ workspace }) => workspace ?? []);
  }
}
