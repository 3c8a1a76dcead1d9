import { engineOf } from '../../core/engines.js';
import { hasHeavierFall, stepOrderOf } from '../../core/flight-settings.js';
import type { AimInput } from '../../core/types.js';
import { keptShare, type TickWord, tickWords } from './tick-rule.js';

/** One tick of the input's rule as code, for users to compare with their own loop. */
export function loopCode(input: AimInput): string[] {
  const engine = engineOf(input);
  const { subSteps = engine.subSteps, dampingRule = engine.dampingRule, drag, thrust } = input;
  const order = stepOrderOf(input);
  const gravity = `gravity${input.gravityScale === 1 ? '' : ' * gravityScale'}`;
  const forces = [
    gravity,
    input.acceleration.some(Boolean) && '+ push',
    drag > 0 && '- drag * |u| * u',
  ].filter(Boolean);
  const additions = [
    hasHeavierFall(input) && `if v is downward: a += ${gravity} * (fallGravityScale - 1)`,
    thrust > 0 && `${input.burnTime === undefined ? '' : 'if age < burnTime: '}a += thrust * v / |v|`,
  ].filter((line) => line !== false);
  const isSummed = forces.length > 1 || additions.length > 0;
  const a = isSummed ? 'a' : gravity;
  const opening = isSummed
    ? [...(drag > 0 ? ['u = v - wind'] : []), `a = ${forces.join(' ')}`, ...additions]
    : [];
  const limits = [
    input.maxFallSpeed !== undefined && 'cut the downward part of v to maxFallSpeed',
    input.maxSpeed !== undefined && 'cut |v| to maxSpeed',
  ].filter((line) => line !== false);
  const damp = (step: string): string[] => {
    const kept = keptShare(dampingRule, step);
    return kept ? [`v *= ${kept}`] : [];
  };
  if (order === 'continuous')
    return [
      '// In endlessly short steps dt:',
      ...opening,
      `v += ${a} * dt`,
      ...(dampingRule === 'share-per-tick' ? ['v *= pow(1 - c, dt * tickRate)'] : damp('dt')),
      'x += v * dt',
    ];

  const h = subSteps > 1 ? 'h' : 'dt';
  const motion = { gravity: `v += ${a} * ${h}`, move: `x += v * ${h}`, half: `v += ${a} * ${h} / 2` };
  const linesOf = (words: TickWord[], step: string): string[] =>
    words.flatMap((word) =>
      word === 'damp' ? damp(step) : word === 'move' ? [...limits, motion.move] : motion[word],
    );
  const { repeated, after } = tickWords(order);
  const lines = linesOf(repeated, h);
  const loop = [`repeat ${subSteps} times, h = dt / ${subSteps}:`, ...lines.map((line) => `  ${line}`)];
  return [
    ...opening,
    ...(subSteps > 1 ? loop : lines),
    ...linesOf(after, 'dt'),
    ...(order.endsWith('-move') ? [] : limits),
  ];
}
