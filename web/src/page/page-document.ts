import { rowList } from '../core/row.js';
import type { CommonValues } from '../document/descriptor.js';
import { restoredValues, storedValues } from '../document/stored.js';
import { readLink, writeLink } from '../text/link.js';
import { CalculatorElement } from '../ui/element/calculator-element.js';
import type { Workspace } from '../ui/element/workspace.js';
import { lend, withLenders } from './borrowed.js';
import type { Tabs } from './tabs.js';

type AnyElement = CalculatorElement<CommonValues, unknown>;
type AnyWorkspace = Workspace<CommonValues, unknown>;

/** The page's calculators together, as a link holds them. */
export class PageDocument {
  readonly elements: AnyElement[];
  readonly workspaces = new Map<string, AnyWorkspace>();

  /** Once WebAssembly has started. */
  constructor(private readonly tabs: Tabs) {
    this.elements = [...document.querySelectorAll('[role="tabpanel"] > *')].filter(
      (element): element is AnyElement => element instanceof CalculatorElement,
    );
    for (const { workspace } of this.elements)
      if (workspace) this.workspaces.set(workspace.calculation.descriptor.name, workspace);
  }

  get current(): AnyWorkspace | undefined {
    return this.workspaces.get(this.tabs.current);
  }

  get calculations(): AnyWorkspace['calculation'][] {
    return [...this.workspaces.values()].map(({ calculation }) => calculation);
  }

  fragment(only?: string): string {
    const included = [...this.workspaces].filter(([name]) => name === (only ?? name));
    return writeLink({
      tab: this.tabs.current,
      values: Object.fromEntries(
        included.map(([name, { calculation }]) => [name, storedValues(calculation)]),
      ),
      open: included.flatMap(([name, { sections }]) => sections.open.map((id) => `${name}.${id}`)),
    });
  }

  /** Returns what could not be read. The link that the page starts with is nothing to undo. */
  open(fragment: string, isFirst: boolean): string[] {
    const tables = new Map(
      [...this.workspaces].map(([name, { calculation }]) => [name, rowList(calculation.descriptor.rows)]),
    );
    const { tab, values: given, open = [], problems } = readLink(fragment, tables);
    const values = withLenders(this.calculations, given);
    // A tab that the link says nothing of starts on the engine of the one that it is for.
    const engine: unknown = Reflect.get(values[tab ?? ''] ?? {}, 'engine');
    for (const [name, { calculation, document, sections }] of this.workspaces) {
      const restored = restoredValues(calculation, values[name] ?? { engine });
      if (isFirst) document.impose(restored);
      else document.replace(restored, 'outside');
      sections.open = open.flatMap((entry) =>
        entry.startsWith(`${name}.`) ? entry.slice(name.length + 1) : [],
      );
    }
    lend(this.calculations);
    this.tabs.show(tab);
    return problems;
  }
}
