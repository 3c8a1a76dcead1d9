import { blocksOf, type FunctionNode, type Statement, type Variable } from './tree.js';

/**
 * A name for each of a function's variables. GDScript and C# forbid one that an enclosing block uses anywhere,
 * so a second variable of one name gets a number.
 */
export function nameVariables(
  { parameters, body }: FunctionNode,
  reserved: readonly string[],
): Map<Variable, string> {
  const names = new Map<Variable, string>();
  const claim = (variable: Variable, taken: Set<string>): void => {
    let name = variable.name;
    for (let number = 2; taken.has(name); number++) name = `${variable.name}${number}`;
    taken.add(name);
    names.set(variable, name);
  };
  const visit = (block: readonly Statement[], taken: Set<string>): void => {
    for (const statement of block) if (statement.kind === 'declare') claim(statement.variable, taken);
    for (const statement of block) {
      const inside = new Set(taken);
      if (statement.kind === 'for') claim(statement.variable, inside);
      for (const inner of blocksOf(statement)) visit(inner, new Set(inside));
    }
  };
  const taken = new Set(reserved);
  for (const { variable } of parameters) claim(variable, taken);
  visit(body, taken);
  return names;
}
