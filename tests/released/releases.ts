import { readdirSync, readFileSync } from 'node:fs';

/** A folder for each release. */
export const RELEASES = readdirSync(new URL('.', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

export const recordedLines = (release, file) =>
  readFileSync(new URL(`${release}/${file}`, import.meta.url), 'utf8')
    .trimEnd()
    .split('\n');

export const recorded = (release, file) => recordedLines(release, file).map((line) => JSON.parse(line));
