import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { LabError } from '../core/result.js';
import type { Warning } from '../core/types.js';
import type { View } from './view.js';

export type Stat = readonly [label: string, value: string];

export function warningStats(warnings: readonly Warning[]): Stat[] {
  return warnings.map(({ message }) => ['Warning', message]);
}

/** The one figure that a calculator is for. */
export function headline(label: string, value: string, unit: string): TemplateResult {
  return html`<div class="headline"><span id="answer-label">${label}</span>
    <p><output id="answer" aria-labelledby="answer-label">${value}</output> <span class="unit">${unit}</span></p></div>`;
}

export function stats(items: readonly Stat[]): View {
  if (items.length === 0) return nothing;
  return html`<dl class="stats">${items.map(([label, value]) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}</dl>`;
}

export function warningList(warnings: readonly Warning[]): View[] {
  return warnings.map(({ code, message }) => html`<p class="notice" data-code=${code}>${message}</p>`);
}

export interface Option<Key> {
  key: Key;
  label: string;
}

/** A row of buttons of which one is pressed. */
export function segmented<Key>(
  label: string,
  options: readonly Option<Key>[],
  chosen: Key,
  choose: (key: Key) => void,
  disabled = false,
): View {
  if (options.length < 2) return nothing;
  const buttons = options.map(
    (option) =>
      html`<button type="button" aria-pressed=${option.key === chosen} ?disabled=${disabled} @click=${() => choose(option.key)}>${option.label}</button>`,
  );
  return html`<div class="segmented" role="group" aria-label=${label}>${buttons}</div>`;
}

export function option(value: string, label: string, isChosen: boolean): TemplateResult {
  return html`<option value=${value} .selected=${live(isChosen)}>${label}</option>`;
}

export function button(label: string, action: () => void, disabled = false): TemplateResult {
  return html`<button type="button" ?disabled=${disabled} @click=${action}>${label}</button>`;
}

export function iconButton(
  label: string,
  icon: string | TemplateResult,
  action: () => void,
  disabled = false,
): TemplateResult {
  return html`<button type="button" class="icon" aria-label=${label} title=${label} ?disabled=${disabled} @click=${action}>${icon}</button>`;
}

/** Why a goal can't be met. A bad value is explained beside its field instead. */
export function reasonView({ code, message }: LabError): View {
  return code === 'unreachable' ? html`<p class="notice" id="reason">${message}</p>` : nothing;
}

/** A minor action on a table or picture, which `subject` names for screen readers. */
export function quietButton(label: string, subject: string, action: () => void): TemplateResult {
  return html`<button type="button" class="quiet" aria-label=${`${label}: ${subject}`} @click=${action}>${label}</button>`;
}
