import { type EngineKey, engineOf } from '../core/engines.js';
import type { Rows } from '../core/row.js';
import { tables } from '../core/tables.js';
import { fromMetric } from '../core/unit-conversion.js';
import { capitalised } from '../text/format.js';
import {
  type EnemyItem,
  enemyKind,
  type FightSettings,
  fightKind,
  type WeaponItem,
  weaponKind,
} from './items/arsenal.js';
import { type BlastItem, blastKind } from './items/blast.js';
import { type ImpactItem, impactKind } from './items/impact.js';
import type { InEngine, Kind } from './items/kind.js';
import type { ProjectileItem } from './items/projectile.js';
import { projectileKind } from './items/projectile-kind.js';
import type { Rule } from './rule.js';
import { SAMPLE_ENEMIES, SAMPLE_ROCKET, SAMPLE_WEAPONS } from './samples.js';
import type { Source, SourceItem } from './source.js';

/** The version of the project file, which is its `hitlab` field. */
export const PROJECT_FORMAT = 1;

export interface ItemValues {
  weapons: WeaponItem;
  enemies: EnemyItem;
  blasts: BlastItem;
  projectiles: ProjectileItem;
  impacts: ImpactItem;
}

export type ListKey = keyof ItemValues;
export type Named<Values> = Values & { name: string };

/** What the items of all lists have in common. Only weapons and projectiles name a blast. */
export interface Item extends Named<InEngine> {
  blast?: unknown;
}

type Lists = { readonly [List in ListKey]: readonly Named<ItemValues[List]>[] };

/** A project with every value filled in, and each item's engine named. It is never changed in place. */
export interface Project extends Lists, InEngine {
  readonly $schema?: string | undefined;
  readonly name?: string | undefined;
  readonly fight: FightSettings;
  readonly sources: readonly Source[];
  readonly sourceItems: readonly SourceItem[];
  readonly rules: readonly Rule[];
}

/** In the order of the file. */
export const KINDS = {
  weapons: weaponKind,
  enemies: enemyKind,
  blasts: blastKind,
  projectiles: projectileKind,
  impacts: impactKind,
} satisfies { [List in ListKey]: Kind<ItemValues[List]> };

export const LISTS = Object.keys(KINDS) as ListKey[];

export function kindOf(list: ListKey): Kind {
  return KINDS[list];
}

export function mostItems(list: ListKey): number {
  return tables.Lineup[list === 'weapons' ? 'weapons' : 'enemies'].max;
}

export function itemLimitMessage(list: ListKey): string {
  return `A project can have at most ${mostItems(list)} ${list}.`;
}

/** Weapons and enemies are shown together, so they are in the fight's engine. */
export function engineFor(project: Project, list: ListKey): EngineKey {
  return list === 'weapons' || list === 'enemies' ? project.fight.engine : project.engine;
}

/** What an item without a name is called, such as "Weapon 3". */
export function numberedName(list: ListKey, index: number): string {
  return `${capitalised(kindOf(list).noun)} ${index + 1}`;
}

export function nameOf(list: ListKey, { name }: { name?: string | undefined }, index: number): string {
  return name?.trim() ? name : numberedName(list, index);
}

export function newItem(list: ListKey, engine: EngineKey, name = numberedName(list, 0)): Item {
  const kind = kindOf(list);
  return { name, ...kind.defaults({ engine }), ...kind.starting?.(engine) };
}

export function emptyProject(engine: EngineKey = engineOf({}).key): Project {
  const lists = { weapons: [], enemies: [], blasts: [], projectiles: [], impacts: [] };
  return { engine, fight: fightKind.defaults({ engine }), ...lists, sources: [], sourceItems: [], rules: [] };
}

/** It has something in every list, so that each tab opens on something that works. */
export function newProject(engine: EngineKey = engineOf({}).key): Project {
  const blast = newItem('blasts', engine) as Named<BlastItem>;
  const sample = <Values>(rows: Rows<Values>, metric: Named<Partial<Values>>): Named<Values> => ({
    name: metric.name,
    ...fromMetric(rows, metric, { engine }),
  });
  return {
    ...emptyProject(engine),
    weapons: SAMPLE_WEAPONS.map((weapon) => sample(weaponKind.rows, weapon)),
    enemies: SAMPLE_ENEMIES.map((enemy) => sample(enemyKind.rows, enemy)),
    blasts: [blast, sample(blastKind.rows, SAMPLE_ROCKET)],
    projectiles: [{ ...(newItem('projectiles', engine) as Named<ProjectileItem>), blast: blast.name }],
    impacts: [newItem('impacts', engine) as Named<ImpactItem>],
  };
}
