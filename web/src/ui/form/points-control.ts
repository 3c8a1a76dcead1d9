import { html, nothing, type TemplateResult } from 'lit';
import type { DamagePoint } from '../../core/types.js';
import type { Field } from '../../document/field.js';
import { labelWithUnit } from '../../text/format.js';
import { rounded } from '../../text/rounding.js';
import { button, iconButton } from '../parts.js';
import { itemBox } from './text-box.js';

/** A drawn curve's points, a line of two boxes for each. */
export function pointsControl(field: Field<DamagePoint[]>): TemplateResult {
  const { value: points, row, locked } = field;
  const lines = points.map((_, index) => {
    const name = `Point ${index + 1}`;
    const remove = (): void => field.removeItem(index);
    return [
      field.inner(index).map((inner) => itemBox(inner, `${name} ${inner.row.key}`)),
      iconButton(`Remove point ${index + 1}`, '×', remove, locked || points.length === 1),
    ];
  });
  const { distance = 0, damage = 100 } = points.at(-1) ?? {};
  const add = (): void => field.set([...points, { distance: rounded(1.25 * distance || 5, 3), damage }]);
  const headings = field
    .inner(0)
    .map((inner) => html`<span aria-hidden="true">${labelWithUnit(inner.row)}</span>`);
  return html`<div class="points" role="group" aria-label=${row.label} title=${row.help}>
    ${headings}${headings.length > 0 ? html`<span></span>` : nothing}${lines}
    ${button('Add point', add, locked || points.length >= row.max)}
    ${points.length >= row.max ? html`<span>The limit is ${row.max}.</span>` : nothing}</div>`;
}
