import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { DamagePoint } from '../../core/types.js';
import { AXES } from '../../core/vector.js';
import type { Field } from '../../document/field.js';
import { labelWithUnit } from '../../text/format.js';
import { valueWords } from '../../text/value-words.js';
import type { Host } from '../host.js';
import { option } from '../parts.js';
import type { View } from '../view.js';
import { inputValue } from './input-value.js';
import { pointsControl } from './points-control.js';
import { sliderView } from './slider.js';
import { controlId, describedBy, textBox } from './text-box.js';

function caption({ row }: Field): TemplateResult {
  return html`${row.label}${row.unit ? html` <span class="unit">(${row.unit})</span>` : nothing}`;
}

function label(field: Field): TemplateResult {
  return html`<label for=${controlId(field)} title=${field.row.help}>${caption(field)}</label>`;
}

function vectorControl(field: Field): TemplateResult {
  const boxes = ([0, 1, 2] as const)
    .slice(0, field.parts)
    .map((part) => html`<label><span aria-hidden="true">${AXES[part]}</span>${textBox(field, part)}</label>`);
  return html`<span class="caption" title=${field.row.help}>${caption(field)}</span>
    <div class="parts" role="group" aria-label=${labelWithUnit(field.row)}>${boxes}</div>`;
}

function choiceControl(field: Field): TemplateResult {
  const { row, implied } = field;
  const usual = implied === undefined ? 'Default' : `The engine’s (${valueWords(row, implied)})`;
  const options = [
    ...(row.default === undefined ? [{ key: '', label: usual }] : []),
    ...(row.choices ?? []),
  ].map(({ key, label }) => option(key, label, key === (field.value ?? '')));
  return html`${label(field)}<select id=${controlId(field)} data-key=${field.address[0]} aria-invalid=${field.isInvalid()}
    aria-describedby=${describedBy(field)} ?disabled=${field.locked}
    @change=${(event: Event) => field.take(inputValue(event) || undefined)}>${options}</select>`;
}

function flagControl(field: Field): TemplateResult {
  return html`<input id=${controlId(field)} type="checkbox" aria-describedby=${describedBy(field)} ?disabled=${field.locked}
    .checked=${live(field.value === true)} @change=${() => field.set(!field.value)}>${label(field)}`;
}

function control(host: Host, field: Field): TemplateResult {
  const { kind } = field.row;
  if (kind === 'choice') return choiceControl(field);
  if (kind === 'vector') return vectorControl(field);
  if (kind === 'list') return pointsControl(field as Field<DamagePoint[]>);
  if (kind === 'flag') return flagControl(field);
  return html`${label(field)}${textBox(field)}${sliderView(host, field, controlId(field))}`;
}

/** The label, control and messages of one parameter. A list, other than of a curve's points, needs a `ListEditor`. */
export function fieldView(host: Host, field: Field): View {
  if (field.hidden) return nothing;
  const { row, problem, conversion, overridden, note } = field;
  if (row.kind === 'record')
    return html`<fieldset><legend>${row.label}</legend>${field.inner().map((inner) => fieldView(host, inner))}</fieldset>`;
  const id = controlId(field);
  return html`<div class="field ${row.kind}">${control(host, field)}
    <span id=${`${id}-help`} hidden>${row.help}</span>
    ${problem ? html`<p class="problem" id=${`${id}-problem`}>${problem.message}</p>` : nothing}
    ${!problem && conversion ? html`<p class="hint" id=${`${id}-converted`}>${conversion}</p>` : nothing}
    ${overridden === undefined ? nothing : html`<p class="hint override">${field.isRead ? `Overrides the engine’s ${field.words(overridden)}.` : 'This engine doesn’t use it.'}</p>`}
    ${note ? html`<p class="notice hint" id=${`${id}-note`} role="status">${note}</p>` : nothing}
  </div>`;
}
