import { kebab } from '../../web/src/text/format.js';
import { writeValue } from '../../web/src/text/value-codec.js';

/** A link as the releases that wrote format 1 did. */
export function writeFormat1({ tab, values, open = [] }) {
  const pairs = Object.entries(values).flatMap(([name, given]) =>
    Object.entries(given).map(([key, value]) => `${name}.${kebab(key)}=${writeValue(value)}`),
  );
  if (open.length > 0) pairs.push(`open=${open.join(',')}`);
  return ['v=1', `tab=${tab}`, ...pairs, 'end=1'].join('&');
}
