// A drawn curve in one line, as in "3:100, 6:50, 10:0".
import type { Row } from '../core/row.js';
import { isRecord } from '../core/shapes.js';
import type { DamagePoint } from '../core/types.js';
import { exact } from './format.js';
import { type NumberRules, parseNumber } from './number.js';
import { accept, all, type Parsed, quote, refuse } from './parsed.js';

export function holdsPoints({ items }: Row): boolean {
  return items === 'DamagePoint';
}

export function isPointList(value: unknown): value is DamagePoint[] {
  const isPoint = (item: unknown): boolean =>
    isRecord(item) && Object.keys(item).sort().join() === 'damage,distance';
  return Array.isArray(value) && value.length > 0 && value.every(isPoint);
}

export function pointsText(points: readonly DamagePoint[], separator: string, format = exact): string {
  return points.map(({ distance, damage }) => `${format(distance)}:${format(damage)}`).join(separator);
}

function parsePoint(text: string, decimal: NumberRules['decimal']): Parsed<DamagePoint> {
  const numbers = all(text.split(':', 3).map((part) => parseNumber(part, { decimal })));
  const [distance, damage, extra] = numbers.ok ? numbers.value : [];
  return distance === undefined || damage === undefined || extra !== undefined
    ? refuse(`${quote(text)} is not a distance and a damage. Write points as in “3:100, 6:50, 10:0”.`)
    : accept({ distance, damage });
}

/** One point too many is all that it reads, which is enough for the range check to refuse. */
export function parsePoints(row: Row, text: string, decimal?: NumberRules['decimal']): Parsed<DamagePoint[]> {
  const pieces = text
    .split(':')
    .map((part) => part.trim())
    .join(':')
    .split(/,?[\s;/|]+/)
    // Beside a single colon, a comma is a decimal mark.
    .flatMap((piece) => (piece.indexOf(':') === piece.lastIndexOf(':') ? piece : piece.split(',')))
    .filter(Boolean);
  return all(pieces.slice(0, row.max + 1).map((piece) => parsePoint(piece, decimal)));
}
