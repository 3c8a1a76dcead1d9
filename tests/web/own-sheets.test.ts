// Sheets as designers keep them.
import { readWorkbook, runSheet } from 'hitlab';
import { describe, expect, test } from 'vitest';
import { CALCULATORS } from '../../web/src/calculators/registry.js';
import { apiNameOf } from '../../web/src/document/descriptor.js';
import { fileStyle, resultLayout } from '../../web/src/sheets/results.js';
import { sortSteps } from '../../web/src/sheets/sorting.js';
import { toCsv } from '../../web/src/text/csv.js';
import { workbookOf } from '../workbooks.mjs';
import { expectToContain, lab } from './support.js';

const run = (calculator, text, options?) => runSheet(lab, calculator, text, options);
const said = ({ warnings }) => warnings.map(({ message }) => message).join(' ');
const inputs = ({ rows }, key) => rows.map(({ input }) => input?.[key]);
const RIFLE = 46.36443966187528;

function download(calculator, sheet) {
  const { header, cellsOf } = resultLayout(
    CALCULATORS.find((each) => apiNameOf(each) === calculator).sheet,
    sheet,
  );
  return toCsv([header, ...sheet.rows.map(cellsOf)], fileStyle(sheet));
}

describe('a mapping', () => {
  const PODS =
    'name,range,damage/shot,proj speed,flight time\n#Launchers,,,,\nPod,900,200,300,12\nGun,600,80,700,';

  test('is offered where no column is used, and never guessed', () => {
    expect(run('aim', PODS).error.message).toMatch(
      /No column is used.*“flight time”.*“proj speed” may be speed/,
    );
  });

  test('reads a speed and a level range', () => {
    const sheet = run('aim', PODS, { columns: { 'proj speed': 'speed', range: 'range' } });
    const lowArc = (speed, range) => (Math.asin((9.81 * range) / speed ** 2) * 90) / Math.PI;
    expectToContain(
      sheet.rows.map(({ result }) => result.shots[0].pitch),
      [lowArc(300, 900), lowArc(700, 600)],
    );
    expect(said(sheet)).toMatch(/not read in any row’s mode.*“flight time”.*Line 2 was skipped as a comment/);
    expect(sheet.columns.map(({ key, used }) => [key, used])).toEqual([
      ['range', true],
      ['speed', true],
      ['time', false],
    ]);
  });

  test('gives units, passes columns through, and takes the form’s values', () => {
    const columns = { v: { key: 'speed', unit: 'km/h' }, 'Far [ft]': 'target.x', gravity: null };
    const sheet = run('aim', 'v,Far [ft],gravity\n90,100,3', { columns, values: { target: [1, 2, 3] } });
    expect(sheet.rows[0].input).toMatchObject({ speed: 25, target: [30.48, 2, 3], gravity: undefined });
    expect(
      inputs(
        run('weapon', 'damage,cycle\n20,0.1', { columns: { cycle: { key: 'fireRate', unit: 's' } } }),
        'fireRate',
      ),
    ).toEqual([600]);
  });

  test.each([
    [{ columns: { sped: 'speed' } }, 'no column “sped”'],
    [{ columns: { a: 'sped' } }, 'no input “sped”'],
    [{ columns: { a: 'speed', b: 'speed' } }, 'can’t both be speed'],
    [{ columns: { a: { key: 'speed', unit: 'kg' } } }, 'speed takes m/s'],
    [{ columns: { a: 5 } }, 'Give a key'],
    [{ columns: [] }, 'object of headers'],
    [{ values: { speed: 'fast' } }, 'Expected a number'],
    [{ colums: {} }, 'no option “colums”'],
  ])('that doesn’t fit is refused (%#)', (options, cause) => {
    expect(run('aim', 'a,b\n1,2', options).error.message).toContain(cause);
  });

  test('tells stacked columns of one name apart', () => {
    const text = ',Moving,,Shooting,\nName,Speed,ADS,Speed,ADS\n,Carbines,,,\nWren,29,0.5,28,0.4';
    expect(run('aim', text).error.message).toContain('“Moving Speed”, “Shooting Speed”');
    const sheet = run('aim', text, { columns: { 'Shooting Speed': 'speed' } });
    expect(inputs(sheet, 'speed')).toEqual([28]);
    expect(said(sheet)).toContain('Line 3 was skipped');
    expect(inputs(run('aim', 'Name,Speed,Target,,\n,,x,y,z\nBow,40,50,1,2'), 'target')).toEqual([[50, 1, 2]]);
  });
});

