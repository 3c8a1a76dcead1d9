// GameMaker counts time in steps, so GML's settings are per step where every other language's are per second.
import type { Language } from '../core/language.js';
import { rounded } from '../text/rounding.js';
import type { Program, Settings } from './program.js';

/** How many of the code's units of time make a second. */
export const secondIn = (language: Language, tickRate: number): number => (language === 'gml' ? tickRate : 1);

function timePowerOf(unit: string): number {
  if (unit.endsWith('/s²')) return -2;
  if (unit.endsWith('/s') || unit === 'Hz' || unit === 'N·s') return -1;
  return unit === 's' ? 1 : 0;
}

export function inCodeTime(
  { settings }: Pick<Program, 'settings'>,
  values: Settings,
  second: number,
): Settings {
  if (second === 1) return values;
  const converted = settings.map(({ key, unit, usual }) => {
    const value = values[key] ?? usual;
    const scaled = (part: number): number => rounded(part * second ** timePowerOf(unit), 14);
    return [
      key,
      typeof value === 'object' ? value.map(scaled) : typeof value === 'number' ? scaled(value) : value,
    ];
  });
  return Object.fromEntries(converted);
}

/** A unit per second, as the code has it. */
export function unitInCode(unit: string, language: Language): string {
  if (language !== 'gml') return unit;
  return unit === 's' ? 'steps' : unit.replace('Hz', 'ticks a step').replace('/s', '/step');
}
