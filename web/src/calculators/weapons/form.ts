import { html, nothing } from 'lit';
import type { Key } from '../../core/row.js';
import { short } from '../../text/format.js';
import type { Workspace } from '../../ui/element/workspace.js';
import type { WeaponsAnswer } from './answer.js';
import { Roster } from './roster.js';
import type { WeaponsValues } from './values.js';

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
  keys: ['name', 'health', 'armor', 'flatArmor'],
};

/** The two lists in the form, each showing its chosen item. */
export class WeaponsForm {
  readonly #weapons: Roster;
  readonly #enemies: Roster;

  constructor(private readonly workspace: Workspace<WeaponsValues, WeaponsAnswer>) {
    this.#weapons = new Roster(workspace, 'weapons');
    this.#enemies = new Roster(workspace, 'enemies');
    workspace.onReveal = ([key, index]) => {
      const roster = [this.#weapons, this.#enemies].find((each) => each.key === key);
      if (typeof index === 'number') roster?.choose(index);
    };
  }

  /** Nothing, for a field that looks like any other. */
  field(key: Key<WeaponsValues>): unknown {
    const [weapons, enemies] = [this.#weapons, this.#enemies];
    switch (key) {
      case 'weapon':
        return [
          weapons.pickerView(),
          weapons.actionsView(),
          weapons.fieldsView(['name', 'damage', 'fireRate']),
          this.#realRate(),
        ];
      case 'enemy':
        return enemies.pickerView();
      case 'weapons':
        return [this.#section(weapons, FALLOFF), this.#section(weapons, CADENCE)];
      case 'enemies':
        return this.#section(enemies, ENEMY, enemies.actionsView());
      default:
        return undefined;
    }
  }

  #section(roster: Roster, { id, title, keys }: typeof ENEMY, before: unknown = nothing): unknown {
    // Every weapon differs from the defaults, so no title counts its changes.
    const section = { id, title, keys, place: 'picture' } as const;
    return this.workspace.sections.view(section, roster.fields(keys), () => [
      before,
      roster.fieldsView(keys),
    ]);
  }

  #realRate(): unknown {
    const { answer, failure } = this.workspace.calculation;
    if (failure || !answer?.kill.ok || answer.fight.tickRate === undefined) return nothing;
    return html`<p class="hint" id="real-rate">At ${short(answer.fight.tickRate)} Hz it really fires ${short(answer.kill.realFireRate, 5)} rpm.</p>`;
  }
}
