import type { PageLab } from '../core/lab.js';
import { sameValue } from '../core/row.js';
import type { Project } from '../project/project.js';
import { listInWords } from '../text/format.js';
import { type Entry, isSettled } from './arsenal.js';
import { changesBetween } from './changes.js';
import { fightEffectSteps } from './fight-effects.js';
import { withoutInfinities } from './finite.js';
import { blastEffectSteps, impactEffects, projectileEffectSteps } from './item-effects.js';
import { markdownOf } from './markdown.js';
import { versionsOf } from './pairs.js';
import { type Patch, pairedEntries, patchOf } from './patch.js';
import type { ProjectComparison } from './results.js';
import { asItIs, type Phrase } from './words.js';

export interface Note {
  code: string;
  phrase: Phrase;
}

/** Says what has no effects listed, although it may have some. */
function notesOn(patch: Patch, hasChanges: boolean): Note[] {
  const { before, after } = patch.versions;
  const unread = (project: Project): string[] =>
    project.sourceItems.flatMap(({ name, problem }) => (problem ? name : []));
  const lacking = patch.arsenals
    .flatMap(({ weapons, enemies, blasts }): Entry[] => [...weapons, ...enemies, ...blasts])
    .flatMap((entry) => (isSettled(entry) ? [] : entry.name));
  const note = (code: string, names: readonly string[], opening: string): Note[] =>
    names.length > 0
      ? [{ code, phrase: (quote) => `${opening}: ${listInWords([...new Set(names)].map(quote))}.` }]
      : [];
  const needsEnemy =
    pairedEntries(patch, 'enemies').length === 0 && after.weapons.length + after.blasts.length > 0;
  if (!hasChanges && sameValue(unread(before), unread(after))) return [];
  return [
    ...note(
      'not-compared',
      unread(before),
      'These could not be read in the earlier version, so they are not compared',
    ),
    ...note(
      'not-compared',
      unread(after),
      'These could not be read in the later version, so they are not compared',
    ),
    ...note('not-compared', lacking, 'These lack an input, so their effects are not worked out'),
    ...(needsEnemy
      ? [
          {
            code: 'no-enemies',
            phrase: () => 'The two versions have no enemy in common, so no kills are compared.',
          },
        ]
      : []),
  ];
}

function withText<Phrased extends { phrase: Phrase }>({
  phrase,
  ...fields
}: Phrased): Omit<Phrased, 'phrase'> & { text: string } {
  return { ...withoutInfinities(fields), text: phrase(asItIs) };
}

/** Neither project may have an item whose values contradict each other. It throws a `ProjectFault`. */
export function* comparisonSteps(
  lab: PageLab,
  before: Project,
  after: Project,
  furtherNotes: readonly Note[] = [],
): Generator<number, ProjectComparison> {
  const patch = patchOf(versionsOf(before, after));
  const changes = changesBetween(patch.versions);
  yield 0;
  const effects =
    changes.length === 0
      ? []
      : [
          ...(yield* fightEffectSteps(lab, patch)),
          ...(yield* blastEffectSteps(lab, patch)),
          ...(yield* projectileEffectSteps(lab, patch)),
          ...impactEffects(lab, patch),
        ].sort((a, b) => b.size - a.size);
  const notes = [...furtherNotes, ...notesOn(patch, changes.length > 0)];
  const phrasesOf = (list: readonly { phrase: Phrase }[]): Phrase[] => list.map(({ phrase }) => phrase);
  return {
    changes: changes.map(withText),
    effects: effects.map(withText),
    markdown: markdownOf({
      effects: phrasesOf(effects),
      changes: phrasesOf(changes),
      notes: phrasesOf(notes),
    }),
    warnings: notes.map(({ code, phrase }) => ({ code, message: phrase(asItIs) })),
  };
}
