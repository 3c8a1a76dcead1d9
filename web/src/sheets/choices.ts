import type { Row } from '../core/row.js';
import { accept, type Parsed, quote, refuse } from '../text/parsed.js';

function plain(written: string): string {
  return written
    .toLowerCase()
    .replace(/[\s_]+/g, '-')
    .replace('−', '-')
    .replace('+', '');
}

/** "Godot 4.3", "Unreal Engine 5", "UE5" and "Jolt Physics", as the name alone. Godot 3 steps differently, and stays unknown. */
function engineName(written: string): string {
  return written
    .toLowerCase()
    .replace(/^ue(?=[45]?\b)/, 'unreal ')
    .replace(/\b(engine|physics|studio|creator)\b|\(?3d\)?$|\.?js$/g, ' ')
    .replace(/^(godot(?=\s*4)|unreal|unity|cocos|phaser)\s*\d[\d.]*\b/, '$1 ')
    .replace(/[()]/g, ' ')
    .trim()
    .replace(/\s*2d$/, (end, _at: number, whole: string) => (whole.startsWith('box') ? end : ' 2d'));
}

/** By its key or its label. */
export function readChoice({ key: own, choices = [] }: Row, text: string): Parsed<string> {
  const find = (wanted: string) =>
    choices.find(({ key }) => key === wanted) ?? choices.find(({ label }) => plain(label) === wanted);
  const short = text.slice(0, 80);
  const choice = find(plain(short)) ?? (own === 'engine' ? find(plain(engineName(short))) : undefined);
  return choice
    ? accept(choice.key)
    : refuse(`${quote(text)} is not one of: ${choices.map(({ key }) => key).join(', ')}.`);
}
