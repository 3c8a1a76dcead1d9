// The parts of the templates that are written once and repeated for each axis.
import Mustache from 'mustache';
import { hasHeavierFall, hasModifiers } from '../../../core/flight-settings.js';
import type { AimInput, Vec3 } from '../../../core/types.js';
import { AXES } from '../../../core/vector.js';

type Up = NonNullable<AimInput['up']>;
type Lambda = () => (text: string) => string;

export interface Axis {
  /** Its name, in lower and upper case. */
  a: string;
  A: string;
  isUp: boolean;
  /** The function of the barrel's yaw that gives the level direction's part along it. */
  ofYaw: string;
  /** Gravity and the push along it, with the operator before them. Empty where there is neither. */
  plusPull: string;
  minusPull: string;
  /** The start of the statement that changes its velocity in a step. Empty if nothing does. */
  accelerates: string;
  /** The sum that gives a stepped flight's acceleration along it. */
  acceleration: string;
  minusWind: string;
  targetAt: string;
  forward: number;
}

export interface AxesView {
  axes: Axis[];
  up: string;
  Up: string;
  upSign: string;
  /** The downward part of gravity and the push. */
  fall: string;
  /** Sections that join their text for each axis: with commas, as a sum, and with commas and 0 for up. */
  list: Lambda;
  sum: Lambda;
  level: Lambda;
  /** Sections that give a vector's level part along the barrel's yaw, and across it. */
  along: Lambda;
  across: Lambda;
}

export const isSet = (vector: Vec3): boolean => vector.some(Boolean);

function pullAlong(
  A: string,
  gravitySign: '+' | '-' | undefined,
  pushed: boolean,
  gravity = 'GRAVITY',
): [sign: string, size: string] | undefined {
  if (!pushed) return gravitySign && [gravitySign, gravity];
  return ['+', gravitySign ? `(PUSH_${A} ${gravitySign} ${gravity})` : `PUSH_${A}`];
}

/** Joins terms that each start with their sign. */
export function sumOf(terms: readonly (string | false | undefined)[]): string {
  return terms.filter(Boolean).join(' ').replace(/^\+ /, '').replace(/^- /, '-');
}

export function axesView(input: AimInput, upAxis: Up, flat: boolean, forward: Vec3): AxesView {
  const up = upAxis === 'z' ? 'z' : 'y';
  const gravitySign = upAxis === '-y' ? '+' : '-';
  const pushed = isSet(input.acceleration);
  const axes = AXES.slice(0, flat ? 2 : 3).map((a, index): Axis => {
    const A = a.toUpperCase();
    const [sign, size] = pullAlong(A, a === up ? gravitySign : undefined, pushed) ?? [];
    const weight = pullAlong(
      A,
      a === up ? gravitySign : undefined,
      pushed,
      hasHeavierFall(input) ? 'pull' : 'GRAVITY',
    );
    const acceleration = sumOf([
      input.drag > 0 && `- braking * air${A}`,
      input.thrust > 0 && `+ boost * v${a}`,
      weight?.join(' '),
    ]);
    const isFlown = input.drag > 0 || hasModifiers(input);
    const speedingUp = isSet(input.targetAcceleration) ? ` + TARGET_ACCELERATION_${A} * time * time / 2` : '';
    return {
      a,
      A,
      isUp: a === up,
      ofYaw: a === 'x' ? 'cos' : 'sin',
      plusPull: size ? ` ${sign} ${size}` : '',
      minusPull: size ? ` ${sign === '+' ? '-' : '+'} ${size}` : '',
      acceleration,
      accelerates: isFlown ? acceleration && `+= a${a}` : size ? `${sign}= ${size}` : '',
      minusWind: isSet(input.wind) ? ` - WIND_${A}` : '',
      targetAt: `flight.offset${A} + flight.targetSpeed${A} * time${speedingUp}`,
      forward: forward[index] ?? 0,
    };
  });
  const joined =
    (separator: string, upText?: string): Lambda =>
    () =>
    (text) =>
      axes
        .map((axis) => (axis.isUp && upText) || Mustache.render(text, axis, {}, { escape: String }))
        .join(separator);
  const [first, second] = axes.filter(({ isUp }) => !isUp);
  const turned =
    (write: (first: string, second: string | undefined) => string): Lambda =>
    () =>
    (text) => {
      const partOf = (axis: Axis | undefined): string | undefined =>
        axis && Mustache.render(text, axis, {}, { escape: String });
      return write(partOf(first) ?? '', partOf(second));
    };
  const Up = up.toUpperCase();
  return {
    axes,
    up,
    Up,
    upSign: upAxis === '-y' ? '-' : '',
    fall: pushed ? `(GRAVITY ${gravitySign} PUSH_${Up})` : 'GRAVITY',
    list: joined(', '),
    sum: joined(' + '),
    level: joined(', ', '0'),
    along: turned((x, z) => `${x} * cosYaw${z ? ` + ${z} * sinYaw` : ''}`),
    across: turned((x, z) => (z ? `${z} * cosYaw - ${x} * sinYaw` : '0')),
  };
}
