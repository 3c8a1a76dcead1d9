// All that the command prints. A name may hold anything, so no line reaches a terminal with a control character in it.

import process from 'node:process';
import type { Warning } from '../core/types.js';
import { printable } from '../text/printable.js';

export const EXIT = { done: 0, broken: 1, badInput: 2 } as const;

/** Bad input. Its message is all that is shown. */
export class CommandError extends Error {}

const textOf = (lines: readonly string[]): string => lines.map((line) => `${printable(line)}\n`).join('');

export function printLines(lines: readonly string[]): void {
  process.stdout.write(textOf(lines));
}

/** For Markdown and code, whose writers have made every name safe already. */
export function printDocument(text: string): void {
  process.stdout.write(text);
}

export function printJson(value: unknown): void {
  printLines(JSON.stringify(value, null, 2).split('\n'));
}

export function printProblems(kind: 'error' | 'warning', messages: readonly string[]): void {
  process.stderr.write(textOf(messages.map((message) => `hitlab: ${kind}: ${message}`)));
}

export function printWarnings(warnings: readonly Warning[], prefix = ''): void {
  printProblems(
    'warning',
    warnings.map(({ message }) => prefix + message),
  );
}
