// Prints a project's items of one kind: their record, its choices, and the table of items by name.
import type { Dialect } from './dialect.js';
import { type Code, readsIn } from './notation/tree.js';
import { ExpressionPrinter } from './print-expression.js';
import type { Setting, SettingValue } from './program.js';
import { choicesIn, expressionOf, type Section, typeOfSetting } from './section.js';
import { pascal } from './words.js';

export const tableName = ({ program }: Section): string => `${program.item}s`;

export function printTable(
  dialect: Dialect,
  section: Section,
  code: Code,
): Record<'types' | 'table', string[][]> {
  const { program, items, names = [] } = section;
  const record = pascal(program.item);
  const reads = code.functions.flatMap(({ body }) => readsIn(body));
  const read = new Set(
    reads.map((each) => each.kind === 'field' && each.operands[0]?.type === record && each.name),
  );
  const settings = program.settings.filter(({ key, isData }) => isData || read.has(key));
  const printer = new ExpressionPrinter(dialect, code);
  const text = (setting: Setting, value: SettingValue = setting.usual): string =>
    printer.print(expressionOf(value, typeOfSetting(program, setting), section.flat ? 2 : 3));
  const fields = settings.map((setting) => {
    const { key, help, unit, usual, choices } = setting;
    const offered = choicesIn(section, setting);
    const fallback = choices && !offered.includes(String(usual)) ? offered[0] : usual;
    return {
      name: key,
      type: typeOfSetting(program, setting),
      comment: unit && section.unitText ? `${help} In ${section.unitText(unit)}.` : help,
      fallback: text(setting, fallback),
    };
  });
  const rows = items.map((item, index) => ({
    name: dialect.text(names[index] ?? ''),
    values: settings.map((setting): [string, string] => [setting.key, text(setting, item[setting.key])]),
  }));
  return {
    types: [
      settings.flatMap((setting) =>
        setting.choices ? dialect.choices(typeOfSetting(program, setting), choicesIn(section, setting)) : [],
      ),
      dialect.dataRecord(record, fields),
    ],
    table: [dialect.table({ name: tableName(section), record, items: rows })],
  };
}