describe('no plausible wrong number', () => {
  test('the columns imply a mode, a model or a falloff', () => {
    const angled = run('aim', 'Name,Pitch,Target X\nA,60,30');
    expectToContain(
      angled.rows[0].result.shots[0].speed,
      Math.sqrt((9.81 * 30) / Math.sin((120 * Math.PI) / 180)),
    );
    expect(said(angled)).toContain('the mode “angle”');
    expect(
      run('explosion', 'Max Damage,Min Damage,Inner Radius,Max Distance,Distance\n100,10,2,10,9').rows[0]
        .result.damage,
    ).toBe(21.25);
    expect(run('weapon', 'damage,Range Modifier,distance\n40,0.5,20').rows[0].result.damagePerShot).toBe(10);
  });

  test('missing values are converted to each row’s engine', () => {
    const sheet = run(
      'aim',
      'Engine,Flight Time\nUnreal Engine,2\nGodot 4,2\nUE5,2\nGodot 4.3 (2D),2\nUnity 6,2\nGodot 3,2',
      { values: { target: [30, 2, 0] } },
    );
    expect(inputs(sheet, 'engine')).toEqual(['unreal', 'godot', 'unreal', 'godot-2d', 'unity', undefined]);
    expect(inputs(sheet, 'target').slice(0, 2)).toEqual([
      [3000, 0, 200],
      [30, 2, 0],
    ]);
    expect(inputs(run('explosion', 'sigma\n500', { values: { engine: 'unreal' } }), 'maxDistance')).toEqual([
      1000,
    ]);
  });

  test.each([
    '"80,0,2"',
    '"(80, 0, 2)"',
    'X=80.0 Y=0 Z=2',
    '"(X=80,Y=0,Z=2)"',
    '"Vector3(80f, 0, 2)"',
    '"80,0; 0; 2 m"',
    '80 0 2',
  ])('%s is a vector', (cell) => {
    expect(inputs(run('aim', `Speed,Target\n40,${cell}`), 'target')).toEqual([[80, 0, 2]]);
  });

  test('a pair that may be one number fails its row', () => {
    expect(run('aim', 'Speed;Target\n40;80,5').rows[0].result.error.message).toContain('not three numbers');
  });
});

describe('an ordinary sheet', () => {
  test('keeps columns of its own that are named like ours', () => {
    const sheet = run('aim', 'Code,Mods,Patch,Timer,Mode,Target,arc,Speed\nW1,2,1.2,5,Semi,Tank,360,40');
    expect(sheet.rows[0].input).toMatchObject({ mode: 'speed', speed: 40, target: [30, 0, 0] });
    expect(said(sheet)).toMatch(/“Patch” is nearly “pitch”.*“Mode” holds no mode/);
    expect(run('explosion', 'Model,Min Distance,sigma\nfrag.mdl,1,5').rows[0].result.ok).toBe(true);
  });

  test.each([
    ['types', 'Name,Magnitude,Mass\nstring,float,int\nRifle,250,5', 'Line 2 was skipped as a row of types'],
    ['units', 'Name,Magnitude,Mass,Distance\n,,[g],cm\nRifle,250,5000,1000', 'Line 2 was read as the units'],
    ['dashes for units', 'Name,Magnitude,Mass\n,-,-\nRifle,250,5', 'Line 2 was read as the units'],
    ['a total', 'Name,Magnitude,Mass\nRifle,250,5\nTotal:,250,5', 'Line 3 was skipped as a row of totals'],
    [
      'comments',
      'Name,Magnitude,Mass\n// old\n# v2\n#1 Rifle,250,5',
      'Lines 2, 3 were each skipped as a comment',
    ],
    [
      'other units',
      'Name,Mass (lbs),Distance (meters),Angle [rad]\nRifle,11.0231131092,10,0.261799387799',
      '',
    ],
  ])('with %s has one row', (_, text, notice) => {
    const sheet = run('impact', text);
    expectToContain(
      sheet.rows.map(({ result }) => result.force),
      [RIFLE],
    );
    expect(said(sheet)).toContain(notice);
  });

  test('follows a second table, and computes no row of an unrelated one', () => {
    const sheet = run(
      'impact',
      'Name,Magnitude,Mass\nRifle,250,5\n\nName,Target Mass,Magnitude,Angle\nPistol,1,50,15\n\nEnemy,HP,Level\nOrc,100,3',
    );
    expectToContain(
      sheet.rows.map(({ result }) => result.force ?? result.error.message),
      [RIFLE, RIFLE, 'Line 8: No column of its table is read.'],
    );
  });

  test('loses no row to ditto marks', () => {
    expect(
      inputs(run('impact', 'Name,Class,Magnitude\nA,Rifle,250\nB,",200\nC,",300\nD,SMG,80'), 'magnitude'),
    ).toEqual([250, 200, 300, 80]);
  });

  test('of weapons may leave out what a weapon hasn’t got, and says so', () => {
    const sheet = run('weapon', 'Name,Damage,Pellets,Fire Rate\n=AK,30,,600\nPump,10,8,60\nDud,,1,60', {
      values: { health: 150 },
    });
    expect(sheet.rows.map(({ result }) => result.shots)).toEqual([5, 2, undefined]);
    expect(said(sheet)).toContain('Empty cells took the default in “Pellets”');
  });
});

