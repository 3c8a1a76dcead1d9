// An attribute's case is [name, text, what the property then holds].
export const numbers = (values) =>
  Object.entries(values).map(([name, value]) => [name, String(value), value]);
export const choices = (values) =>
  Object.entries(values).flatMap(([name, keys]) => keys.map((key) => [name, key, key]));
export const vectors = (...names) =>
  names.map((name, index) => [name, `${index + 1},2,3`, [index + 1, 2, 3]]);

/** The sections that every calculator has, and something that each one shows. */
export const COMMON_SECTIONS = {
  'copy-as-code': 'pre',
  'calculate-a-whole-sheet': 'textarea',
  'how-it-works': '.prose',
};
