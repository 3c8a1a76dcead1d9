import { html, nothing } from 'lit';
import { sameValue } from '../../core/row.js';
import type { Calculation } from '../../document/calculation.js';
import type { CommonValues } from '../../document/descriptor.js';
import type { View } from '../view.js';

export function presetsView<Values extends CommonValues>({
  lab,
  descriptor,
  document,
}: Calculation<Values, unknown>): View {
  const presets = descriptor.presets?.(document.values, lab) ?? [];
  if (presets.length === 0 || descriptor.call.keys.some((key) => document.isLocked(key))) return nothing;
  const buttons = presets.map(({ label, values }) => {
    const current = sameValue(document.values, { ...document.values, ...values });
    return html`<button type="button" aria-pressed=${current} @click=${() => document.edit(values)}>${label}</button>`;
  });
  return html`<div class="presets" role="group" aria-label="Presets">${buttons}</div>`;
}
