// Templates are written once, in a small notation that every language can spell. docs/export.md defines it.

export interface Declaration {
  kind: 'const' | 'record' | 'function';
  name: string;
  isPublic: boolean;
  /** The comment above it. */
  comment: string[];
  /** Its first line, without `export`, and for a record or a function the lines up to its closing brace. */
  lines: string[];
}

const OPENING = /^(export )?((const|record|function) (\w+).*)$/;

function declarationsIn(text: string): Declaration[] {
  const declarations: Declaration[] = [];
  let comment: string[] = [];
  for (const line of text.split('\n')) {
    const [, exported, opening, kind, name = ''] = OPENING.exec(line) ?? [];
    if (opening && (kind === 'const' || kind === 'record' || kind === 'function')) {
      declarations.push({ kind, name, isPublic: exported !== undefined, comment, lines: [opening] });
      comment = [];
    } else if (line.startsWith('//')) comment.push(line);
    else if (line.trim()) declarations.at(-1)?.lines.push(line);
  }
  return declarations;
}

export function wordsIn(lines: readonly string[]): Set<string> {
  return new Set(lines.flatMap((line) => line.replace(/\/\/.*/, '').split(/\W+/)));
}

/** The names in a record's line, such as `endX, endY: number;`, and their type. */
export function fieldsIn(line: string): { names: string[]; type: string } | undefined {
  const [, names, type] = /^ +([\w, ]+): (\w+);$/.exec(line) ?? [];
  return names && type ? { names: names.split(', '), type } : undefined;
}

/** What the public functions need, constants first. */
export function neededDeclarations(text: string): Declaration[] {
  const all = declarationsIn(text);
  const needed = new Set(all.filter(({ kind, isPublic }) => isPublic && kind === 'function'));
  for (const { lines } of needed) {
    const words = wordsIn(lines);
    for (const declaration of all) if (words.has(declaration.name)) needed.add(declaration);
  }
  const kept = all.filter((declaration) => needed.has(declaration));
  const code = kept.flatMap(({ lines }) => lines).join('\n');
  const isUsed = (line: string): boolean =>
    fieldsIn(line)?.names.some((name) => new RegExp(`\\.${name}\\b`).test(code)) ?? true;
  const others = kept
    .filter(({ kind }) => kind !== 'const')
    .map((each) =>
      each.kind === 'record' && !each.isPublic ? { ...each, lines: each.lines.filter(isUsed) } : each,
    );
  return [...kept.filter(({ kind }) => kind === 'const'), ...others];
}
