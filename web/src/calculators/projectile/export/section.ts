// The settings and facts of the code for one projectile, or for all those of a project.
import { SPEED_RATIO } from '../../../core/arcs.js';
import type { EngineProfile } from '../../../core/engine-profile.js';
import { hasModifiers } from '../../../core/flight-settings.js';
import type { Language } from '../../../core/language.js';
import { hasFlatVectors } from '../../../export/host.js';
import { type Settings, settingsFrom } from '../../../export/program.js';
import type { Section } from '../../../export/section.js';
import { inCodeTime, secondIn } from '../../../export/steps.js';
import { rounded, roundStep } from '../../../text/rounding.js';
import { PROJECTILE_PROGRAM, type ProjectileFacts } from './program.js';
import { isFlat, isSet, type TunedShot } from './tuned-shot.js';

/** Whether a formula finds the launch at a still target. */
export function hasClosedForm({ input, rule, anySpeed, canHit }: TunedShot): boolean {
  const needsGravity = ['angle', 'apex', 'least-speed'].includes(input.mode);
  const isPlain = input.drag === 0 && input.barrelLength === 0 && rule.damping === 0 && !hasModifiers(input);
  const falls = rule.gravity * input.gravityScale > 0;
  return (
    isPlain &&
    canHit &&
    !anySpeed &&
    (falls || !needsGravity) &&
    ![input.acceleration, input.targetAcceleration].some(isSet)
  );
}

/** The damping that does the same where a second is `second` units of time. */
function dampingPer(second: number, { damping, dampingRule }: TunedShot['rule']): number {
  if (second === 1 || dampingRule === 'share-per-tick') return damping;
  if (dampingRule === 'share-per-second') return 1 - (1 - damping) ** (1 / second);
  return dampingRule === 'kept-per-second' ? damping ** (1 / second) : damping / second;
}

function settingsOf(tuned: TunedShot, language: Language, blast: string | undefined): Settings {
  const { input, rule, bounce } = tuned;
  const second = secondIn(language, rule.tickRate);
  const values = {
    ...tuned,
    ...input,
    ...rule,
    ...bounce,
    forward: tuned.forward,
    automaticApex: input.apex === undefined,
    blast,
  };
  return {
    ...inCodeTime(PROJECTILE_PROGRAM, settingsFrom(PROJECTILE_PROGRAM, values), second),
    damping: dampingPer(second, rule),
  };
}

function longestFlight({ input, shot }: TunedShot): number {
  const [usual, ample] = [input.drag > 0 || hasModifiers(input) ? 30 : 1000, 3 * (shot?.time ?? 0)];
  return ample > usual ? roundStep(ample) : usual;
}

/** A body has a damping even while it is 0, and a later change to it should need no new export. */
const mayBeDamped = ({ input, rule }: TunedShot): boolean =>
  rule.damping > 0 || (rule.dampingRule !== 'none' && input.motion === 'body' && rule.order !== 'continuous');

export interface SectionChoices {
  language: Language;
  engine: EngineProfile;
  isShort: boolean;
  /** The name of each projectile's blast. */
  blasts?: readonly (string | undefined)[];
}

export function projectileSection(
  shots: readonly TunedShot[],
  { language, engine, isShort, blasts = [] }: SectionChoices,
): Section {
  const most = (measure: (tuned: TunedShot) => number): number =>
    shots.reduce((so, tuned) => Math.max(so, measure(tuned)), 0);
  const second = most(({ rule }) => secondIn(language, rule.tickRate));
  const facts: ProjectileFacts = {
    isShort,
    isDamped: !isShort && shots.some(mayBeDamped),
    scripted: shots.some(({ scripted }) => scripted),
    forced: shots.some(({ forced }) => forced),
    bounces: shots.some(({ bounce }) => bounce),
    second,
    metre: rounded(1 / engine.metresPerUnit, 12),
    minDistance: rounded(1 / engine.metresPerUnit, 2),
    minTime: rounded(second * (shots.some(({ shot }) => shot && shot.time < 1e-5) ? 1e-10 : 1e-6), 12),
    maxTime: second * most(longestFlight),
    speedRatio: Math.max(
      SPEED_RATIO,
      most(({ arc, speedRatio }) => (arc === 'high' ? 0 : Math.floor(speedRatio) + 1)),
    ),
    // The engines' own vectors hold only 32 bits.
    tieMargin: hasFlatVectors(language) && language !== 'gml' ? 1 + 1e-4 : 1 + 1e-8,
  };
  return {
    program: PROJECTILE_PROGRAM,
    facts,
    flat: hasFlatVectors(language) && shots.every(isFlat),
    items: shots.map((tuned, index) => settingsOf(tuned, language, blasts[index])),
    // In GML a tick is the unit of time, so its rate of 1 needs no constant.
    kept: [...(facts.isDamped ? ['damping'] : []), ...(language === 'gml' ? [] : ['tickRate'])],
  };
}
