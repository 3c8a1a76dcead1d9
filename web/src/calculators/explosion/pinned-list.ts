import { html, nothing } from 'lit';
import { keysOf, pick, rowList } from '../../core/row.js';
import { isRead } from '../../core/settings.js';
import { tables } from '../../core/tables.js';
import type { PinnedCurve } from '../../project/items/blast.js';
import { valueWords } from '../../text/value-words.js';
import type { Workspace } from '../../ui/element/workspace.js';
import { ListEditor } from '../../ui/form/list-editor.js';
import { button } from '../../ui/parts.js';
import type { View } from '../../ui/view.js';
import { type ExplosionAnswer, pinnedName } from './answer.js';
import type { ExplosionValues } from './values.js';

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

/** Curves that the blast is compared with. A pinned one can be named, used or removed, and its values are fixed. */
export class PinnedList extends ListEditor<PinnedCurve> {
  constructor(private readonly workspace: Workspace<ExplosionValues, ExplosionAnswer>) {
    super(workspace, () => workspace.calculation.field('pinned'), {
      noun: 'Pinned curve',
      name: pinnedName,
      fixedKeys: keysOf(tables.ExplosionInput),
    });
  }

  pinButton({ input }: ExplosionAnswer): View {
    const pin = (): PinnedCurve => ({ ...input, name: undefined });
    return this.workspace.document.isLocked('pinned') ? nothing : this.addButton('Pin to compare', pin);
  }

  pinsView(): View {
    const [pin, { document }] = [this.current, this.workspace];
    if (!pin) return nothing;
    const { distance, engine } = document.values;
    const use = (): void => document.edit({ ...pick(tables.ExplosionInput, pin), distance, engine });
    const shown = document.isLocked('pinned') ? [...this.items.entries()] : [[this.selected, pin] as const];
    return html`${this.view(button('Use', use))}
      ${shown.map(([index, each]) => html`<p class="hint pin">${pinnedName(each, index)}: ${settingsText(each)}</p>`)}`;
  }
}
