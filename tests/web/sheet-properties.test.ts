import fc from 'fast-check';
import { runSheet } from 'hitlab';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { toCsv } from '../../web/src/text/csv.js';
import { checkResult, forAll } from './properties.js';
import { lab } from './support.js';

const calculator = fc.constantFrom('impact', 'explosion', 'aim', 'weapon');
const delimiter = fc.constantFrom(',', ';', '\t', '|');
const lineEnd = fc.constantFrom('\n', '\r\n', '\r');
const junkOf = (...pieces) => fc.string({ unit: fc.constantFrom(...pieces), maxLength: 12 });
const CELL_PIECES = [..."015.,;|\t -=%'é(", '1e308', '1e999', 'NaN', 'kg', 'auto'];
const junk = junkOf(
  ...CELL_PIECES,
  ...'"""\n\n\r\ufeff\x1a',
  'mass',
  'distance',
  'speed',
  'target x',
  'sep=',
);

function checkSheet(sheet) {
  // Cells, and the messages that quote them, may hold any text.
  checkResult(sheet, null);
  for (const { result } of sheet.rows ?? []) checkResult(result, null);
  const lines = sheet.rows?.map(({ line }) => line) ?? [];
  expect(lines).toEqual([...new Set(lines)].sort((a, b) => a - b));
}

test('any text is a sheet or has a reason', () => {
  const header = fc.constantFrom('', 'distance,speed\n', 'name;distance;speed\n');
  forAll(1500, fc.tuple(calculator, header, fc.array(junk)), ([name, top, parts]) =>
    checkSheet(runSheet(lab, name, top + parts.join(''))),
  );
});

test('any bytes are a sheet or have a reason', () => {
  const top = fc.tuple(
    fc.constantFrom('', '\ufeff', 'distance,speed\n', '\ufeffdistance\tspeed\n'),
    fc.constantFrom('utf8', 'utf16le', 'latin1'),
  );
  forAll(1500, fc.tuple(calculator, top, fc.uint8Array({ size: 'medium' })), ([name, start, bytes]) =>
    checkSheet(runSheet(lab, name, Buffer.concat([Buffer.from(...start), bytes]))),
  );
});

test('every row of a well-formed sheet comes back with its cells, in any encoding', () => {
  const name = fc.oneof(
    junkOf(...CELL_PIECES, '"', '\n'),
    fc.nat(700).map((length) => `a\n${'b'.repeat(length)}`),
  );
  const encode = fc.constantFrom(
    String,
    (text) => Buffer.from(text),
    (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
    (text) => Buffer.from(text, 'latin1'),
  );
  forAll(
    500,
    fc.tuple(fc.array(name, { minLength: 1, maxLength: 30 }), delimiter, lineEnd, encode),
    ([names, delimiter, newline, toSource]) => {
      const table = names.map((text, index) => [text, String(index + 1)]);
      const { rows } = runSheet(
        lab,
        'impact',
        toSource(Papa.unparse([['name', 'mass'], ...table], { delimiter, newline })),
      );
      expect(rows.map(({ cells, input }) => [cells[0], String(input.mass)])).toEqual(table);
    },
  );
});

test('no line of a damaged sheet is lost without a word', () => {
  const line = fc.tuple(
    junkOf(...CELL_PIECES, '"', '"', 'name,mass,', 'mass,distance,'),
    junkOf(...CELL_PIECES, '"'),
  );
  forAll(1500, fc.tuple(fc.array(line, { minLength: 1, maxLength: 30 }), lineEnd), ([lines, newline]) => {
    const marks = lines.map((_, index) => `<${index}>`);
    const text = ['name,mass', 'first,1', ...lines.map((ends, index) => ends.join(marks[index]))].join(
      newline,
    );
    const sheet = runSheet(lab, 'impact', text);
    checkSheet(sheet);
    if (!sheet.ok || sheet.warnings.some(({ code }) => code === 'skipped-lines')) return;
    expect(sheet.rows.flatMap(({ cells }) => cells.join().match(/<\d+>/g) ?? [])).toEqual(marks);
  });
});

test('numbers above the header are reported, and a row that only starts like the header is kept', () => {
  expect(runSheet(lab, 'impact', 'mass\n5\nmass,angle\n6,0').warnings).toContainEqual({
    code: 'skipped-lines',
    message: 'The header is on line 3, so the numbers above it were not read.',
  });
  expect(
    runSheet(lab, 'impact', 'name,mass\nname,mass,5\nname,mass,\na,1').rows.map(({ line }) => line),
  ).toEqual([2, 4]);
});

test('a cell is quoted when a formula follows a delimiter in it, however far behind', () => {
  const tabs = '\t'.repeat(500_000);
  expect(toCsv([[`a${tabs}b`, `a,${tabs} =b`]], { delimiter: '|' })).toBe(`a${tabs}b|"a,${tabs} =b"`);
});
