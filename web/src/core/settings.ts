// What a row's dimension and "read when" mean beside the other values.
import type { EngineProfile } from './engine-profile.js';
import { engineOf } from './engines.js';
import type { Row } from './row.js';

/** Whether the chosen mode, model, engine or view makes use of a parameter. */
export function isRead({ readWhen = [] }: Row, values: object): boolean {
  return readWhen.every(({ key, choices, negated = false }) => {
    const setting: unknown = Reflect.get(values, key) ?? Reflect.get(engineOf(values), key);
    return choices.includes(String(setting)) !== negated;
  });
}

export function growsWithLength({ dimension }: Row): boolean {
  return dimension === 'length' || dimension === 'speed' || dimension === 'acceleration';
}

export function unitIn(engine: EngineProfile, row: Row): string {
  return growsWithLength(row) || row.dimension === 'per-length'
    ? row.unit.replace('m', engine.unit)
    : row.unit;
}
