// The guns and enemies of a new project, in metres. The numbers are made up to play well.
import type { Enemy, Weapon } from '../core/types.js';

export type SampleWeapon = Partial<Weapon> &
  Pick<Weapon, 'damage' | 'falloffStart' | 'minDamage'> & { name: string; falloffEnd: number };

export const SAMPLE_WEAPONS: readonly SampleWeapon[] = [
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

export const SAMPLE_ENEMIES: readonly (Partial<Enemy> & { name: string })[] = [
  { name: 'Light', health: 100 },
  { name: 'Armoured', health: 100, armor: 0.3 },
  { name: 'Heavy', health: 250, flatArmor: 2 },
];