describe('a download', () => {
  test('has one decimal mark, and no tabs', () => {
    expect(download('impact', run('impact', 'Waffe;Rate;Magnitude\nMG;7,5;250'))).toContain(
      'MG;7,5;250;46,36',
    );
    expect(download('impact', run('impact', 'Name\tMass\nMG\t5.0'))).toContain('MG,5.0,46.36');
    expect(download('impact', run('impact', 'Name\tMass\nMG\t5,0'))).toContain('MG;5,0;46,36');
  });

  test.each([
    '---,Magnitude,Mass\n=Cannon,1,200,50\n-,250,5\n@b,"1,000",5',
    'Name,Magnitude,Mass,\nCannon,1,200,50,\nRifle,250,5,',
    'Name,Magnitude,Mass\n,,g\nRifle,250,5000\nBad,250,0',
  ])('comes back with the same cells and the same outcomes (%#)', (text) => {
    const first = run('impact', text);
    const again = run('impact', download('impact', first));
    const outcomes = ({ rows }) =>
      rows.map(({ cells, result }) => [cells[0], result.force ?? result.error.field]);
    expect(outcomes(again)).toEqual(outcomes(first));
    expect(again.header[0]).toBe(first.header[0]);
    expect(download('impact', again).includes(',50')).toBe(text.includes(',50'));
  });
});

describe('a workbook', () => {
  test('gives each sheet as text, on the lines of its rows', async () => {
    const bytes = workbookOf({
      Notes: [['Read me']],
      'Guns & co': [
        ['Title'],
        [],
        ['Name', 'Mass', 'Restitution'],
        ['AK, "II"', 5, 0.1 + 0.1],
        ['Bad', null, 0.125],
      ],
    });
    const { sheets } = await readWorkbook(bytes);
    expect(sheets.map(({ name }) => name)).toEqual(['Notes', 'Guns & co']);
    const { rows } = run('impact', sheets[1].text);
    expectToContain(rows[0], { cells: ['AK, "II"', '5', '0.2'], result: { force: RIFLE } });
    expect(rows[1].result.error.message).toBe('Line 5, column “Mass”: The cell is empty.');
  });

  test.each([
    ['<c r="A2" t="e"><f>NA()</f><v>#N/A</v></c>', '“#N/A” is not a number'],
    ['<c r="A2" s="1"><f>B9*2</f><v /></c>', '“=B9*2” is not a number'],
  ])('fails the row of %s, where an empty cell would take a default', async (cell, cause) => {
    const header =
      '<row r="1"><c r="A1" t="str"><v>magazine</v></c><c r="B1" t="str"><v>damage</v></c></row>';
    const { sheets } = await readWorkbook(
      workbookOf({ Guns: `${header}<row r="2">${cell}<c r="B2"><v>20</v></c></row>` }),
    );
    expect(run('weapon', sheets[0].text).rows[0].result.error.message).toContain(cause);
  });

  test.each([
    [
      'too large unpacked',
      () => workbookOf({ A: [] }, { 'xl/big.xml': new Uint8Array(100_000_001) }),
      'at most 100 MB',
    ],
    [
      'a far cell',
      () => workbookOf({ A: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' }),
      'at most 10 million cells',
    ],
    ['cut short', () => workbookOf({ A: [[1]] }).subarray(0, 200), 'damaged'],
    ['text', () => Buffer.from('a,b'), 'not an .xlsx'],
    ['of another program', () => workbookOf({}, { 'content.xml': new Uint8Array(1) }), '.ods'],
    ['old', () => Buffer.from([0xd0, 0xcf, 0x11]), '(.xls)'],
    ['no bytes', () => 'text', 'must be bytes'],
  ])('that is %s is refused', { timeout: 30_000 }, async (_, bytes, cause) => {
    expect((await readWorkbook(bytes())).error.message).toContain(cause);
  });
});

test('sorting in steps is stable, with numbers first and empty cells last', () => {
  const items = Array.from({ length: 7000 }, (_, index) => ({
    index,
    cell: [(index * 7919) % 100, `gun ${index % 13}`, ''][index % 3],
  }));
  const steps = sortSteps(items, ({ cell }) => cell, true, '.');
  let step = steps.next();
  while (!step.done) step = steps.next();
  const rankOf = ({ cell }) => (typeof cell === 'number' ? 1000 + cell : cell ? Number(cell.slice(4)) : -1);
  expect(step.value).toEqual(items.toSorted((a, b) => rankOf(b) - rankOf(a)));
});
