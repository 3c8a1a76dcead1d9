import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { sameValue } from '../../core/row.js';
import type { Calculation } from '../../document/calculation.js';
import type { CommonValues } from '../../document/descriptor.js';
import { earlierValues } from '../../document/earlier-values.js';
import { REVIEW_TAB } from '../../project/state.js';
import type { Series } from '../canvas/line-chart.js';
import { Sections } from '../form/sections.js';
import type { View } from '../view.js';

/** The choice is kept like an open section of the Review tab, so that all tabs and links share it. */
export const GHOST_SECTION = 'ghost';

export function ghostSeries(label: string, points: Series['points']): Series {
  return { label, colour: 'muted', style: 'ghost', points };
}

/** The answer of the version that the project is compared with, for a picture to draw behind its own. */
export class Ghost<Values extends CommonValues, Answer> {
  readonly #sections: Sections;
  #solved?: { values: Values; answer: Answer | undefined };

  constructor(private readonly calculation: Calculation<Values, Answer>) {
    this.#sections = new Sections(calculation.document.project, REVIEW_TAB);
  }

  /** It gives undefined unless it is switched on and the item has changed. */
  get answer(): Answer | undefined {
    const { lab, descriptor } = this.calculation;
    const values = this.#isOn ? this.#changedValues() : undefined;
    if (!values) return undefined;
    if (!sameValue(this.#solved?.values, values)) {
      const result = descriptor.solve(lab, values);
      this.#solved = { values, answer: result.ok ? result : undefined };
    }
    return this.#solved?.answer;
  }

  /** The switch, which shows once there is an earlier curve to draw. */
  view(): View {
    if (!this.#isOffered) return nothing;
    const toggle = (event: Event): void =>
      this.#sections.show(GHOST_SECTION, (event.target as HTMLInputElement).checked);
    return html`<label class="ghost ${this.#changedValues() ? '' : 'unchanged'}">
      <input type="checkbox" .checked=${live(this.#isOn)} @change=${toggle}>Show the earlier curve</label>`;
  }

  get #isOn(): boolean {
    return this.#sections.open.includes(GHOST_SECTION);
  }

  get #isOffered(): boolean {
    const { descriptor, document } = this.calculation;
    return Boolean(document.project.earlier && descriptor.ghost?.views.includes(document.values.view));
  }

  #changedValues(): Values | undefined {
    const { descriptor, document, answer } = this.calculation;
    const { binding, ghost, call } = descriptor;
    const earlier = this.#isOffered ? document.project.earlier?.() : undefined;
    if (!earlier || !binding || !ghost || !answer) return undefined;
    const own = earlierValues(binding, earlier, document.project.state);
    const shared = ghost.shared(answer);
    const values = own && { ...document.values, ...own, ...shared };
    return values && !sameValue(call.inputOf(values), call.inputOf({ ...document.values, ...shared }))
      ? values
      : undefined;
  }
}
