import { engineOf } from '../../core/engines.js';
import type { AimInput } from '../../core/types.js';
import { keptShare, type TickWord, tickWords } from './tick-rule.js';

/** One tick of the input's rule as a person would write it, to hold against their own loop. */
export function loopCode(input: AimInput): string[] {
  const engine = engineOf(input);
  const { order = engine.order, subSteps = engine.subSteps, dampingRule = engine.dampingRule } = input;
  const hasPush = input.acceleration.some(Boolean);
  const air = input.drag > 0 ? ['u = v - wind'] : [];
  const forces = ['gravity', hasPush && '+ push', input.drag > 0 && '- drag * |u| * u'].filter(Boolean);
  const a = forces.length > 1 ? 'a' : 'gravity';
  const opening = forces.length > 1 ? [...air, `a = ${forces.join(' ')}`] : [];
  const damp = (step: string): string[] => {
    const kept = keptShare(dampingRule, { c: 'c', h: step, dt: 'dt', math: '', floors: true });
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
    words.flatMap((word) => (word === 'damp' ? damp(step) : motion[word]));
  const { repeated, after } = tickWords(order);
  const lines = linesOf(repeated, h);
  const loop = [`repeat ${subSteps} times, h = dt / ${subSteps}:`, ...lines.map((line) => `  ${line}`)];
  return [...opening, ...(subSteps > 1 ? loop : lines), ...linesOf(after, 'dt')];
}
