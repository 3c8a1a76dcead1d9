import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ifDefined } from 'lit/directives/if-defined.js';
import { option } from '../parts.js';
import { inputValue } from './input-value.js';

export interface Choosable {
  /** What one item is called, such as "Object". */
  noun: string;
  names: readonly string[];
  selected: number;
  select(index: number): void;
  /** With an id, the noun is shown as a label. */
  id?: string;
  locked?: boolean;
  invalid?: boolean;
}

export interface EditableList extends Choosable {
  most: number;
  /** The buttons that change the list. */
  controls: unknown;
  /** Replaces the drop-down, as the text box for a new name does. */
  inPlace?: unknown;
}

export function pickerView({
  noun,
  names,
  selected,
  select,
  id,
  locked,
  invalid = false,
}: Choosable): TemplateResult {
  const options = (): unknown => [
    selected in names ? nothing : html`<option selected></option>`,
    names.map((name, index) => option(String(index), name, index === selected)),
  ];
  // A slider's every move renders the form, and a list can have thousands of names.
  return html`<select id=${ifDefined(id)} data-key=${ifDefined(id)} aria-label=${ifDefined(id ? undefined : noun)} aria-invalid=${invalid}
    ?disabled=${locked} @change=${(event: Event) => select(Number(inputValue(event)))}>${guard([selected, ...names], options)}</select>`;
}

/** The head of every list that is edited one item at a time: a project's items, a scene's objects, pinned curves. */
export function listBar(list: EditableList): TemplateResult {
  const { noun, id, names, most, controls, inPlace } = list;
  return html`<div class="list-bar">
    ${id ? html`<label for=${id}>${noun}</label>` : nothing}${inPlace ?? (names.length > 0 ? pickerView(list) : nothing)}${controls}
    ${names.length >= most ? html`<span class="hint">The limit is ${most}.</span>` : nothing}</div>`;
}
