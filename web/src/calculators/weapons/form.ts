import { html, nothing } from 'lit';
import type { Key } from '../../core/row.js';
import type { Field } from '../../document/field.js';
import { GRID } from '../../document/tool-sections.js';
import { chosenIndex } from '../../project/state.js';
import { short } from '../../text/format.js';
import { inBoxDigits } from '../../text/rounding.js';
import type { Workspace } from '../../ui/element/workspace.js';
import { fieldView } from '../../ui/form/fields.js';
import { ItemEditor } from '../../ui/form/item-editor.js';
import { addPartsLine } from '../../ui/form/parts-line.js';
import type { View } from '../../ui/view.js';
import type { WeaponsAnswer } from './answer.js';
import { blastField } from './blast-field.js';
import { pointsFor } from './falloff-points.js';
import { CADENCE, ENEMY, FALLOFF, type ItemSection, SPLASH, SPREAD } from './form-sections.js';
import { absentParts } from './parts.js';
import type { NamedWeapon, WeaponsValues } from './values.js';

type List = 'weapons' | 'enemies';

/** Each of these fields is left out until the part that it belongs to is there. */
const PART_OF: Record<string, string> = { maxSpread: 'bloom', recovery: 'bloom', reloadStarts: 'magazine' };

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
    // The grid shows the problems of all its rows by itself.
    const isElsewhere =
      problem && problem.address[1] !== chosenIndex(project.state, list) && !sections.open.includes(GRID);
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

  /** Gives undefined for a field that needs no special view. */
  field(key: Key<WeaponsValues>): unknown {
    switch (key) {
      case 'weapon':
        return [this.#fieldsView(this.#fields('weapons', ['damage', 'fireRate'])), this.#realRate()];
      case 'enemy':
        return this.pickerView('enemies');
      case 'weapons':
        return [
          this.#section('weapons', FALLOFF),
          this.#section('weapons', CADENCE),
          [SPREAD, SPLASH].map((section) =>
            this.#shows(section) ? this.#section('weapons', section) : nothing,
          ),
          this.#partsLine(),
        ];
      case 'missDistance': {
        const { calculation, document } = this.workspace;
        const hasSplash = document.values.weapons.some(({ blast }) => blast !== undefined);
        return hasSplash || calculation.field(key).isInUse ? undefined : nothing;
      }
      case 'enemies':
        return this.#section('enemies', ENEMY);
      default:
        return undefined;
    }
  }

  /** The fields of the chosen item. */
  #fields(list: List, keys: readonly string[]): Field[] {
    const { calculation, project } = this.workspace;
    return calculation
      .field(list)
      .inner(chosenIndex(project.state, list))
      .filter(({ row }) => keys.includes(row.key))
      .sort((a, b) => keys.indexOf(a.row.key) - keys.indexOf(b.row.key))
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
    const belongs = (field: Field): boolean => {
      const part = fields.find(({ row }) => row.key === PART_OF[field.row.key]);
      return !part || part.isInUse || field.isInUse;
    };
    return fields.map((field) => {
      if (!belongs(field)) return nothing;
      return field.row.key === 'blast' ? blastField(this.workspace, field) : fieldView(this.workspace, field);
    });
  }

  #section(list: List, { id, title, keys }: ItemSection): unknown {
    // Every weapon differs from the defaults, so no title counts its changes.
    const section = { id, title, keys, place: 'picture' } as const;
    const fields = this.#fields(list, keys);
    return this.workspace.sections.view(section, fields, () =>
      this.#fieldsView(list === 'enemies' ? this.#withUsualSize(fields) : fields),
    );
  }

  #withUsualSize(fields: readonly Field[]): Field[] {
    const { lab, document } = this.workspace;
    const usual = lab.spreadPicture({}, {}, { engine: document.values.engine });
    const size = usual.ok ? inBoxDigits(usual.silhouette) : {};
    return fields.map((field) => field.implying(Reflect.get(size, field.row.key)));
  }

  /** An open section stays, so that it doesn't vanish at the 0 of a typed 0.5. */
  #shows({ id, keys }: ItemSection): boolean {
    return (
      this.workspace.sections.open.includes(id) ||
      this.#fields('weapons', keys).some(({ isInUse }) => isInUse)
    );
  }

  #partsLine(): View {
    const { calculation, project, document } = this.workspace;
    const weapon = document.values.weapons[chosenIndex(project.state, 'weapons')];
    if (!weapon || calculation.field('weapons').locked) return nothing;
    const offers = absentParts(weapon, document.values, (section) => this.#shows(section));
    return addPartsLine(
      this.workspace,
      offers.map(({ noun, section, values }) => ({ noun, section, add: () => this.#setAll(values) })),
    );
  }

  /** Sets values of the chosen weapon as one undo step. */
  #setAll(values: Partial<NamedWeapon>): void {
    const { project } = this.workspace;
    project.startDrag();
    for (const field of this.#fields('weapons', Object.keys(values)))
      field.set(Reflect.get(values, field.row.key));
    project.endDrag();
  }

  #realRate(): unknown {
    const { answer, failure } = this.workspace.calculation;
    if (failure || !answer?.kill.ok || answer.fight.tickRate === undefined) return nothing;
    return html`<p class="hint" id="real-rate">At ${short(answer.fight.tickRate)} Hz it really fires ${short(answer.kill.realFireRate, 5)} rpm.</p>`;
  }
}
