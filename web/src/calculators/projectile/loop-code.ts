import { engineOf } from '../../core/engines.js';
import type { AimInput } from '../../core/types.js';

/** Each rule's share of the velocity that a step `h` keeps, for a damping `c`. */
const KEPT: Record<NonNullable<AimInput['dampingRule']>, (step: string) => string | undefined> = {
  none: () => undefined,
  exponential: (h) => `exp(-c * ${h})`,
  reciprocal: (h) => `1 / (1 + c * ${h})`,
  linear: (h) => `max(0, 1 - c * ${h})`,
  'share-per-second': (h) => `pow(1 - c, ${h})`,
  'share-per-tick': (h) => (h === 'dt' ? '1 - c' : `pow(1 - c, ${h} / dt)`),
  'linear-per-frame': (h) => `max(0, 1 - 60 * c * ${h})`,
  'kept-per-second': (h) => `c > 0 ? pow(c, ${h}) : 1`,
};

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
    const kept = KEPT[dampingRule](step);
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
  const [gravity, move, half] = [`v += ${a} * ${h}`, `x += v * ${h}`, `v += ${a} * ${h} / 2`];
  const repeated = (lines: string[]): string[] =>
    subSteps > 1
      ? [`repeat ${subSteps} times, h = dt / ${subSteps}:`, ...lines.map((line) => `  ${line}`)]
      : lines;
  if (order === 'sub-steps-then-damp') return [...opening, ...repeated([gravity, move]), ...damp('dt')];
  if (order === 'verlet') return [...opening, ...repeated([half, move, half, ...damp(h)])];
  const lines = order
    .split('-')
    .flatMap((word) => (word === 'damp' ? damp(h) : word === 'move' ? move : gravity));
  return [...opening, ...repeated(lines)];
}
