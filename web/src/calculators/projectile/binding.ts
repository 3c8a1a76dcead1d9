import { pick } from '../../core/row.js';
import { type Binding, itemBinding } from '../../document/binding.js';
import { explosionRows } from '../../project/items/grenade.js';
import type { WithOwnBlast } from '../../project/items/projectile.js';
import type { Item } from '../../project/project.js';
import { chosenItem } from '../../project/state.js';
import type { ProjectileValues } from './values.js';

const chosenShot = itemBinding<ProjectileValues>('projectiles');

/** The tab's `explosion` is the blast that the projectile names, unless an element's host has given it one. */
export const projectileBinding: Binding<ProjectileValues> = {
  ...chosenShot,
  read(state) {
    const item: Item & WithOwnBlast = chosenItem(state, 'projectiles');
    const named = state.project.blasts.find(({ name }) => name === item.blast);
    return { ...chosenShot.read(state), explosion: item.explosion ?? (named && pick(explosionRows, named)) };
  },
};
