import { html, nothing } from 'lit';
import type { Section } from '../../document/descriptor.js';
import { capitalised } from '../../text/format.js';
import type { View } from '../view.js';

export interface PartOffer {
  noun: string;
  /** It opens once the part is added. */
  section: Pick<Section, 'id' | 'title'>;
  add(): void;
}

/** One line of buttons for the parts that an item hasn't got. */
export function addPartsLine(
  host: { goToSection(id: string): Promise<void> },
  offers: readonly PartOffer[],
): View {
  if (offers.length === 0) return nothing;
  const buttons = offers.map(({ noun, section, add }) => {
    const press = (): void => {
      add();
      void host.goToSection(section.id);
    };
    return html`<button type="button" aria-label=${`Add ${noun}`} title=${section.title} @click=${press}>${capitalised(noun)}</button>`;
  });
  return html`<div class="add-part"><span aria-hidden="true">Add</span>${buttons}</div>`;
}
