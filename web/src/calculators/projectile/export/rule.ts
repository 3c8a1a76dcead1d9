// The parts of the templates that say how a shot flies, in terms of the game's own settings.
import { engineOf } from '../../../core/engines.js';
import { stepOrderOf } from '../../../core/flight-settings.js';
import type { AimInput } from '../../../core/types.js';
import { keptShare, type TickWord, tickWords } from '../tick-rule.js';
import type { AxesView, Axis } from './axes.js';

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
  /** The same, without the lines that move the shot. */
  velocityLines?: string[];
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

function limitLines({ maxSpeed, maxFallSpeed }: AimInput, { axes, up, upSign }: AxesView): string[] {
  const downSign = upSign ? '' : '-';
  const ofFall = [`if (${downSign}v${up} > MAX_FALL_SPEED) v${up} = ${downSign}MAX_FALL_SPEED;`];
  const ofSpeed = [
    `unlimited = magnitude(${axes.map(({ a }) => `v${a}`).join(', ')});`,
    'if (unlimited > MAX_SPEED) {',
    ...axes.map(({ a }) => `  v${a} *= MAX_SPEED / unlimited;`),
    '}',
  ];
  return [...(maxFallSpeed === undefined ? [] : ofFall), ...(maxSpeed === undefined ? [] : ofSpeed)];
}

/** `limits` go before each move. */
function statementsOf(
  words: TickWord[],
  axes: Axis[],
  step: string,
  damped: boolean,
  limits: string[] = [],
): string[] {
  const statements: Record<TickWord, (axis: Axis) => string | false> = {
    gravity: ({ a, accelerates }) => accelerates !== '' && `v${a} ${accelerates} * ${step};`,
    half: ({ a, accelerates }) => accelerates !== '' && `v${a} ${accelerates} * ${step} / 2;`,
    damp: ({ a }) => damped && `v${a} *= KEPT;`,
    move: ({ a }) => `${a} += v${a} * ${step};`,
  };
  return words.flatMap((word) => [
    ...(word === 'move' ? limits : []),
    ...axes.flatMap((axis) => statements[word](axis) || []),
  ]);
}

/** A step of the engine alone turns a velocity v and an acceleration a into STEP_KEEPS v + STEP_ADDS a. */
function engineStep(words: TickWord[], isDamped: boolean, dampings: string | undefined): string[] {
  const first =
    isDamped && words.indexOf('damp') > 0 && words.lastIndexOf('gravity') < words.indexOf('damp') && 'KEPT';
  // Over several sub-steps, the mean of the first one's share and the last one's is near enough.
  const mean = isDamped && dampings !== undefined && `(1 + Math.pow(KEPT, ${dampings} - 1)) / 2`;
  return [
    `const STEP_KEEPS = ${isDamped ? (dampings ? `Math.pow(KEPT, ${dampings})` : 'KEPT') : 1};`,
    `const STEP_ADDS = ${product('TICK', first, mean)};`,
  ];
}

export function ruleView(input: AimInput, view: AxesView, stopsDead: boolean): RuleView {
  const engine = engineOf(input);
  const { axes } = view;
  const order = stepOrderOf(input);
  const { subSteps = engine.subSteps, dampingRule = engine.dampingRule } = input;
  const isSet = (input.damping ?? engine.damping) > 0;
  if (order === 'continuous') return continuousRule(dampingRule, isSet && dampingRule !== 'none');

  // A body has a damping even while it is 0, and a later change to it should need no new export.
  const engineHasTicks = (input.order ?? engine.order) !== 'continuous';
  const damped = dampingRule !== 'none' && (isSet || (input.motion === 'body' && engineHasTicks));
  const { repeated, after } = tickWords(order);
  const subStep = subSteps > 1 ? 'SUB_STEP' : 'TICK';
  const step = after.length > 0 ? 'TICK' : subStep;
  const shares = { verlet: '0.5', 'sub-steps-then-damp': '(SUB_STEPS + 1) / (2 * SUB_STEPS)' };
  const ownShare = order === 'verlet' || order === 'sub-steps-then-damp' ? shares[order] : undefined;
  const limits = limitLines(input, view);
  const lines = statementsOf(repeated, axes, subStep, damped, limits);
  const tickLines = [
    ...(subSteps > 1 ? ['for _sub below SUB_STEPS {', ...lines.map((line) => `  ${line}`), '}'] : lines),
    ...statementsOf(after, axes, 'TICK', damped),
    ...(order.endsWith('-move') ? [] : limits),
  ];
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
      ...engineStep(
        [...repeated, ...after],
        damped && engineHasTicks,
        step === 'SUB_STEP' ? 'SUB_STEPS' : undefined,
      ),
      '// The motor runs in each tick that starts before this. It lies between two ticks, so rounding cannot matter.',
      'const BURN_END = (Math.ceil(BURN_TIME * TICK_RATE - 1e-9) - 0.5) * TICK;',
      '// A shot that sinks slower than this is still at its peak, whatever rounding has left of its speed.',
      'const STILL_SPEED = 1e-4 * GRAVITY * TICK;',
    ],
    needsFall: true,
    ...closedForm([...repeated, ...after], step, damped, ownShare),
    step,
    perTick: step === 'TICK' ? '' : ' * SUB_STEPS',
    tickLines,
    velocityLines: tickLines.filter((line) => !/^ *[xyz] \+=/.test(line)),
  };
}
