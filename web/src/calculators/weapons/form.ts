import { html, nothing } from 'lit';
import type { Key } from '../../core/row.js';
import type { Field } from '../../document/field.js';
import { chosenIndex, chosenItem } from '../../project/state.js';
import { short } from '../../text/format.js';
import type { Workspace } from '../../ui/element/workspace.js';
import { fieldView } from '../../ui/form/fields.js';
import { ItemEditor } from '../../ui/form/item-editor.js';
import type { View } from '../../ui/view.js';
import type { WeaponsAnswer } from './answer.js';
import { pointsFor } from './falloff-points.js';
import type { NamedWeapon, WeaponsValues } from './values.js';

type List = 'weapons' | 'enemies';

const FALLOFF = {
  id: 'falloff-and-range',
  title: 'Falloff and range',
  keys: [
    'falloff',
    'falloffStart',
    'falloffEnd',
    'minDamage',
    'rangeModifier',
    'rangeStep',
    'points',
    'projectileSpeed',
    'maxRange',
  ],
};
const CADENCE = {
  id: 'pellets-bursts-and-reloads',
  title: 'Pellets, bursts and reloads',
  keys: ['pellets', 'headshotMultiplier', 'burst', 'burstDelay', 'magazine', 'reloadTime'],
};
const ENEMY = {
  id: 'edit-the-enemies',
  title: 'Edit the enemies',
  keys: ['health', 'armor', 'flatArmor'],
};

/** The two lists in the form, each showing its chosen item. */
export class WeaponsForm {
  readonly #editors: Record<List, ItemEditor>;

  constructor(private readonly workspace: Workspace<WeaponsValues, WeaponsAnswer>) {
    this.#editors = {
      weapons: new ItemEditor(workspace, 'weapons'),
      enemies: new ItemEditor(workspace, 'enemies'),
    };
    workspace.onReveal = ([key, index]) => {
      if ((key === 'weapons' || key === 'enemies') && typeof index === 'number')
        this.#editors[key].select(index);
    };
  }

  pickerView(list: List): unknown {
    const { calculation, project, sections } = this.workspace;
    const [choice, items] = [
      calculation.field(list === 'weapons' ? 'weapon' : 'enemy'),
      calculation.field(list),
    ];
    const [hidden] = this.#fields(list, ['hidden']);
    const { problem } = items;
    const isElsewhere = problem && problem.address[1] !== chosenIndex(project.state, list);
    return [
      this.#editors[list].view({
        choiceLocked: choice.locked,
        listLocked: items.locked,
        problem: choice.problem?.message,
        moreActions: [
          {
            label: hidden?.value ? 'Show in the comparison' : 'Hide from the comparison',
            run: () => hidden?.set(!hidden.value),
          },
        ],
        onAdd: () => void (list === 'enemies' && sections.show(ENEMY.id)),
      }),
      isElsewhere ? html`<p class="problem">${problem.message}</p>` : nothing,
    ];
  }

  /** Nothing, for a field that looks like any other. */
  field(key: Key<WeaponsValues>): unknown {
    switch (key) {
      case 'weapon':
        return [
          this.#fieldsView(this.#fields('weapons', ['damage', 'fireRate'])),
          this.#realRate(),
          this.#blastNote(),
        ];
      case 'enemy':
        return this.pickerView('enemies');
      case 'weapons':
        return [this.#section('weapons', FALLOFF), this.#section('weapons', CADENCE)];
      case 'enemies':
        return this.#section('enemies', ENEMY);
      default:
        return undefined;
    }
  }

  /** Those of the chosen item. */
  #fields(list: List, keys: readonly string[]): Field[] {
    const { calculation, project } = this.workspace;
    return calculation
      .field(list)
      .inner(chosenIndex(project.state, list))
      .filter(({ row }) => keys.includes(row.key))
      .map((field) =>
        field.row.key === 'falloff'
          ? field.choosing((falloff) => this.#chooseFalloff(field, falloff))
          : field,
      );
  }

  #chooseFalloff(field: Field, falloff: unknown): void {
    const { lab, document, project } = this.workspace;
    const weapon = document.values.weapons[chosenIndex(project.state, 'weapons')];
    if (!weapon) return;
    const points = pointsFor(lab, weapon, falloff as NamedWeapon['falloff'], document.values.engine);
    project.startDrag();
    if (points !== weapon.points) this.#fields('weapons', ['points'])[0]?.set(points);
    field.set(falloff);
    project.endDrag();
  }

  #fieldsView(fields: readonly Field[]): View[] {
    return fields.map((field) => fieldView(this.workspace, field));
  }

  #section(list: List, { id, title, keys }: typeof ENEMY): unknown {
    // Every weapon differs from the defaults, so no title counts its changes.
    const section = { id, title, keys, place: 'picture' } as const;
    const fields = this.#fields(list, keys);
    return this.workspace.sections.view(section, fields, () => this.#fieldsView(fields));
  }

  #blastNote(): View {
    const { blast } = chosenItem(this.workspace.project.state, 'weapons');
    return blast
      ? html`<p class="notice hint">Its blast, ${blast}, is not counted in these figures.</p>`
      : nothing;
  }

  #realRate(): unknown {
    const { answer, failure } = this.workspace.calculation;
    if (failure || !answer?.kill.ok || answer.fight.tickRate === undefined) return nothing;
    return html`<p class="hint" id="real-rate">At ${short(answer.fight.tickRate)} Hz it really fires ${short(answer.kill.realFireRate, 5)} rpm.</p>`;
  }
}
