import { unsafeCSS } from 'lit';
import { keysOf } from '../../core/row.js';
import type { CommonValues, Descriptor } from '../../document/descriptor.js';
import { kebab } from '../../text/format.js';
import controls from '../styles/controls.css';
import layout from '../styles/layout.css';
import lists from '../styles/lists.css';
import sheets from '../styles/sheets.css';
import theme from '../styles/theme.css';
import { CalculatorElement } from './calculator-element.js';
import { SETTINGS } from './settings.js';
import type { ViewsClass } from './views.js';

const STYLES = [theme, layout, controls, lists, sheets].map((text) => unsafeCSS(text));

/** Defines `<hitlab-name>`, with an attribute and a property for each parameter and setting. */
export function defineElement<Values extends CommonValues, Answer>(
  descriptor: Descriptor<Values, Answer>,
  views: ViewsClass<Values, Answer>,
): void {
  const tag = `hitlab-${descriptor.name}`;
  // A server renders the tag as it is, and a second copy of the script leaves the first one's elements alone.
  if (typeof document === 'undefined' || customElements.get(tag)) return;
  const keys = keysOf(descriptor.rows);

  class Defined extends CalculatorElement<Values, Answer> {
    static override styles = [...STYLES, unsafeCSS(views.styles ?? '')];

    static override get observedAttributes(): string[] {
      // biome-ignore lint/complexity/noThisInStatic: Lit takes in the styles of the class that is asked.
      return [...super.observedAttributes, ...keys.map(kebab), ...SETTINGS];
    }

    constructor() {
      super(descriptor, views);
    }
  }

  for (const key of keys) {
    Object.defineProperty(Defined.prototype, key, {
      get(this: Defined) {
        return this.embedding.get(key);
      },
      set(this: Defined, value: unknown) {
        this.embedding.set(key, value);
      },
    });
  }
  for (const name of SETTINGS) {
    Object.defineProperty(Defined.prototype, name, {
      get(this: Defined) {
        return this.getAttribute(name) ?? '';
      },
      set(this: Defined, value: unknown) {
        this.setAttribute(name, String(value ?? ''));
      },
    });
  }
  customElements.define(tag, Defined);
}
