import { html, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { live } from 'lit/directives/live.js';
import { AXES } from '../../core/vector.js';
import type { Field } from '../../document/field.js';
import { clamp } from '../../text/rounding.js';
import { inputValue } from './input-value.js';

/** In characters. A box widens to show all of its number. */
const WIDEST_BOX = 18;

/** A list shows one item at a time, so its index is left out. */
export function controlId({ address }: Field): string {
  return address.filter((step) => typeof step === 'string').join('-');
}

export function describedBy(field: Field): string {
  return `${controlId(field)}-${field.problem ? 'problem' : 'help'}`;
}

interface Naming {
  id?: string;
  label?: string;
  placeholder?: string;
  describedBy?: string | undefined;
  tabIndex?: number;
}

function box(field: Field, naming: Naming, part?: number): TemplateResult {
  const { row } = field;
  const usual = row.default === undefined && row.kind !== 'text' ? field.words(field.implied) : undefined;
  return html`<input id=${ifDefined(naming.id)} type="text" autocomplete="off" spellcheck="false" size=${clamp(field.text(part).length, 1, WIDEST_BOX)}
    inputmode=${row.min < 0 || row.kind === 'text' ? 'text' : 'decimal'} data-key=${field.address[0]}
    placeholder=${ifDefined(naming.placeholder ?? usual)} aria-label=${ifDefined(naming.label)}
    aria-invalid=${field.isInvalid(part)} aria-describedby=${ifDefined(naming.describedBy)}
    tabindex=${ifDefined(naming.tabIndex)} ?readonly=${field.locked} .value=${live(field.text(part))}
    @input=${(event: Event) => field.type(inputValue(event), part)}>`;
}

export function textBox(field: Field, part?: 0 | 1 | 2): TemplateResult {
  const axis = part === undefined ? undefined : AXES[part];
  const id = controlId(field) + (axis ? `-${axis}` : '');
  return box(
    field,
    { id, label: axis && `${field.row.label} ${axis}`, describedBy: describedBy(field) },
    part,
  );
}

/** For a list that shows all of its items at once, with no visible label for each. */
export function itemBox(field: Field, label: string, placeholder?: string): TemplateResult {
  return box(field, { label, placeholder });
}

export function cellBox(
  field: Field,
  naming: Pick<Naming, 'label' | 'describedBy' | 'tabIndex'>,
): TemplateResult {
  return box(field, naming);
}
