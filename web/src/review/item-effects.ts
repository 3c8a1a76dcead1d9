// What a patch does to blasts, projectiles and impacts.
import { engineOf } from '../core/engines.js';
import type { PageLab } from '../core/lab.js';
import { pick, sameValue } from '../core/row.js';
import { unitsOf } from '../core/settings.js';
import { tables } from '../core/tables.js';
import { type ImpactItem, impactKind } from '../project/items/impact.js';
import { inEngine } from '../project/items/kind.js';
import type { ProjectileItem } from '../project/items/projectile.js';
import { type Figure, figureEffect, type PhrasedEffect } from './effect-words.js';
import { chosenShot, rangeOf } from './flight-figures.js';
import { nameAt } from './pairs.js';
import { answered, type Both, hasChanged, type Patch, pairedEntries } from './patch.js';

/** The core has the same threshold for a time to kill. */
const LEAST_NOTICED = 0.01;

type Subject = Omit<Figure, 'size' | 'before' | 'after'>;

/** It gives undefined if either version has no such figure or a player wouldn't notice the change. */
function effectOn<Version>(
  subject: Subject,
  versions: Both<Version>,
  unit: string,
  figureOf: (version: Version) => number | undefined,
): PhrasedEffect[] {
  const [before, after] = versions.map(figureOf);
  if (before === undefined || after === undefined || before === after) return [];
  const higher = Math.max(Math.abs(before), Math.abs(after));
  const size = higher === Infinity ? 1 : Math.min(1, Math.abs(after - before) / higher);
  return size >= LEAST_NOTICED ? [figureEffect({ ...subject, size, before, after }, unit)] : [];
}

export function* blastEffectSteps(lab: PageLab, patch: Patch): Generator<number, PhrasedEffect[]> {
  const unit = unitsOf(patch.versions.after).length;
  const enemies = pairedEntries(patch, 'enemies');
  const effects: PhrasedEffect[] = [];
  for (const blasts of pairedEntries(patch, 'blasts')) {
    const blast = blasts[1].name;
    effects.push(
      ...effectOn(
        { measure: 'radius', blast },
        blasts,
        unit,
        ({ input }) => answered(blast, lab.explosionCurve(input)).edge,
      ),
    );
    for (const [old, enemy] of hasChanged(blasts) ? enemies : enemies.filter(hasChanged)) {
      const kills = [
        answered(blast, lab.blastKill(blasts[0].input, old.input)),
        answered(blast, lab.blastKill(blasts[1].input, enemy.input)),
      ] as const;
      const against = (measure: 'lethalRadius' | 'hits'): PhrasedEffect[] =>
        effectOn({ measure, blast, enemy: enemy.name }, kills, unit, (kill) => kill[measure]);
      effects.push(...against('lethalRadius'), ...against('hits'));
    }
    yield 0;
  }
  return effects;
}

/** A flight time only compares between shots that are aimed at the same place. */
function hasSameTarget([before, after]: Both<ProjectileItem>): boolean {
  const layoutOf = (item: ProjectileItem): unknown => [
    item.origin,
    item.target,
    engineOf(item).metresPerUnit,
    item.mode === 'fixed',
  ];
  return after.mode !== 'fixed' && sameValue(layoutOf(before), layoutOf(after));
}

export function* projectileEffectSteps(lab: PageLab, patch: Patch): Generator<number, PhrasedEffect[]> {
  const { engine } = patch.versions.after;
  const unit = unitsOf({ engine }).length;
  const effects: PhrasedEffect[] = [];
  for (const [old, { name: projectile, input }] of pairedEntries(patch, 'projectiles').filter(hasChanged)) {
    const items = [old.input, input] as const;
    const range = (item: ProjectileItem): number | undefined => {
      const flown = rangeOf(lab, item, engine);
      return flown.ok ? flown.range : undefined;
    };
    const time = (item: ProjectileItem): number | undefined => {
      const solved = chosenShot(lab, item);
      return solved.ok ? solved.shot?.time : Infinity;
    };
    effects.push(...effectOn({ measure: 'range', projectile }, items, unit, range));
    if (hasSameTarget(items))
      effects.push(...effectOn({ measure: 'flightTime', projectile }, items, unit, time));
    yield 0;
  }
  return effects;
}

export function impactEffects(lab: PageLab, { versions: { before, after, pairs } }: Patch): PhrasedEffect[] {
  return pairs.impacts.flatMap(([old, now]) => {
    const impact = nameAt(after, 'impacts', now);
    const force = (item: ImpactItem | undefined): number | undefined =>
      item &&
      answered(impact, lab.impact(pick(tables.ImpactInput, inEngine(impactKind, item, after.engine)))).force;
    return effectOn(
      { measure: 'force', impact },
      [before.impacts[old], after.impacts[now]],
      unitsOf(after).force,
      force,
    );
  });
}
