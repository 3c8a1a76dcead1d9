// What a row's dimension and "read when" mean beside the other values.
import type { EngineProfile } from './engine-profile.js';
import { engineOf } from './engines.js';
import { stepOrderOf } from './flight-settings.js';
import type { ReadCondition, Row } from './row.js';

/** Whether the chosen mode, model, engine or view makes use of a parameter. */
export function isRead({ readWhen = [], orWhen = [] }: Row, values: object): boolean {
  const holds = ({ key, choices, negated = false }: ReadCondition): boolean => {
    const setting: unknown =
      key === 'order'
        ? stepOrderOf(values)
        : (Reflect.get(values, key) ?? Reflect.get(engineOf(values), key));
    return choices.includes(String(setting)) !== negated;
  };
  return readWhen.every(holds) || orWhen.some(holds);
}

export interface Units {
  length: string;
  mass: string;
  force: string;
  impulse: string;
}

/** Those of the engine that `values` name. A force is in newtons only where lengths are metres. */
export function unitsOf(values: object): Units {
  const { unit: length, massUnit: mass, metresPerUnit } = engineOf(values);
  return metresPerUnit === 1
    ? { length, mass, force: 'N', impulse: 'N·s' }
    : { length, mass, force: `${mass}·${length}/s²`, impulse: `${mass}·${length}/s` };
}

/** How an engine counts the time in its velocities, in words that follow a unit of length. */
export const VELOCITY_PER: Record<EngineProfile['velocityPer'], string> = {
  second: 'a second',
  'sixtieth-of-second': 'per 1/60 s',
  tick: 'a tick',
};

export function unitIn(engine: EngineProfile, row: Row): string {
  if (row.dimension === 'force') return row.unit.replace('N', unitsOf({ engine: engine.key }).force);
  if (row.unit === 'N·s') return unitsOf({ engine: engine.key }).impulse;
  if (row.unit === 'kg') return engine.massUnit;
  return row.lengthPower ? row.unit.replace('m', engine.unit) : row.unit;
}
