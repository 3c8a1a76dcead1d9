import { html, nothing } from 'lit';
import type { Field } from '../../document/field.js';
import { short } from '../../text/format.js';
import type { Workspace } from '../../ui/element/workspace.js';
import { pickerView } from '../../ui/form/list-picker.js';
import type { View } from '../../ui/view.js';
import { duelOf, type WeaponsAnswer } from './answer.js';
import { blastNames } from './named-blasts.js';
import type { WeaponsValues } from './values.js';

/** Chooses which blast the chosen weapon's pellets set off. */
export function blastField(
  { lab, document, isOnPage }: Workspace<WeaponsValues, WeaponsAnswer>,
  field: Field,
): View {
  const names = [undefined, ...blastNames(document.values.blasts)];
  const { problem, locked, row, value } = field;
  if (names.length === 1 && !problem && !isOnPage) return nothing;
  const picker = pickerView({
    id: 'weapon-blast',
    noun: row.label,
    names: names.map((name) => name ?? 'None'),
    selected: names.indexOf(value as string | undefined),
    select: (index) => field.set(names[index]),
    locked,
    invalid: problem !== undefined,
  });
  const { blast } = duelOf(document.values).weapon;
  const directHit = blast && lab.explosion(blast);
  const hint = [
    directHit?.ok && `It adds ${short(directHit.damage)} to each hit, before armour.`,
    isOnPage && 'Blasts are made in the Explosion tab.',
  ].filter(Boolean);
  return html`<div class="field choice"><label for="weapon-blast" title=${row.help}>${row.label}</label>${picker}
    ${problem ? html`<p class="problem">${problem.message}</p>` : html`<p class="hint">${hint.join(' ')}</p>`}</div>`;
}
