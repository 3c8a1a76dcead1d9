import { readProject, writeSources } from 'hitlab';
import { expect } from 'vitest';
import { lab } from './support.js';

export const projectOf = (source, rest = {}) =>
  JSON.stringify({ hitlab: 1, sources: [{ as: 'weapons', ...source }], ...rest });

export function opened({ text, files }) {
  const read = readProject(lab, text, { files });
  expect(read.error).toBeUndefined();
  return read;
}

/** A game of one file, whose weapons have these fields and fire 600 times a minute unless they say otherwise. */
export const oneFile = (path, content, fields, more = {}, rest = {}) => ({
  text: projectOf({ files: path, fields, values: { fireRate: 600 }, ...more }, rest),
  files: { [path]: content },
});

export const refusal = ({ text, files }) => readProject(lab, text, { files }).error;

export const said = ({ warnings }, code?) =>
  warnings.flatMap((warning) => (!code || warning.code === code ? warning.message : [])).join(' ');

/** Opens a game, changes its items by name, and writes it. */
export function tuned(game, changes, list = 'weapons') {
  const { project } = opened(game);
  for (const item of [...project[list]]) Object.assign(item, changes[item.name]);
  const written = writeSources(lab, project, { files: game.files });
  expect(written.error).toBeUndefined();
  return { ...written, project, game: { ...game, files: { ...game.files, ...written.files } } };
}

/** The lines of `after` that are not in `before`. */
export const newLines = (before, after) =>
  after.split(/\r?\n/).filter((line) => !before.split(/\r?\n/).includes(line));
