import { leavesFolder } from '../project/check-sources.js';
import type { Libraries } from './libraries.js';

export const PROJECT_FILE = 'hitlab.json';

export const MOST_LISTED_FILES = 200_000;
/** Version control, packages and the caches of Unity and Unreal hold a great many files, and no game data. */
export const SKIPPED =
  /(^|\/)(\.[^/]*|node_modules|PackageCache)\/|^(Library|Temp|Intermediate|DerivedDataCache)\//;

export const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
/** With its closing slash, or empty at the top. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);
export const endingOf = (path: string): string => /\.([^./]*)$/.exec(path)?.[1]?.toLowerCase() ?? '';
export const stemOf = (path: string): string => baseName(path).replace(/(?!^)\.[^.]*$/, '');

function normalised(path: string): string {
  return path
    .replaceAll('\\', '/')
    .replace(/^(\.\/)+/, '')
    .normalize('NFC');
}

/** The folder in which all matches of a pattern lie, and whether any may be in the folders below it. */
export function searchFor(pattern: string): { start: string; isDeep: boolean } {
  const wanted = normalised(pattern);
  const start = folderOf(wanted.split(/[*?{]/)[0] ?? '');
  return { start, isDeep: /\/|\*\*/.test(wanted.slice(start.length)) };
}

/** The paths that a source's `files` names, in an order that is the same on every machine. */
export function matchingPaths(pattern: string, paths: Iterable<string>, { picomatch }: Libraries): string[] {
  const wanted = normalised(pattern);
  const inside = new Map(Array.from(paths, (path) => [normalised(path), path]));
  for (const path of inside.keys()) if (leavesFolder(path)) inside.delete(path);
  // A file's own name may hold brackets, which a glob would take for a pattern.
  const exact = inside.get(wanted);
  if (exact !== undefined) return [exact];
  if (!/[*?{]/.test(wanted)) return [];
  const matches = picomatch(wanted.replace(/[()[\]|+@!]/g, '\\$&'), { noextglob: true, nonegate: true });
  return [...inside.keys()]
    .filter((path) => matches(path) && baseName(path) !== PROJECT_FILE)
    .sort()
    .flatMap((path) => inside.get(path) ?? []);
}
