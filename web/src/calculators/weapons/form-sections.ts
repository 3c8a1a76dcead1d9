// The sections of a weapon's and an enemy's form. Links store their ids.

export interface ItemSection {
  id: string;
  title: string;
  keys: readonly string[];
}

export const FALLOFF: ItemSection = {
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
export const SPREAD: ItemSection = {
  id: 'spread-and-bloom',
  title: 'Spread and bloom',
  keys: ['spread', 'spreadPattern', 'bloom', 'maxSpread', 'recovery'],
};
export const SPLASH: ItemSection = {
  id: 'splash-and-penetration',
  title: 'Splash and penetration',
  keys: ['blast', 'armorPenetration'],
};
export const CADENCE: ItemSection = {
  id: 'pellets-bursts-and-reloads',
  title: 'Pellets, bursts and reloads',
  keys: [
    'pellets',
    'headshotMultiplier',
    'burst',
    'burstDelay',
    'chargeTime',
    'magazine',
    'reloadTime',
    'reloadStarts',
  ],
};
export const ENEMY: ItemSection = {
  id: 'edit-the-enemies',
  title: 'Its health, armour and size',
  keys: ['health', 'armor', 'flatArmor', 'width', 'height', 'headSize'],
};
