import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const GAMES = ['csv', 'json', 'yaml', 'godot', 'unity', 'ini'];

export const fixturePath = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));

/** Every file under a folder, as bytes, by its path from there. */
export function filesUnder(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) =>
    statSync(path.join(folder, name)).isFile(),
  );
  return Object.fromEntries(
    names.map((name) => [name.replaceAll('\\', '/'), readFileSync(path.join(folder, name))]),
  );
}

/** The project file and the data files of one of the six games, as text. */
export function game(name) {
  const entries = Object.entries(filesUnder(fixturePath(`games/${name}`))).map(([file, bytes]) => [
    file,
    String(bytes),
  ]);
  const { 'hitlab.json': text, ...files } = Object.fromEntries(entries);
  return { text, files };
}

const FIELDS = {
  damage: 'damage',
  gap: { key: 'fireRate', unit: 's' },
  clip: 'magazine',
  reload: 'reloadTime',
};

/** A game of these weapons, each `{ name, damage, gap, clip, reload }`, in one format. The names must need no quotes. */
export function gameOf(format, weapons) {
  const keys = Object.keys(FIELDS);
  const lines = (weapon, line) => keys.map((key) => `${line(key, weapon[key])}\n`).join('');
  const oneEach = (ending, text) =>
    Object.fromEntries(weapons.map((weapon) => [`guns/${weapon.name}.${ending}`, text(weapon)]));
  const asFloat = (key, value) => (key !== 'clip' && Number.isInteger(value) ? `${value}.0` : value);
  const [pattern, makeFiles] = {
    csv: [
      'guns.csv',
      () => ({
        'guns.csv': [
          ['name', ...keys],
          ...weapons.map((weapon) => [weapon.name, ...keys.map((key) => weapon[key])]),
        ].join('\n'),
      }),
    ],
    json: ['guns.json', () => ({ 'guns.json': JSON.stringify(weapons, null, 2) })],
    yaml: [
      'guns.yml',
      () => ({
        'guns.yml': weapons
          .map(
            (weapon) =>
              `- name: ${weapon.name}\n${lines(weapon, (key, value) => `  ${key}: ${value} # tuned`)}`,
          )
          .join(''),
      }),
    ],
    ini: [
      'guns.ini',
      () => ({
        'guns.ini': weapons
          .map(
            (weapon) =>
              `[${weapon.name}]\nname=${weapon.name}\n${lines(weapon, (key, value) => `${key} = ${value} ; tuned`)}`,
          )
          .join('\n'),
      }),
    ],
    godot: [
      'guns/*.tres',
      () =>
        oneEach(
          'tres',
          (weapon) =>
            `[gd_resource type="Resource" format=3]\n\n[resource]\nname = "${weapon.name}"\n${lines(weapon, (key, value) => `${key} = ${asFloat(key, value)}`)}`,
        ),
    ],
    unity: [
      'guns/*.asset',
      () =>
        oneEach(
          'asset',
          (weapon) =>
            `%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!114 &11400000\nMonoBehaviour:\n  m_ObjectHideFlags: 0\n  m_Script: {fileID: 11500000, guid: 0123456789abcdef0123456789abcdef, type: 3}\n  name: ${weapon.name}\n${lines(weapon, (key, value) => `  ${key}: ${value}`)}`,
        ),
    ],
  }[format];
  const source = { as: 'weapons', files: pattern, fields: { name: 'name', ...FIELDS } };
  return { text: JSON.stringify({ hitlab: 1, sources: [source] }), files: makeFiles() };
}
