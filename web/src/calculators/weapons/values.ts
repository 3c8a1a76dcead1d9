import { declareRows, inView, pageRow } from '../../core/declare.js';
import { defaultsOf, type Row } from '../../core/row.js';
import { tables } from '../../core/tables.js';
import type { Enemy, ExplosionInput } from '../../core/types.js';
import { codeRows, viewRow } from '../../document/declare.js';
import type { CommonValues, Section } from '../../document/descriptor.js';
import {
  enemyRows,
  type FightSettings,
  fightKind,
  type Hideable,
  type WeaponValues,
  weaponRows,
} from '../../project/items/arsenal.js';
import { curveRows } from '../../project/items/blast.js';
import { nameRow } from '../../project/items/kind.js';
import { PLAIN_WEAPONS, SAMPLE_ENEMIES, type SampleWeapon } from '../../project/samples.js';

/** What an item of either list has, beside its numbers. An element's host may leave out the name. */
export interface Entry extends Hideable {
  name?: string | undefined;
}

export type NamedWeapon = WeaponValues & Entry;
export type NamedEnemy = Enemy & Entry;

/** A blast's curve, in the fight's units. */
export type BlastCurve = Omit<ExplosionInput, 'distance' | 'engine'>;
export type NamedBlast = BlastCurve & Pick<Entry, 'name'>;

export interface WeaponsValues extends CommonValues, FightSettings {
  view: 'time' | 'shots' | 'damage' | 'dps' | 'chance' | 'spread';
  weapons: NamedWeapon[];
  enemies: NamedEnemy[];
  /** The chosen one of each list, from 1. */
  weapon: number;
  enemy: number;
  /** Those that the weapons can name. */
  blasts: NamedBlast[];
  /** The weapons that stay on the chart of a long list. */
  charted: Pick<Entry, 'name'>[];
  /** The shot of the magazine whose spread is pictured, from 1. */
  shot: number;
}

export const namedWeaponRows = declareRows<NamedWeapon>({ name: nameRow, ...weaponRows });
export const namedEnemyRows = declareRows<NamedEnemy>({ name: nameRow, ...enemyRows });

const { distance: _distance, engine: _engine, ...blastCurveFields } = curveRows;
export const blastCurveRows = declareRows<BlastCurve>(blastCurveFields);
export const namedBlastRows = declareRows<NamedBlast>({ name: nameRow, ...blastCurveRows });

/**
 * The samples keep these values for the other kinds of falloff, because plain elements and format 1 links rely on them.
 */
function withOtherFalloffs(sample: SampleWeapon): NamedWeapon {
  const { damage, falloffStart, minDamage, falloffEnd: end } = sample;
  const points = [
    { distance: falloffStart, damage },
    { distance: end, damage: minDamage },
  ];
  return { ...defaultsOf(namedWeaponRows), points, rangeModifier: 0.9, ...sample };
}

const WEAPONS = PLAIN_WEAPONS.map(withOtherFalloffs);
const ENEMIES = SAMPLE_ENEMIES.map((sample): NamedEnemy => ({ ...defaultsOf(namedEnemyRows), ...sample }));

const choiceOf = (label: string, list: Row): Row<number> =>
  pageRow({
    kind: 'integer',
    label,
    help: 'Its place in the list, from 1.',
    min: 1,
    max: list.max,
    default: 1,
  });

const { Lineup } = tables;

export const rows = declareRows<WeaponsValues>({
  ...fightKind.rows,
  weapons: { ...Lineup.weapons, fields: namedWeaponRows, min: 1, default: WEAPONS },
  weapon: choiceOf('Weapon', Lineup.weapons),
  enemies: { ...Lineup.enemies, fields: namedEnemyRows, min: 1, default: ENEMIES },
  enemy: choiceOf('Enemy', Lineup.enemies),
  blasts: pageRow({
    kind: 'list',
    items: 'ExplosionInput',
    fields: namedBlastRows,
    max: Lineup.enemies.max,
    default: [],
    label: 'Blasts',
    help: 'The explosions that the weapons can name.',
  }),
  view: viewRow(
    { time: 'Time', shots: 'Shots', damage: 'Damage', dps: 'DPS', chance: 'Chance', spread: 'Spread' },
    'time',
  ),
  charted: pageRow({
    kind: 'list',
    items: 'Weapon',
    fields: declareRows({ name: nameRow }),
    max: Lineup.charted.max,
    default: [],
    label: 'Charted Weapons',
    help: 'The names of the weapons that stay on the chart of a long list.',
    displayOnly: true,
  }),
  shot: inView('spread', {
    ...tables.PicturedShot.shot,
    help: 'The shot of the magazine whose spread is pictured.',
  }),
  ...codeRows,
});

export const SECTIONS = {
  luck: {
    id: 'misses-headshots-and-ticks',
    title: 'Misses, headshots and ticks',
    place: 'inputs',
    keys: ['accuracy', 'headshotShare', 'missDistance', 'tickRate'],
  },
  breakpoints: { id: 'breakpoints', title: 'Breakpoints', place: 'tools', keys: [] },
  backwards: {
    id: 'solve-backwards',
    title: 'Solve backwards',
    place: 'tools',
    keys: ['wantedShots', 'wantedTime', 'step'],
  },
} as const satisfies Record<string, Section<keyof WeaponsValues>>;
