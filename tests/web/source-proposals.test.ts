// Files with the layout of real games' files. The names and numbers in them are made up.
import { describe, expect, test } from 'vitest';
import { loadPageLab } from '../../web/src/core/lab.js';
import { tables } from '../../web/src/core/tables.js';
import { discover } from '../../web/src/sources/discovery.js';
import { SourceDraft } from '../../web/src/sources/draft.js';
import { libraries } from '../../web/src/sources/libraries.js';
import { unitOptions } from '../../web/src/sources/unit-sentences.js';
import { GAMES, game } from '../games.mjs';
import { newLines, opened, said, tuned } from './source-support.js';

await loadPageLab();

const UNITS = { engine: 'ideal', tickRate: 60 };

function proposedFor(files) {
  const given = { contents: new Map(Object.entries(files)), libraries };
  const draft = new SourceDraft(discover(given).findings[0]);
  draft.survey(given, true);
  return draft;
}

const keysOf = (draft) =>
  Object.fromEntries([...draft.choices.keys()].map((field) => [field, draft.mappingOf(field)?.key.key]));

function gameFrom(draft, files, answers) {
  for (const [field, unit] of Object.entries(answers)) draft.answer(field, unit);
  expect(draft.openQuestions(UNITS)).toBe(0);
  return {
    text: JSON.stringify({ hitlab: 1, fight: { tickRate: 60 }, sources: [draft.source(UNITS)] }),
    files,
  };
}

describe.each(GAMES)('the %s game', (name) => {
  const [source] = JSON.parse(game(name).text).sources;

  test('is found, and its fields are proposed as its own project file has them', () => {
    const draft = proposedFor(game(name).files);
    expect(draft.location).toEqual({ as: 'weapons', files: source.files, at: source.at });
    expect(keysOf(draft)).toEqual(
      Object.fromEntries(
        Object.entries(source.fields).map(([field, choice]) => [field, choice.key ?? choice]),
      ),
    );
  });

  test('is asked for each unit that a name does not state', () => {
    const asked = {
      csv: ['Reload'],
      json: ['stats.cooldown'],
      yaml: ['fire_rate', 'ammo.reload'],
      godot: ['cooldown', 'reload_time'],
      unity: ['<FireDelay>k__BackingField', '_reload'],
      ini: ['FireInterval', 'ReloadTime'],
    };
    expect([...proposedFor(game(name).files).unanswered]).toEqual(asked[name]);
  });
});

test('each unit is a sentence about a real item', () => {
  const sentences = (key, number) =>
    unitOptions(tables.Weapon[key], tables.Weapon[key].label, { item: 'Carbine', number, values: UNITS }).map(
      ({ sentence }) => sentence,
    );
  expect(sentences('fireRate', 10)).toEqual([
    'Carbine fires 10 shots a minute',
    'Carbine fires 10 shots a second',
    'Carbine fires once every 10 seconds, which is 6 shots a minute',
    'Carbine fires once every 10 ms, which is 6000 shots a minute',
    'Carbine fires once every 10 ticks, which is 360 shots a minute',
  ]);
  expect(sentences('spread', 4)).toContain('Carbine’s cone is 4° from edge to edge');
  expect(sentences('minDamage', 0.5)).toContain('Carbine’s Min Damage is 50% of its damage');
});

test('a list of entities that are made of components, as in Space Station 14', () => {
  const files = {
    'guns.yml': `# Sidearms
- type: entity
  abstract: true
  id: BaseSidearm
  components:
  - type: Holder
    slots:
      chamber: !type:Slot
- type: entity
  id: Wasp
  components:
  - type: Sprite
  - type: Gun
    fireRate: 5 # was 4
  - type: Hitscan
    damage: 14
- type: entity
  id: Hornet
  components:
  - type: Hitscan
    damage: 30
  - type: Gun
    fireRate: 2
`,
  };
  const draft = proposedFor(files);
  const given = gameFrom(draft, files, { 'components.Gun.fireRate': 'Hz' });
  expect(opened(given).project.weapons).toMatchObject([
    { name: 'Wasp', damage: 14, fireRate: 300 },
    { name: 'Hornet', damage: 30, fireRate: 120 },
  ]);
  expect(newLines(files['guns.yml'], tuned(given, { Wasp: { fireRate: 360 } }).files['guns.yml'])).toEqual([
    '    fireRate: 6 # was 4',
  ]);
});

test('a wide table with many empty cells, as in Starsector', () => {
  const files = {
    'weapon_data.csv': `name,id,tier,range,damage/second,damage/shot,type,chargedown,burst size,min spread,proj speed,hints
Pike,x_pike,2,700,,180,KINETIC,0.6,,,1200,
#Beams,,,,,,,,,,,
Glow,x_glow,1,400,90,,ENERGY,,,,,"PD, SYSTEM"
Hail,x_hail,1,500,,40,KINETIC,0.25,3,4,900,
`,
  };
  const draft = proposedFor(files);
  expect([keysOf(draft)['damage/shot'], draft.fieldless]).toEqual(['damage', ['fireRate']]);
  draft.choose('chargedown', 'fireRate');
  const read = opened(gameFrom(draft, files, { chargedown: 's', 'min spread': 'full-angle' }));
  expect(read.project.weapons).toMatchObject([
    { name: 'Pike', fireRate: 100, maxRange: 700 },
    { name: 'Glow', hidden: true },
    { name: 'Hail', burst: 3, spread: 2 },
  ]);
  expect(said(read, 'unsettled')).toContain('Damage of “Glow”');
});

