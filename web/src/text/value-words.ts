import { type Row, rowList } from '../core/row.js';
import { isRead } from '../core/settings.js';
import { isRecord } from '../core/shapes.js';
import { short } from './format.js';
import { isPointList, pointsText } from './points.js';

/** A value for people to read. Of a vector, `parts` are given. */
export function valueWords(row: Row, value: unknown, digits = 15, parts = 3): string {
  if (typeof value === 'number') return short(value, digits);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'string') return row.choices?.find(({ key }) => key === value)?.label ?? value;
  if (isRecord(value))
    return rowList(row.fields)
      .filter((field) => isRead(field, value) && (field.kind !== 'text' || value[field.key]))
      .map((field) => `${field.label} ${valueWords(field, value[field.key], digits)}`)
      .join(', ');
  if (isPointList(value)) return pointsText(value, ' / ', (number) => short(number, digits));
  if (!Array.isArray(value)) return row.empty ?? 'auto';
  const words = value.map((part) => valueWords(row, part, digits));
  return row.kind === 'vector' ? `(${words.slice(0, parts).join(', ')})` : words.join('; ') || 'none';
}
