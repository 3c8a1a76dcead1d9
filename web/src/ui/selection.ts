import type { Address } from '../project/address.js';

/** The one thing that is selected, in a picture and in its editors alike. Each list remembers its item. */
export class Selection {
  #current?: Address;
  readonly #indices = new Map<string, number>();

  constructor(private readonly onChange: () => void) {}

  get current(): Address | undefined {
    return this.#current;
  }

  indexIn(key: string, count: number): number {
    return Math.max(0, Math.min(this.#indices.get(key) ?? 0, count - 1));
  }

  select([key, index]: Address): void {
    this.#current = typeof index === 'number' ? [key, index] : [key];
    if (typeof index === 'number') this.#indices.set(key, index);
    this.onChange();
  }
}
