import { isRecord } from '../core/shapes.js';
import type { ProjectData } from './data.js';
import { fileData } from './file-data.js';

const INDENT = '  ';

/** A scene's objects, targets and dummies get a line each. Vectors and a curve's points stay on their item's line. */
const LISTED_BY_LINE = ['objects', 'targets', 'dummies', 'pinned'];

function listText(items: readonly unknown[], indent: string): string {
  const inner = indent + INDENT;
  return `[\n${items.map((item) => inner + valueText(item, inner)).join(',\n')}\n${indent}]`;
}

/** Each of a source's fields gets a line, so that a changed answer is one changed line. */
function mappingText(fields: Record<string, unknown>, indent: string): string {
  const lines = Object.entries(fields).map(
    ([field, choice]) => `${indent}${INDENT}${JSON.stringify(field)}: ${valueText(choice, indent)}`,
  );
  return `{\n${lines.join(',\n')}\n${indent}}`;
}

function fieldText(key: string, value: unknown, indent: string, byLine: boolean): string {
  const isLong = byLine && Array.isArray(value) && value.length > 0;
  const text = isLong
    ? listText(value, indent)
    : key === 'fields' && isRecord(value)
      ? mappingText(value, indent)
      : valueText(value, indent);
  return `${JSON.stringify(key)}: ${text}`;
}

function valueText(value: unknown, indent: string): string {
  if (Array.isArray(value)) return `[${value.map((item) => valueText(item, indent)).join(', ')}]`;
  // JSON would write NaN as null, which reads back as an empty value. Written as it is, it is refused.
  if (typeof value === 'number') return String(value);
  if (!isRecord(value)) return JSON.stringify(value);
  const fields = Object.entries(value)
    .filter(([, field]) => field !== undefined)
    .map(([key, field]) => fieldText(key, field, indent, LISTED_BY_LINE.includes(key)));
  return fields.length > 0 ? `{ ${fields.join(', ')} }` : '{}';
}

/**
 * The text of a project file: in a fixed order, and without defaults or the values of sources. Each item is one line, so that a changed value
 * is one changed line, and that line names its item.
 */
export function writeProject(project: ProjectData): string {
  const fields = Object.entries(fileData(project)).map(
    ([key, value]) => INDENT + fieldText(key, value, INDENT, true),
  );
  return `{\n${fields.join(',\n')}\n}\n`;
}
