import { existsSync, readdirSync, readFileSync } from 'node:fs';

/** A folder for each release. */
export const RELEASES = readdirSync(new URL('.', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

/** An older release may have no record of some kind. */
export function recordedLines(release, file) {
  const url = new URL(`${release}/${file}`, import.meta.url);
  return existsSync(url) ? readFileSync(url, 'utf8').trimEnd().split('\n') : [];
}

export const recorded = (release, file) => recordedLines(release, file).map((line) => JSON.parse(line));
