import { kebab } from '../../text/format.js';
import { quote } from '../../text/parsed.js';
import { nearMiss } from '../../text/spelling.js';

export const PANELS = ['answer', 'inputs', 'chart', 'views', 'table', 'tools'] as const;
export type Panel = (typeof PANELS)[number];

/** Attributes that set up the element and are no input of the calculator. */
export const SETTINGS = ['panels', 'lock', 'theme', 'src', 'item'];

/** What those attributes ask for. */
export class Settings {
  constructor(
    private readonly element: Element,
    /** Of every parameter, and of those that `lock="all"` means. */
    private readonly keys: readonly string[],
    private readonly mainKeys: readonly string[],
  ) {}

  shows(panel: Panel): boolean {
    const listed = this.#words('panels');
    return listed.length === 0 || listed.includes(panel);
  }

  isLocked(key: string): boolean {
    const listed = this.#words('lock');
    return listed.includes(kebab(key)) || (listed.includes('all') && this.mainKeys.includes(key));
  }

  /** What is wrong with the settings, including attributes that look like a typo for a real one. */
  problems(): string[] {
    const inputs = this.keys.map(kebab);
    const known = [...inputs, ...SETTINGS];
    const unknownWords = (name: string, allowed: readonly string[]): string[] =>
      this.#words(name)
        .filter((word) => !allowed.includes(word))
        .slice(0, 3)
        .map((word) => `The attribute ${name} can’t hold ${quote(word)}. It takes: ${allowed.join(', ')}.`);
    const slips = this.element.getAttributeNames().flatMap((name) => {
      const isKnown = known.includes(name) || name in HTMLElement.prototype || name === 'class';
      const meant = isKnown ? undefined : nearMiss(name, known);
      return meant ? [`There is no attribute ${quote(name)}. Did you mean ${meant}?`] : [];
    });
    return [
      ...unknownWords('panels', PANELS),
      ...unknownWords('lock', ['all', ...inputs]),
      ...unknownWords('theme', ['auto', 'light', 'dark']),
      ...(this.element.getAttribute('item') && !this.element.getAttribute('src')
        ? ['The attribute item names an item of a project file, so it needs src too.']
        : []),
      ...slips,
    ];
  }

  #words(name: string): string[] {
    return this.element.getAttribute(name)?.match(/[^\s,]+/g) ?? [];
  }
}
