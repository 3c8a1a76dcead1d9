import fc from 'fast-check';
import { rowList } from '../../web/src/core/row.js';
import { fightKind } from '../../web/src/project/items/arsenal.js';
import { KINDS } from '../../web/src/project/project.js';
import { allowedValue } from './extreme-inputs.js';

export const hostileName = fc
  .oneof(
    fc.constantFrom(
      '__proto__',
      'constructor',
      'AK/47; "Mk II" <b>',
      '\\',
      '", "damage": 1',
      '\ud800',
      'a\nb\r',
      '\0',
      '\u2028x',
      ' a',
      'a ',
      '&end=1',
      '%41',
      '<<<<<<<',
      '/* c */',
      '🔫'.repeat(60),
      '\ufeffa',
    ),
    fc.string({ unit: 'binary', minLength: 1, maxLength: 60 }),
  )
  .filter((name) => name.trim() !== '');

/** Some of the rows, each with any value that it allows. */
export function someValues(rows) {
  const given = rowList(rows).filter(({ key }) => key !== 'blast');
  const valueFor = (row) => (row.key === 'gravity' ? fc.option(allowedValue(row)) : allowedValue(row));
  return fc.record(Object.fromEntries(given.map((row) => [row.key, valueFor(row)])), { requiredKeys: [] });
}

const listOf = ({ rows }) =>
  fc
    .uniqueArray(fc.tuple(hostileName, someValues(rows)), { selector: ([name]) => name, maxLength: 3 })
    .map((items) => items.map(([name, values]) => ({ name, ...values })));

/** The data of a project file in which each value is allowed by itself. Some of its items name a blast. */
export const anyProject = fc
  .record(
    {
      name: hostileName,
      engine: allowedValue(fightKind.rows.engine),
      fight: someValues(fightKind.rows),
      ...Object.fromEntries(Object.entries(KINDS).map(([list, kind]) => [list, listOf(kind)])),
    },
    { requiredKeys: [] },
  )
  .map((data) => {
    const project = JSON.parse(JSON.stringify({ hitlab: 1, ...data }), (key, value) =>
      key === 'points' ? value.map(({ distance = 1, damage = 2 }) => ({ distance, damage })) : value,
    );
    for (const list of [project.weapons, project.projectiles])
      if (list?.[0] && project.blasts?.[0]) list[0].blast = project.blasts.at(-1).name;
    return project;
  });
