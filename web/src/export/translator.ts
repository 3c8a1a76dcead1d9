import { type Argument, type Dialect, indented } from './dialect.js';
import { type Declaration, fieldsIn, wordsIn } from './program.js';

const TOKEN = /Math\.(\w+)|\bflight(?=[,)])|(!?)\.([a-z]\w*)|\b([A-Za-z_]\w*)|[!=]=|&&|\|\||!/g;

/** Spells a program of the notation in one language, a line at a time. */
export class Translator {
  readonly #declared: Map<string, Declaration>;

  constructor(
    private readonly program: readonly Declaration[],
    private readonly dialect: Dialect,
    private readonly axes: number,
  ) {
    this.#declared = new Map(program.map((declaration) => [declaration.name, declaration]));
  }

  file(): string[] {
    const body = this.program.flatMap((declaration, index) => {
      const lines = this.#declaration(declaration);
      if (lines.length === 0) return [];
      const isInRun = declaration.kind === 'const' && declaration.comment.length === 0;
      return [
        ...(index === 0 || isInRun ? [] : ['']),
        ...declaration.comment.map((line) => this.#comment(line)),
        ...lines,
      ];
    });
    const publicNames = this.program.flatMap(({ kind, name, isPublic }) =>
      isPublic && kind === 'function' ? name : [],
    );
    return this.dialect.file(body, publicNames);
  }

  #declaration({ kind, name, isPublic, lines: [opening = '', ...rest] }: Declaration): string[] {
    const { dialect } = this;
    if (kind === 'const') {
      const value = opening.slice(opening.indexOf('= ') + 2, -1);
      return [
        dialect.constant(dialect.constantName(name), this.#expression(value), !Number.isNaN(Number(value))),
      ];
    }
    if (kind === 'record') {
      const groups = rest.flatMap((line) => fieldsIn(line) ?? []);
      return dialect.record(
        name,
        groups.map(({ names, type }) => names.map((name) => ({ name, type }))),
        isPublic,
      );
    }
    const [, list = '', result] = /\((.*)\)(?:: (\S+))? \{$/.exec(opening) ?? [];
    const used = wordsIn(rest);
    const parameters = list
      .split(', ')
      .filter(Boolean)
      .map((parameter) => this.#argument(parameter, used));
    return [
      ...dialect.openFunction({ name: dialect.functionName(name, isPublic), isPublic, parameters, result }),
      ...rest.flatMap((line) =>
        indented(this.#line(line.trimStart()), dialect.indent.repeat(line.search(/\S/) / 2)),
      ),
    ];
  }

  #argument(text: string, used: Set<string>): Argument {
    const [, name = '', type = '', usual] = /^(\w+): (\w+)(?: = (.*))?$/.exec(text) ?? [];
    const fallback = usual && type === 'Vector' ? this.dialect.vector(Array(this.axes).fill('0')) : usual;
    return { name: this.dialect.variableName(name), type, fallback, isUsed: used.has(name) };
  }

  #line(text: string): string[] {
    const { dialect } = this;
    if (text.startsWith('//')) return [this.#comment(text)];
    if (text === '}') return dialect.close ? [dialect.close] : [];
    if (text === '} else {') return dialect.openElse();
    const [, index, count = ''] = /^for (\w+) below (.*) \{$/.exec(text) ?? [];
    if (index) return dialect.openLoop(dialect.variableName(index), this.#expression(count));
    const [, opener, condition = ''] = /^(if|\} else if|while) \((.*)\) \{$/.exec(text) ?? [];
    if (opener === 'if') return dialect.openIf(this.#expression(condition));
    if (opener === 'while') return dialect.openWhile(this.#expression(condition));
    if (opener) return dialect.openElse(this.#expression(condition));
    const [, guard, guarded = ''] = /^if \((.*?)\) ([a-z].*)$/.exec(text) ?? [];
    return [guard ? dialect.guard(this.#expression(guard), this.#statement(guarded)) : this.#statement(text)];
  }

  #statement(line: string): string {
    const { dialect } = this;
    const text = line.slice(0, -1);
    const [, keyword, name = '', type = 'number', value] =
      /^(const|let) (\w+)(?:: (\S+))?(?: = (.*))?$/.exec(text) ?? [];
    if (keyword) {
      const spelt = value ? this.#expression(value) : dialect.create(type);
      return dialect.declare({ name: dialect.variableName(name), type }, spelt, keyword === 'let');
    }
    const [, target, operator, operand = ''] = /^([\w.]+) ([-+*]?)= (.*)$/.exec(text) ?? [];
    if (target && operator) return dialect.update(this.#tokens(target), operator, this.#expression(operand));
    if (target) return `${this.#tokens(target)} = ${this.#expression(operand)}${dialect.terminator}`;
    const [, list, item = ''] = /^(\w+)\.push\((.*)\)$/.exec(text) ?? [];
    if (list) return dialect.append(list, this.#expression(item));
    const result = /^return (.*)$/.exec(text)?.[1];
    return (result ? `return ${this.#expression(result)}` : this.#tokens(text)) + dialect.terminator;
  }

  #expression(text: string): string {
    const { dialect } = this;
    const [, condition, then = '', otherwise = ''] = /^(.*) \? (.*) : (.*)$/.exec(text) ?? [];
    if (condition)
      return dialect.choose(this.#tokens(condition), this.#tokens(then), this.#tokens(otherwise));
    const [, type, list = ''] = /^([A-Z][a-z]+)\((.*)\)$/.exec(text) ?? [];
    if (!type) return this.#tokens(text);
    const parts = list.split(', ').map((part) => this.#tokens(part));
    if (type === 'Vector') return dialect.vector(parts);
    const fields = this.#declared.get(type)?.lines.flatMap((line) => fieldsIn(line)?.names ?? []) ?? [];
    return dialect.value(
      type,
      fields.map((field, index) => [field, parts[index] ?? '']),
    );
  }

  #tokens(text: string): string {
    const { dialect } = this;
    // Number() marks a vector's part that has to be widened before any arithmetic.
    return text
      .replace(/\bNumber\(([\w.]+)\)/g, `${dialect.widening ?? ''}$1`)
      .replace(TOKEN, (token, math?: string, unwraps?: string, member?: string, word?: string) => {
        if (math) return dialect.math(math);
        if (member === 'invoke') return dialect.invocation ?? '';
        if (member) return unwraps ? dialect.unwrapped(member) : dialect.member(member);
        if (token === 'flight' && !word) return dialect.byReference?.(token) ?? token;
        return dialect.words[token] ?? (word ? this.#name(word) : token);
      });
  }

  #name(word: string): string {
    const declaration = this.#declared.get(word);
    if (!declaration) return this.dialect.variableName(word);
    return declaration.kind === 'const'
      ? this.dialect.constantName(word)
      : this.dialect.functionName(word, declaration.isPublic);
  }

  #comment(line: string): string {
    return (
      this.dialect.comment +
      line.slice(2).replace(/`(\w+)`/g, (_, word: string) => this.dialect.words[word] ?? this.#name(word))
    );
  }
}
