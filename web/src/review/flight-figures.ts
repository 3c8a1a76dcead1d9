import { pickArc } from '../core/arcs.js';
import { type EngineKey, engineOf } from '../core/engines.js';
import type { PageLab } from '../core/lab.js';
import type { Result } from '../core/result.js';
import { pick } from '../core/row.js';
import { tables } from '../core/tables.js';
import type { Shot } from '../core/types.js';
import type { ProjectileItem } from '../project/items/projectile.js';

/** With drag a range takes many flights, and the page asks again after every edit. */
const knownRanges = new WeakMap<ProjectileItem, Result<{ range: number }>>();

/** The shot that the item's tab shows. */
export function chosenShot(lab: PageLab, item: ProjectileItem): Result<{ shot: Shot | undefined }> {
  const input = pick(tables.AimInput, item);
  const aim = lab.aim(input);
  return aim.ok ? { ok: true, shot: pickArc(aim.shots, item.arc, input) } : aim;
}

function ownRange(lab: PageLab, item: ProjectileItem): Result<{ range: number }> {
  const input = pick(tables.AimInput, item);
  if (input.mode === 'speed' || input.mode === 'fixed') return lab.throwRange(input);
  const solved = chosenShot(lab, item);
  return solved.ok ? lab.throwRange({ ...input, speed: solved.shot?.speed }) : solved;
}

/** In the unit of `engine`. A mode that solves for the speed takes that of its shot. */
export function rangeOf(lab: PageLab, item: ProjectileItem, engine: EngineKey): Result<{ range: number }> {
  const known = knownRanges.get(item) ?? ownRange(lab, item);
  knownRanges.set(item, known);
  const scale = engineOf(item).metresPerUnit / engineOf({ engine }).metresPerUnit;
  return known.ok ? { ok: true, range: known.range * scale } : known;
}
