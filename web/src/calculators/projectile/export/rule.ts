// The parts of the templates that say how a shot flies, in terms of the game's own settings.
import { engineOf } from '../../../core/engines.js';
import type { AimInput } from '../../../core/types.js';
import { keptShare, type TickWord, tickWords } from '../tick-rule.js';
import type { Axis } from './axes.js';

type DampingRule = NonNullable<AimInput['dampingRule']>;

export interface RuleView {
  stepped: boolean;
  damped: boolean;
  /** Declarations of the constants that follow from the settings. */
  derived: string[];
  needsFall: boolean;
  /** How far a launch speed of 1 and a gravity of 1 have moved the shot, from `time` and `fall`. */
  coast: string;
  drop: string;
  /** The step that is damped, and what turns ticks into such steps. */
  step?: string;
  perTick?: string;
  tickLines?: string[];
}

const DECAY_RATES: Partial<Record<DampingRule, string>> = {
  'share-per-second': '-Math.log(1 - DAMPING)',
  'share-per-tick': '-Math.log(1 - DAMPING) * TICK_RATE',
  'linear-per-frame': '60 * DAMPING',
  'kept-per-second': '-Math.log(DAMPING)',
};

const product = (...factors: (string | false)[]): string => factors.filter(Boolean).join(' * ');

function continuousRule(rule: DampingRule, damped: boolean): RuleView {
  return {
    stepped: false,
    damped,
    derived: [`const DECAY_RATE = ${DECAY_RATES[rule] ?? 'DAMPING'};`],
    needsFall: damped,
    coast: damped ? 'time - DECAY_RATE * fall' : 'time',
    drop: damped ? 'fall' : 'time * time / 2',
  };
}

/** The closed form of docs/engines.md, where `fall` is its R. */
function closedForm(
  words: TickWord[],
  step: string,
  damped: boolean,
  ownShare?: string,
): { coast: string; drop: string } {
  const isBefore = (first: TickWord, second: TickWord): boolean =>
    words.indexOf(first) < words.indexOf(second);
  const p = damped && isBefore('damp', 'move') && 'KEPT';
  const b = damped && isBefore('gravity', 'damp') && 'KEPT';
  const q = ownShare ?? (isBefore('gravity', 'move') ? p && b : undefined);
  const fall = product(p, b, step, 'fall');
  return {
    coast: damped
      ? product(p, p ? `(time - LOSS * ${step} * fall)` : `time - LOSS * ${step} * fall`)
      : 'time',
    drop: q === undefined ? `${step} * ${fall}` : `${step} * (${fall} + ${product(q, 'time')})`,
  };
}

function statementsOf(words: TickWord[], axes: Axis[], step: string, damped: boolean): string[] {
  const statements: Record<TickWord, (axis: Axis) => string | false> = {
    gravity: ({ a, accelerates }) => accelerates !== '' && `v${a} ${accelerates} * ${step};`,
    half: ({ a, accelerates }) => accelerates !== '' && `v${a} ${accelerates} * ${step} / 2;`,
    damp: ({ a }) => damped && `v${a} *= KEPT;`,
    move: ({ a }) => `${a} += v${a} * ${step};`,
  };
  return words.flatMap((word) => axes.flatMap((axis) => statements[word](axis) || []));
}

export function ruleView(input: AimInput, axes: Axis[], stopsDead: boolean): RuleView {
  const engine = engineOf(input);
  const { order = engine.order, subSteps = engine.subSteps, dampingRule = engine.dampingRule } = input;
  const isSet = (input.damping ?? engine.damping) > 0;
  if (order === 'continuous') return continuousRule(dampingRule, isSet && dampingRule !== 'none');

  // A body has a damping even while it is 0, and a later change to it should need no new export.
  const damped = dampingRule !== 'none' && (isSet || input.motion === 'body');
  const { repeated, after } = tickWords(order);
  const subStep = subSteps > 1 ? 'SUB_STEP' : 'TICK';
  const step = after.length > 0 ? 'TICK' : subStep;
  const shares = { verlet: '0.5', 'sub-steps-then-damp': '(SUB_STEPS + 1) / (2 * SUB_STEPS)' };
  const ownShare = order === 'verlet' || order === 'sub-steps-then-damp' ? shares[order] : undefined;
  const lines = statementsOf(repeated, axes, subStep, damped);
  return {
    stepped: true,
    damped,
    derived: [
      'const TICK = 1 / TICK_RATE;',
      // C# warns of a choice that depends on a constant itself.
      'const KEPT_A_SECOND = DAMPING;',
      'const SUB_STEP = TICK / SUB_STEPS;',
      `const KEPT = ${keptShare(dampingRule, { c: dampingRule === 'kept-per-second' ? 'KEPT_A_SECOND' : 'DAMPING', h: step, dt: 'TICK', math: 'Math.', floors: stopsDead })};`,
      'const LOSS = 1 - KEPT;',
      'const LOG_KEPT = Math.log(KEPT + 1e-30);',
    ],
    needsFall: true,
    ...closedForm([...repeated, ...after], step, damped, ownShare),
    step,
    perTick: step === 'TICK' ? '' : ' * SUB_STEPS',
    tickLines: [
      ...(subSteps > 1 ? ['for _sub below SUB_STEPS {', ...lines.map((line) => `  ${line}`), '}'] : lines),
      ...statementsOf(after, axes, 'TICK', damped),
    ],
  };
}
