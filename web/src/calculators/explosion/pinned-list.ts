import { html, nothing } from 'lit';
import { pick, rowList } from '../../core/row.js';
import { isRead } from '../../core/settings.js';
import { tables } from '../../core/tables.js';
import { valueWords } from '../../text/value-words.js';
import type { Workspace } from '../../ui/element/workspace.js';
import { itemBox } from '../../ui/form/text-box.js';
import { button } from '../../ui/parts.js';
import type { View } from '../../ui/view.js';
import { type ExplosionAnswer, pinnedName } from './answer.js';
import type { ExplosionValues, PinnedCurve } from './values.js';

function settingsText(pin: PinnedCurve): string {
  return rowList(tables.ExplosionInput)
    .filter((row) => isRead(row, pin) && row.key !== 'distance' && row.key !== 'engine')
    .map((row) => ({ row, value: Reflect.get(pin, row.key) }))
    .filter(({ row, value }) => value !== 0 || row.default !== 0)
    .map(({ row, value }) =>
      row.key === 'model' ? valueWords(row, value) : `${row.label} ${valueWords(row, value, 6)}`,
    )
    .join(' · ');
}

export function pinButton(
  { calculation }: Workspace<ExplosionValues, ExplosionAnswer>,
  { input }: ExplosionAnswer,
): View {
  const field = calculation.field('pinned');
  const pin = (): void => field.setItem(field.value.length, { ...input, name: undefined });
  return field.locked ? nothing : button('Pin to compare', pin, field.value.length >= field.row.max);
}

/** Each pinned curve, with its name and its settings. */
export function pinnedList({ calculation, document }: Workspace<ExplosionValues, ExplosionAnswer>): View {
  const field = calculation.field('pinned');
  const { value: pins, locked, problem, row } = field;
  if (pins.length === 0) return nothing;
  const lines = pins.map((pin, index) => {
    const name = field.inner(index).find((inner) => inner.row.key === 'name');
    const { distance, engine } = document.values;
    const use = (): void => document.edit({ ...pick(tables.ExplosionInput, pin), distance, engine });
    const unpin = (): void => field.removeItem(index);
    return html`<div class="pin" role="group" aria-label=${pinnedName(pin, index)}>
      ${name && itemBox(name, `Name of pinned curve ${index + 1}`, pinnedName(pin, index))}
      <p class="hint">${settingsText(pin)}</p>${locked ? nothing : [button('Use', use), button('Unpin', unpin)]}</div>`;
  });
  return html`<div class="editor">${lines}${problem ? html`<p class="problem">${problem.message}</p>` : nothing}
    ${pins.length >= row.max ? html`<p class="hint">The limit is ${row.max}.</p>` : nothing}</div>`;
}
