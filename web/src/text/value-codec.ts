// The one text form of values in attributes and links.
import type { Row } from '../core/row.js';
import { copyValue, readRecord, withinRange } from './check-value.js';
import { exact } from './format.js';
import { parseNumber } from './number.js';
import { accept, all, type Parsed, refuse } from './parsed.js';
import { holdsPoints, isPointList, parsePoints, pointsText } from './points.js';

export const LONGEST_VALUE_TEXT = 100_000;

/** A tilde and two hex digits stand for a byte of UTF-8. A percent sign would be undone by the link around it. */
function escapeText(text: string): string {
  // The word itself stands for a value that is left empty.
  if (text === 'auto') return '~61uto';
  return text.replace(/[^\w.-]+/g, (run) =>
    Array.from(new TextEncoder().encode(run), (byte) => `~${byte.toString(16).padStart(2, '0')}`).join(''),
  );
}

function unescapeText(text: string): Parsed<string> {
  try {
    return accept(text.replace(/(~[\da-f]{2})+/gi, (run) => decodeURIComponent(run.replaceAll('~', '%'))));
  } catch {
    return refuse('A tilde and two hex digits stand for a byte of UTF-8. Write a tilde itself as ~7e.');
  }
}

function parseRecord(row: Row, text: string): Parsed<object> {
  const fields = text.split(';').map((field): [string, string] => {
    const [key = '', ...rest] = field.split(':');
    return [key.trim(), rest.join(':')];
  });
  return readRecord(row, fields, parseValue);
}

function parseJson(text: string): Parsed<unknown> {
  try {
    return accept(JSON.parse(text));
  } catch {
    return refuse('It is not valid JSON.');
  }
}

function parseVector(text: string): Parsed<number[]> {
  const bare = text.replace(/^[[(]|[\])]$/g, '').trim();
  if (/\d,\d/.test(bare) && /\d,?\s/.test(bare))
    return refuse('Its commas could be decimal marks or separators. Write decimals with a point.');
  const parts = all(bare.split(/\s*,\s*|\s+/, 4).map((part) => parseNumber(part)));
  return parts.ok && parts.value.length === 2 ? accept([...parts.value, 0]) : parts;
}

function parseKind(row: Row, text: string): Parsed<unknown> {
  switch (row.kind) {
    case 'number':
    case 'integer':
      // An embed may give a mass in kilograms whatever its engine.
      return parseNumber(text, { ...row, converts: row.scalesWithMass });
    case 'choice':
      return accept(text);
    case 'vector':
      return parseVector(text);
    case 'list':
      if (text.startsWith('[')) return parseJson(text);
      if (holdsPoints(row) && /^[\d.-]/.test(text)) return parsePoints(row, text);
      return all((text === 'none' ? [] : text.split('/', row.max + 1)).map((item) => parseRecord(row, item)));
    case 'record':
      return text.startsWith('{') ? parseJson(text) : parseRecord(row, text);
    case 'text':
      return unescapeText(text);
    case 'flag':
      // An attribute with no value is on, as in HTML.
      return accept(text === 'false' ? false : text === '' || text === 'true' || text);
  }
}

/** `readValue` without the range check, which needs WebAssembly. */
export function parseValue<Value>(row: Row<Value>, given: string): Parsed<Value> {
  const text = given.trim();
  if (text.length > LONGEST_VALUE_TEXT)
    return refuse(`It can have at most ${LONGEST_VALUE_TEXT} characters.`);
  if (row.default === undefined && (text === '' || text === 'auto')) return accept(row.default);
  const parsed = parseKind(row, text);
  return parsed.ok ? copyValue(row, parsed.value) : parsed;
}

/** Reads what `writeValue` wrote, or what a user typed into an attribute. */
export function readValue<Value>(row: Row<Value>, text: string): Parsed<Value> {
  return withinRange(row, parseValue(row, text));
}

/** Exact, and safe in a URL and in an attribute without further escapes. */
export function writeValue(value: unknown): string {
  if (value === undefined || value === null) return 'auto';
  if (typeof value === 'number') return exact(value);
  if (typeof value !== 'object') return escapeText(String(value));
  // This form has no slash or semicolon, so it can stand inside a record.
  if (isPointList(value)) return pointsText(value, ',');
  if (!Array.isArray(value))
    return Object.entries(value)
      .filter(([, field]) => field !== undefined)
      .map(([key, field]) => `${key}:${writeValue(field)}`)
      .join(';');
  return value.length === 0 ? 'none' : value.map(writeValue).join(typeof value[0] === 'number' ? ',' : '/');
}
