// A comparison as Markdown, for a pull request or patch notes.
import { counted } from '../text/format.js';
import { printable } from '../text/printable.js';
import type { Phrase, Quote } from './words.js';

/** GitHub refuses a comment of more than 65,536 characters. */
const LONGEST_MARKDOWN = 60_000;
export const NO_EFFECTS = 'No breakpoint, winner, time to kill or range changes enough to notice.';
const ROOM_FOR_HEADINGS = 1000;
const ROOM_FOR_NOTES = 5000;

/** Words with single spaces, hyphens or apostrophes between them mean nothing to Markdown. */
const PLAIN = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:[ '’-][\p{L}\p{N}][\p{L}\p{M}\p{N}]*)*$/u;

/** A backslash would not stop GitHub from linking a mention, an issue or an address, and a code span does. */
const markdownText: Quote = (given) => {
  const text = printable(given);
  if (PLAIN.test(text)) return text;
  const longestRun = Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length));
  const [fence, padding] = ['`'.repeat(longestRun + 1), /^[` ]|[` ]$/.test(text) ? ' ' : ''];
  return fence + padding + text + padding + fence;
};

/** The first lines that fit, and the characters that they take. */
function fitted(phrases: readonly Phrase[], room: number): { lines: string[]; length: number } {
  const lines: string[] = [];
  let length = 0;
  for (const phrase of phrases) {
    const line = `- ${phrase(markdownText)}`;
    if (length + line.length + 1 > room) break;
    lines.push(line);
    length += line.length + 1;
  }
  return { lines, length };
}

function section(title: string, lines: readonly string[], total: number, noun: string): string[] {
  const missing = total - lines.length;
  const leftOut = `Left out for length: ${counted(missing, noun)}. \`hitlab diff --json\` lists them all.`;
  return total === 0 ? [] : [`### ${title}`, lines.join('\n'), missing > 0 ? leftOut : ''].filter(Boolean);
}

export interface Phrased {
  effects: readonly Phrase[];
  changes: readonly Phrase[];
  notes: readonly Phrase[];
}

/** The effects may take two thirds of the room, and whatever the changes leave. */
export function markdownOf({ effects, changes, notes }: Phrased): string {
  const ofNotes = fitted(notes, ROOM_FOR_NOTES);
  const room = LONGEST_MARKDOWN - ROOM_FOR_HEADINGS - ofNotes.length;
  const ofEffects = fitted(effects, room - fitted(changes, room / 3).length);
  const ofChanges = fitted(changes, room - ofEffects.length);
  const summary = changes.length === 0 ? 'No input has changed.' : NO_EFFECTS;
  const parts = [
    '## Balance changes',
    ...(effects.length === 0 ? [summary] : []),
    ...section('What a player will notice', ofEffects.lines, effects.length, 'smaller effect'),
    ...section('What was changed', ofChanges.lines, changes.length, 'more change'),
    ...section('Notes', ofNotes.lines, notes.length, 'more note'),
  ];
  return `${parts.join('\n\n')}\n`;
}
