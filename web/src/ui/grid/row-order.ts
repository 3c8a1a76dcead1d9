import { finished } from '../../sheets/run.js';
import { sortSteps } from '../../sheets/sorting.js';
import type { Cell } from '../../text/csv.js';

/** The order of a grid's rows. It is fixed when a heading is pressed, so a row never moves while it is edited. */
export class RowOrder {
  #sorted?: { heading: string; direction: 'ascending' | 'descending' };
  #indices: number[] = [];

  /** The items' indices, from the top row down. */
  get indices(): readonly number[] {
    return this.#indices;
  }

  /** New items go last. A removal shifts the indices of the others, so it ends the sorting. */
  fit(count: number): void {
    if (count < this.#indices.length) this.reset();
    while (this.#indices.length < count) this.#indices.push(this.#indices.length);
  }

  reset(): void {
    this.#sorted = undefined;
    this.#indices = [];
  }

  directionOf(heading: string): 'ascending' | 'descending' | undefined {
    return this.#sorted?.heading === heading ? this.#sorted.direction : undefined;
  }

  /** Each press of a heading goes one step: ascending, descending, and back to the list's own order. */
  sortBy(heading: string, valueAt: (index: number) => Cell): void {
    const [before, unsorted] = [this.directionOf(heading), [...this.#indices.keys()]];
    const direction = before === 'ascending' ? 'descending' : 'ascending';
    this.#sorted = before === 'descending' ? undefined : { heading, direction };
    this.#indices = this.#sorted
      ? finished(sortSteps(unsorted, valueAt, direction === 'descending', '.'))
      : unsorted;
  }
}
