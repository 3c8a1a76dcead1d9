// A project's items as the core takes them, all in one engine's units.
import type { EngineKey } from '../core/engines.js';
import { pick } from '../core/row.js';
import { tables } from '../core/tables.js';
import type { Enemy, ExplosionInput, Fight, Weapon } from '../core/types.js';
import { enemyKind, fightKind, weaponInput, weaponKind } from '../project/items/arsenal.js';
import { blastKind } from '../project/items/blast.js';
import { inEngine } from '../project/items/kind.js';
import type { ProjectileItem } from '../project/items/projectile.js';
import { type Item, type ListKey, nameOf, type Project } from '../project/project.js';
import { lackingInputs } from '../project/source-values.js';

export interface Entry<Input = unknown> {
  name: string;
  input: Input;
  hidden: boolean;
  /** The labels of the inputs that no file gives it. Any figure of it would rest on a default. */
  lacks: string[];
}

export interface Arsenal {
  project: Project;
  weapons: Entry<Weapon>[];
  enemies: Entry<Enemy>[];
  blasts: Entry<ExplosionInput>[];
  /** Each of these keeps its own engine, since another would fly it differently. */
  projectiles: Entry<ProjectileItem>[];
  fight: Fight;
}

function entriesOf<Each extends Item, Input>(
  project: Project,
  list: ListKey,
  items: readonly Each[],
  inputOf: (item: Each) => Input,
): Entry<Input>[] {
  return items.map((item, index) => ({
    name: nameOf(list, item, index),
    input: inputOf(item),
    hidden: Reflect.get(item, 'hidden') === true,
    lacks: lackingInputs(project, list, item),
  }));
}

export function arsenalOf(project: Project, engine: EngineKey = project.engine): Arsenal {
  const blasts = entriesOf(project, 'blasts', project.blasts, (item) =>
    pick(tables.ExplosionInput, { ...inEngine(blastKind, item, engine), distance: 0 }),
  );
  const byName = new Map<string | undefined, Entry<ExplosionInput>>(
    blasts.map((blast) => [blast.name, blast]),
  );
  const weapons = entriesOf(project, 'weapons', project.weapons, (item) =>
    weaponInput(inEngine(weaponKind, item, engine), byName.get(item.blast)?.input),
  );
  for (const [index, { blast }] of project.weapons.entries())
    weapons[index]?.lacks.push(...(byName.get(blast)?.lacks ?? []).map((label) => `blast’s ${label}`));
  return {
    project,
    weapons,
    enemies: entriesOf(project, 'enemies', project.enemies, (item) =>
      pick(tables.Enemy, inEngine(enemyKind, item, engine)),
    ),
    blasts,
    projectiles: entriesOf(project, 'projectiles', project.projectiles, (item) => item),
    fight: pick(tables.Fight, inEngine(fightKind, project.fight, engine)),
  };
}

export const isSettled = ({ lacks }: Entry): boolean => lacks.length === 0;

export const inputsOf = <Input>(entries: readonly Entry<Input>[]): Input[] =>
  entries.map(({ input }) => input);
