import type { Calculation } from '../document/calculation.js';
import type { CommonValues } from '../document/descriptor.js';

type WithEngine = Calculation<CommonValues & { engine?: unknown }, unknown>;

/**
 * Keeps the tabs on one engine. Tabs that a link opens on different engines stay so until the next choice, so that
 * the link shows the figures that it was made with.
 */
export class SharedEngine {
  readonly #known = new Map<WithEngine, unknown>();

  constructor(calculations: readonly Calculation<CommonValues, unknown>[]) {
    for (const calculation of calculations)
      if ('engine' in calculation.descriptor.rows) this.#known.set(calculation as WithEngine, undefined);
    this.accept();
  }

  /** Takes each tab's engine as it stands. */
  accept(): void {
    for (const calculation of this.#known.keys())
      this.#known.set(calculation, calculation.document.values.engine);
  }

  /** If one tab's engine has changed, chooses it in the others, which convert their values. */
  follow(): void {
    const [leader] = [...this.#known].find(([{ document }, known]) => document.values.engine !== known) ?? [];
    if (!leader) return;
    const { engine } = leader.document.values;
    for (const calculation of this.#known.keys())
      if (calculation.document.values.engine !== engine) calculation.field('engine').take(engine);
    this.accept();
  }
}
