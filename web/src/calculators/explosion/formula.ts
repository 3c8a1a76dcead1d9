import type { DamageRule } from '../../core/page-types.js';
import { unitsOf } from '../../core/settings.js';
import type { ExplosionInput } from '../../core/types.js';
import { short } from '../../text/format.js';

function branchText(input: ExplosionInput, { branch, gap, points }: DamageRule): string {
  const [d, max, edge, inner, min] = [
    gap,
    input.maxDamage,
    input.model === 'curve' ? Math.max(...input.points.map(({ distance }) => distance)) : input.maxDistance,
    input.innerRadius,
    input.minDamage,
  ].map((value) => short(value));
  const bell = ` × exp(−(${d} ${input.mu < 0 ? '+' : '−'} ${short(Math.abs(input.mu))})² / (2 × ${short(input.sigma)}²))`;
  const tail = ` × exp(−${short(input.falloff)} × (${d} − ${edge}))`;
  const unit = unitsOf(input).length;
  const [near, nearDamage, far, farDamage] = points.flatMap(({ distance, damage }) => [
    short(distance),
    short(damage),
  ]);
  return {
    drawn: far
      ? `${nearDamage} + (${farDamage} − ${nearDamage}) × (${d} − ${near}) / (${far} − ${near})`
      : `${d} ${unit} is not past the first point, at ${near} ${unit}, so damage`,
    outside: `${d} ${unit} is past the max distance of ${edge} ${unit}, so damage`,
    bell: `${max}${bell}`,
    'smooth-tail': `${max}${bell}${tail}`,
    'restart-tail': `${max}${tail}`,
    inner: `${d} ${unit} is within the inner radius of ${inner} ${unit}, so damage`,
    'inverse-square': `${max} × (${inner} / ${d})²`,
    radial: `${min} + (${max} − ${min}) × (1 − (${d} − ${inner}) / (${edge} − ${inner}))^${short(input.exponent)}`,
  }[branch];
}

/** The branch that the core took, written out with its numbers. */
export function formulaText(input: ExplosionInput, rule: DamageRule, damage: string): string {
  if (!rule.cutOff) return `${branchText(input, rule)} = ${damage}`;
  const [only, other] = rule.points;
  const amount =
    rule.branch === 'inner'
      ? short(input.maxDamage)
      : only && !other
        ? short(only.damage)
        : branchText(input, rule);
  return `${amount} is not above the cutoff of ${short(input.cutoff)}, so damage = 0`;
}
