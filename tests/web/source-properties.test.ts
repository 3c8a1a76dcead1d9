// Seeded searches over arsenals, edits and damaged files.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { readProject, writeSources } from 'hitlab';
import { parse as parseCsv } from 'papaparse';
import { describe, expect, test } from 'vitest';
import { parse as parseYaml } from 'yaml';
import { fixturePath, GAMES, game, gameOf } from '../games.mjs';
import { checkResult, forAll } from './properties.js';
import { opened, projectOf, said, tuned } from './source-support.js';
import { lab } from './support.js';

const amount = fc
  .tuple(fc.integer({ min: 1, max: 99_999 }), fc.integer({ min: 0, max: 4 }))
  .map(([digits, places]) => digits / 10 ** places);
const numbers = fc.record({
  damage: amount,
  gap: amount.map((gap) => Math.min(gap, 500)),
  clip: fc.integer({ min: 0, max: 200 }),
  reload: amount,
});
const arsenal = fc
  .array(numbers, { minLength: 1, maxLength: 5 })
  .map((weapons) => weapons.map((weapon, index) => ({ name: `Gun ${index}`, ...weapon })));
const saving = fc.record({
  lineEnd: fc.constantFrom('\n', '\r\n'),
  mark: fc.constantFrom('', '\ufeff'),
  encoding: fc.constantFrom('utf8', 'utf16le'),
});
const edit = fc.oneof(
  fc.tuple(fc.constantFrom('damage', 'reloadTime'), amount),
  fc.tuple(
    fc.constant('fireRate'),
    amount.filter((rate) => rate >= 0.001),
  ),
  fc.tuple(fc.constant('magazine'), fc.option(fc.integer({ min: 1, max: 999 }), { nil: undefined })),
);

function savedAs({ text, files }, { lineEnd, mark, encoding }) {
  const encode = (content) =>
    Buffer.from((encoding === 'utf8' ? mark : '\ufeff') + content.replaceAll('\n', lineEnd), encoding);
  return {
    text,
    files: Object.fromEntries(Object.entries(files).map(([path, content]) => [path, encode(content)])),
  };
}

const withoutNumbers = (bytes, encoding) =>
  Buffer.from(bytes)
    .toString(encoding)
    .split(/(?<![\d.])[\d.]+/);
const numbersIn = (bytes, encoding) =>
  Buffer.from(bytes)
    .toString(encoding)
    .match(/[\d.]+/g);

describe.each(GAMES)('in %s', (format) => {
  test('reading and writing with no change changes no file', () => {
    forAll(60, fc.tuple(arsenal, saving), ([weapons, how]) => {
      const written = tuned(savedAs(gameOf(format, weapons), how), {});
      expect([written.files, written.changes]).toEqual([{}, []]);
    });
  });

  test('one change moves one value, and no other byte', () => {
    forAll(150, fc.tuple(arsenal, saving, fc.nat(), edit), ([weapons, how, place, [key, value]]) => {
      const before = savedAs(gameOf(format, weapons), how);
      const { name } = weapons[place % weapons.length];
      fc.pre(opened(before).project.weapons.find((each) => each.name === name)[key] !== value);
      const written = tuned(before, { [name]: { [key]: value } });
      expect(opened(written.game).project.weapons).toEqual(written.project.weapons);

      const [[path, bytes], ...others] = Object.entries(written.files);
      expect(others).toEqual([]);
      expect(withoutNumbers(bytes, how.encoding)).toEqual(withoutNumbers(before.files[path], how.encoding));
      const old = numbersIn(before.files[path], how.encoding);
      expect(numbersIn(bytes, how.encoding).filter((number, index) => number !== old[index])).toHaveLength(1);
    });
  });

  test('any name stays text, or is refused with a reason', () => {
    const tricky = fc.constantFrom(
      '=1+1',
      '"',
      "'",
      '#',
      ';',
      ': ',
      '\n',
      '\\',
      ',',
      '[x]',
      'null',
      'no',
      '1e3',
      '*a',
      '&',
      '{',
      '%',
      '\u2028',
      '- ',
      'é',
      '😀',
      'a',
    );
    // Another library reads the name back where there is one for the format.
    const elsewhere = {
      json: (text) => JSON.parse(text)[0].name,
      yaml: (text) => parseYaml(text, { version: '1.1' })[0].name,
      csv: (text) => parseCsv(text, { delimiter: ',' }).data[1][0].replace(/^'(?=[=+@-])/, ''),
    }[format];
    let written = 0;
    forAll(
      300,
      fc
        .array(tricky, { minLength: 1, maxLength: 4 })
        .map((parts) => parts.join('').trim())
        .filter(Boolean),
      (name) => {
        const given = gameOf(format, [{ name: 'A', damage: 5, gap: 1, clip: 3, reload: 2 }]);
        const { project } = opened(given);
        project.weapons[0].name = name;
        const result = writeSources(lab, project, { files: given.files });
        const [text] = Object.values(result.files ?? {});
        if (!text)
          return expect(result.error?.message ?? said(result)).toMatch(
            /can’t hold that text|would not read back/,
          );
        written++;
        expect(opened({ ...given, files: result.files }).project.weapons).toEqual(project.weapons);
        if (elsewhere) expect(elsewhere(text)).toBe(name);
      },
    );
    expect(written).toBeGreaterThan(150);
  });
});

const SAVED = {
  text: projectOf({
    files: 'a.tres',
    fields: {
      label: 'name',
      damage: 'damage',
      'stages.0.at': 'fireRate',
      'table.a': 'reloadTime',
      absent: 'magazine',
    },
  }),
  files: { 'a.tres': readFileSync(fixturePath('games/saved-by-godot-4.6.tres'), 'utf8') },
};

test.each([...GAMES.map((name) => [name, game(name)]), ['Godot’s own', SAVED]])(
  'a damaged %s file gives a result or a message, and tunes soundly',
  (_, { text, files }) => {
    const piece = fc.constantFrom(
      ...'"\'[](){},:;=#\\\n\r\t -.*&!|>%<0e'.split(''),
      '',
      '<<: ',
      '&a ',
      '*a',
      '---\n',
      'SubResource(',
      '\ufeff',
      '\ud83d',
      '1e999',
    );
    const damage = fc.array(fc.tuple(fc.nat(), fc.nat(12), piece), { minLength: 1, maxLength: 4 });
    forAll(500, damage, (changes) => {
      const [path] = Object.keys(files);
      let content = files[path];
      for (const [place, length, put] of changes) {
        const at = place % (content.length + 1);
        content = content.slice(0, at) + put + content.slice(at + (length > 8 ? length : length % 2));
      }
      const damaged = { ...files, [path]: content };
      const read = readProject(lab, text, { files: damaged });
      checkResult(read, /\[object|undefined/);
      if (!read.ok) return;
      expect(writeSources(lab, read.project, { files: damaged }).files).toEqual({});
      for (const weapon of read.project.weapons) Object.assign(weapon, { damage: 77, magazine: 9 });
      const written = writeSources(lab, read.project, { files: damaged });
      checkResult(written, /\[object|undefined/);
      if (!written.ok || said(written, 'not-written')) return;
      const again = opened({ text, files: { ...damaged, ...written.files } }).project;
      for (const { name, values } of read.project.sourceItems.filter((each) => 'damage' in each.values))
        expect(again.weapons.find((weapon) => weapon.name === name).damage, JSON.stringify(values)).toBe(77);
    });
  },
);
