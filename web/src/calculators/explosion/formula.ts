import type { DamageRule } from '../../core/page-types.js';
import { unitsOf } from '../../core/settings.js';
import type { ExplosionInput } from '../../core/types.js';
import { short } from '../../text/format.js';

function branchText(input: ExplosionInput, { branch, gap }: DamageRule): string {
  const [d, max, edge, inner, min] = [
    gap,
    input.maxDamage,
    input.maxDistance,
    input.innerRadius,
    input.minDamage,
  ].map((value) => short(value));
  const bell = ` × exp(−(${d} ${input.mu < 0 ? '+' : '−'} ${short(Math.abs(input.mu))})² / (2 × ${short(input.sigma)}²))`;
  const tail = ` × exp(−${short(input.falloff)} × (${d} − ${edge}))`;
  const unit = unitsOf(input).length;
  return {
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
  const amount = rule.branch === 'inner' ? short(input.maxDamage) : branchText(input, rule);
  return `${amount} is not above the cutoff of ${short(input.cutoff)}, so damage = 0`;
}
