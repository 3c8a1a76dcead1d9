// Compiles one calculator's program for given items. Each setting becomes a named constant, a field of the item's
// record, or a literal that leaves only the branch that it chooses.
import { sameValue } from '../core/row.js';
import { AXES } from '../core/vector.js';
import { type Bindings, compile } from './notation/compile.js';
import type { NotationFile } from './notation/syntax.js';
import {
  type Code,
  type ConstantNode,
  compound,
  type Expression,
  literal,
  type Scalar,
  variableRef,
} from './notation/tree.js';
import { axisName, partsOf, type Value } from './notation/vectors.js';
import type { Facts, Program, Setting, Settings, SettingValue } from './program.js';
import { pascal, snake } from './words.js';

export interface Section {
  program: Program;
  facts: Facts;
  /** Whether vectors have two parts. */
  flat: boolean;
  items: readonly Settings[];
  /** A name for each item makes a table of them. Without names, the one item's settings are constants. */
  names?: readonly string[] | undefined;
  /** Words a setting's unit for its record's comment. */
  unitText?: ((unit: string) => string) | undefined;
  /** Settings that stay in the code even while they are off. */
  kept?: readonly string[] | undefined;
}

const parsed = new Map<string, NotationFile>();

function filesOf({ files }: Program): NotationFile[] {
  for (const text of files) if (!parsed.has(text)) parsed.set(text, JSON.parse(text));
  return files.flatMap((text) => parsed.get(text) ?? []);
}

/** A choice's type is named after its record and its key, as in WeaponFalloff. */
export function typeOfSetting({ item }: Program, { key, type }: Setting): string {
  if (type === 'choice') return pascal(item) + pascal(key);
  return type === 'Vec' ? 'Vector' : type;
}

export function expressionOf(value: SettingValue, type: string, axes: number): Expression {
  if (typeof value !== 'object') return literal(value, type);
  const numbers = value.map((number) => literal(number));
  return type === 'Vector'
    ? compound('vector', type, '', ...numbers.slice(0, axes))
    : compound('list', type, '', ...numbers);
}

/** The choices that the code provides for. */
export function choicesIn({ program, items }: Section, { key, choices = [] }: Setting): string[] {
  return choices.filter((choice) => !program.isTrimmed || items.some((item) => item[key] === choice));
}

/** Whether the setting leaves no constant and no field, because all items agree on what it decides. */
function isFolded({ program, items, names, kept }: Section, { key, type, off }: Setting): boolean {
  if (names && !program.isTrimmed) return false;
  const decides = type === 'choice' || type === 'boolean';
  const value = decides ? items[0]?.[key] : off;
  return !kept?.includes(key) && items.every((item) => sameValue(item[key], value));
}

function bindingsOf(section: Section, factOf: (name: string, value: Scalar) => Expression): Bindings {
  const { program, facts, items, names } = section;
  const axes = section.flat ? 2 : 3;
  const item = names && variableRef({ name: program.item, type: pascal(program.item) });
  const constants: ConstantNode[] = [];
  const constant = (name: string, value: Expression, known: Scalar | readonly number[]): Expression => {
    constants.push({ name, comment: [], value });
    return { kind: 'constant', type: value.type, name, value: known };
  };
  const bound = (setting: Setting): Value => {
    const { key, usual, constant: name = snake(key).toUpperCase() } = setting;
    const [type, value] = [typeOfSetting(program, setting), items[0]?.[key] ?? usual];
    const plain = expressionOf(value, type, axes);
    if (isFolded(section, setting)) return type === 'Vector' ? partsOf(plain, axes) : plain;
    if (item)
      return type === 'Vector'
        ? partsOf(compound('field', type, key, item), axes)
        : compound('field', type, key, item);
    if (type !== 'Vector') return constant(name, plain, value);
    return AXES.slice(0, axes).map((_, axis) => {
      const part = Reflect.get(Object(value), axis);
      return constant(axisName(`${name}_`, axis), literal(part), part);
    });
  };
  const values = new Map(program.settings.map((setting) => [setting.key, bound(setting)]));
  return {
    axes,
    item,
    constants,
    settings: {
      [program.item]: (key) => values.get(key) ?? refuse(`A ${program.item} has no setting ${key}.`),
      output: (key) => factOf(key, facts[key] ?? refuse(`There is no fact ${key}.`)),
    },
    mayBe(type, choice) {
      const setting = program.settings.find((each) => each.choices && typeOfSetting(program, each) === type);
      if (!setting) return true;
      if (!setting.choices?.includes(choice)) refuse(`${choice} is no ${type}.`);
      return choicesIn(section, setting).includes(choice);
    },
  };
}

function refuse(message: string): never {
  throw new Error(message);
}

export function compileSection(section: Section): Code {
  return compile(
    filesOf(section.program),
    bindingsOf(section, (_, value) => literal(value)),
  );
}

/** Compiles every branch of a program, and throws at the first that is wrong. The build calls it. */
export function checkProgram(program: Program): void {
  const section = {
    program: { ...program, isTrimmed: false },
    facts: program.facts,
    flat: false,
    items: [],
    names: [],
  };
  compile(
    filesOf(program),
    bindingsOf(section, (name, value) => variableRef({ name, type: typeof value })),
  );
}