test('a list beside its defaults, with unfamiliar names and no damage, as in C-Dogs SDL', () => {
  const guns = [
    { Name: 'Fist' },
    { Name: 'Rattler', Lock: 5, Bullet: 'small' },
    { Name: 'Boomer', Lock: 40, SpreadCount: 6 },
  ];
  const files = {
    'guns.json': JSON.stringify({
      Version: 1,
      DefaultGun: { Name: '', Lock: 0 },
      Guns: guns,
      PseudoGuns: [{ Name: 'burst' }],
    }),
  };
  const draft = proposedFor(files);
  expect([draft.location.at, draft.fieldless]).toEqual(['Guns', ['damage', 'fireRate']]);
  draft.choose('Lock', 'fireRate');
  draft.typed.set('damage', '10');
  const read = opened(gameFrom(draft, files, { Lock: 'ticks' }));
  expect(read.project.weapons).toMatchObject([
    { name: 'Rattler', fireRate: 720 },
    { name: 'Boomer', fireRate: 90 },
  ]);
});

test('sections in ticks under a section about the file, as in Soldat', () => {
  const files = {
    'weapons.ini':
      '// Notes\r\n[Info]\r\nName=My mod\r\nVersion=1.2.3\r\n\r\n[Twin Pistols]\r\nDamage=1.5\r\nFireInterval=20\r\nAmmo=8\r\nReloadTime=90\r\n',
  };
  const read = opened(gameFrom(proposedFor(files), files, { FireInterval: 'ticks', ReloadTime: 'ticks' }));
  expect(read.project.weapons).toMatchObject([
    { name: 'Twin Pistols', fireRate: 180, magazine: 8, reloadTime: 1.5 },
  ]);
});

test('resources that leave out their script’s defaults, as in Kenney’s FPS starter kit', () => {
  const resource = (body) =>
    `[gd_resource type="Resource" script_class="Weapon" format=3 uid="uid://a1"]\n\n[ext_resource type="Script" path="res://w.gd" id="1_a"]\n\n[resource]\nscript = ExtResource("1_a")\nrotation = Vector3(0, 90, 0)\n${body}\n`;
  const files = {
    'weapons/zapper.tres': resource('cooldown = 0.4\nmax_distance = 12\ndamage = 20.0\nshot_count = 4'),
    'weapons/buzzer.tres': resource('damage = 8.0'),
    'art/sky.tres': resource('energy = 2.0'),
  };
  const draft = proposedFor(files);
  expect(draft.lacking('cooldown').map((record) => draft.nameOf(record))).toEqual(['buzzer']);
  draft.typed.set('fireRate', '0.1');
  expect(opened(gameFrom(draft, files, { cooldown: 's' })).project.weapons).toMatchObject([
    { name: 'buzzer', fireRate: 600 },
    { name: 'zapper', fireRate: 150, pellets: 4, maxRange: 12 },
  ]);
});

test('Unity assets with wrapped text, beside those of enemies', () => {
  const asset = (name, body) =>
    `%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!114 &-83\nMonoBehaviour:\n  Damage: 999\n--- !u!114 &11400000\nMonoBehaviour:\n  m_Enabled: 1\n  m_Name: ${name}\n  m_EditorClassIdentifier: \n${body}`;
  const text = '  Description: "\\u043F one\n    two"\n  Lore: \'ends in a break\n\n\'\n';
  const files = {
    'Assets/Data/Popper.asset': asset('Popper', `${text}  Damage: 4\n  FireRate: 3\n`),
    'Assets/Data/Enemies/Slug.asset': asset('Slug', '  Health: 30\n  Damage: 2\n'),
  };
  const { findings } = discover({ contents: new Map(Object.entries(files)), libraries });
  expect(findings.map(({ as, files: pattern }) => `${as} ${pattern}`).sort()).toEqual([
    'enemies Assets/Data/Enemies/*.asset',
    'weapons Assets/Data/*.asset',
  ]);
  const { 'Assets/Data/Enemies/Slug.asset': _enemy, ...guns } = files;
  expect(opened(gameFrom(proposedFor(guns), files, { FireRate: 'Hz' })).project.weapons).toMatchObject([
    { name: 'Popper', damage: 4, fireRate: 180 },
  ]);
});

test('numbered pairs, and a minimum that may be a share', () => {
  const draft = proposedFor({ 'guns.csv': 'Gun,RPM,Range 1,Damage 1,Range 2,Damage 2\nA,600,10,30,40,20' });
  expect([keysOf(draft)['Damage 2'], draft.openQuestions(UNITS)]).toEqual(['points.2.damage', 0]);
  expect([...proposedFor({ 'guns.csv': 'Gun,RPM,Damage,Min Damage\nA,600,30,0.4' }).unanswered]).toEqual([
    'Min Damage',
  ]);
});

test('a magazine without a reload time is pointed out', () => {
  expect(proposedFor({ 'guns.csv': 'Gun,RPM,Damage,Clip\nA,600,30,8' }).gaps).toMatchObject([
    { message: expect.stringContaining('reloading takes no time') },
  ]);
});

test('several files of the same layout are one source, unless another file beside them differs', () => {
  const list = (name) => JSON.stringify([{ name, damage: 5, rpm: 60 }]);
  const files = { 'pistols.json': list('A'), 'rifles.json': list('B') };
  expect(opened(gameFrom(proposedFor(files), files, {})).project.weapons.map(({ name }) => name)).toEqual([
    'A',
    'B',
  ]);
  expect(proposedFor({ ...files, 'sounds.json': '[{"volume": 3}]' }).location.files).toBe('pistols.json');
});
