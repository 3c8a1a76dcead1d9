// Sample guns and enemies, in metres. The numbers are made up to play well.
import type { Enemy, ExplosionInput, Weapon } from '../core/types.js';
import type { WeaponValues } from './items/arsenal.js';

export type SampleWeapon = Partial<WeaponValues> &
  Pick<Weapon, 'damage' | 'falloffStart' | 'minDamage'> & { name: string; falloffEnd: number };

/** An element without attributes and a format 1 link show these weapons, so they must never change. */
export const PLAIN_WEAPONS: readonly SampleWeapon[] = [
  {
    name: 'Rifle',
    damage: 28,
    fireRate: 600,
    falloffStart: 25,
    falloffEnd: 70,
    minDamage: 15,
    magazine: 30,
    reloadTime: 2.2,
  },
  {
    name: 'SMG',
    damage: 23,
    fireRate: 900,
    falloffStart: 12,
    falloffEnd: 35,
    minDamage: 11,
    magazine: 32,
    reloadTime: 1.8,
  },
  {
    name: 'Shotgun',
    damage: 15,
    pellets: 8,
    fireRate: 90,
    headshotMultiplier: 1.25,
    falloffStart: 5,
    falloffEnd: 20,
    minDamage: 3.5,
    magazine: 6,
    reloadTime: 3,
    maxRange: 30,
  },
  {
    name: 'Sniper',
    damage: 96,
    fireRate: 135,
    headshotMultiplier: 2.5,
    falloffStart: 60,
    falloffEnd: 70,
    minDamage: 92,
    magazine: 5,
    reloadTime: 2.8,
    projectileSpeed: 900,
  },
];

export const SAMPLE_ROCKET: Partial<ExplosionInput> & { name: string } = {
  name: 'Rocket',
  model: 'radial',
  maxDamage: 90,
  maxDistance: 4,
  innerRadius: 0.5,
};

const SPREADS: Record<string, Partial<WeaponValues>> = {
  Rifle: { spread: 0.3, bloom: 0.2, maxSpread: 2, recovery: 1 },
  SMG: { spread: 1.2 },
  Shotgun: { spread: 4 },
};

/** Those of a new project. Against the first enemy, each is the fastest at some distance. */
export const SAMPLE_WEAPONS: readonly (Partial<WeaponValues> & { name: string })[] = [
  ...PLAIN_WEAPONS.map((weapon) => ({ ...weapon, ...SPREADS[weapon.name] })),
  {
    name: 'Launcher',
    damage: 20,
    fireRate: 60,
    magazine: 4,
    reloadTime: 3,
    projectileSpeed: 45,
    blast: SAMPLE_ROCKET.name,
  },
];

export const SAMPLE_ENEMIES: readonly (Partial<Enemy> & { name: string })[] = [
  { name: 'Light', health: 100 },
  { name: 'Armoured', health: 100, armor: 0.3 },
  { name: 'Heavy', health: 250, flatArmor: 2 },
];
