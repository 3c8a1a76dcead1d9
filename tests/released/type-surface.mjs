import path from 'node:path';
import ts from 'typescript';

/**
 * Every fact about a built package's exported types, one a line, such as `Shot.pitch: number`.
 * A union gives a line for each member, so adding a field or a choice only adds lines.
 */
export function typeSurface(packageDir) {
  const entries = ['index', 'elements'].map((name) => path.join(packageDir, 'dist', 'types', `${name}.d.ts`));
  const program = ts.createProgram(entries, {
    strict: true,
    types: [],
    target: ts.ScriptTarget.ES2022,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  });
  const checker = program.getTypeChecker();
  const lines = new Set();
  const isBuiltIn = (symbol) =>
    symbol?.declarations?.some((node) => program.isSourceFileDefaultLibrary(node.getSourceFile()));

  function describe(name, given, parents) {
    const type = (given.flags & ts.TypeFlags.Instantiable && checker.getBaseConstraintOfType(given)) || given;
    if (parents.includes(type)) return;
    const inner = (suffix, part) => describe(name + suffix, part, [...parents, type]);
    if (type.isUnion()) return type.types.forEach((member) => void inner('', member));
    if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection)))
      return lines.add(`${name}: ${checker.typeToString(type)}`);
    if (checker.isTupleType(type)) {
      // A call that has gained an optional argument still takes the earlier number of them.
      const most = checker.getTypeArguments(type).length;
      for (let count = type.target.minLength; count <= most; count++) lines.add(`${name}: [${count}]`);
      return;
    }
    if (checker.isArrayType(type)) return inner('[]', checker.getTypeArguments(type)[0]);
    if (isBuiltIn(type.symbol) && !type.symbol.name.startsWith('__')) {
      lines.add(`${name}: ${type.symbol.name}`);
      return checker.getTypeArguments(type).forEach((part) => void (part.symbol?.name && inner('<>', part)));
    }
    const exportedAs = parents.length > 0 && names.get(type);
    if (exportedAs) return lines.add(`${name}: ${exportedAs}`);
    for (const signature of type.getCallSignatures()) {
      signature.parameters.forEach((part, index) => void inner(`(${index})`, checker.getTypeOfSymbol(part)));
      inner('()', signature.getReturnType());
    }
    for (const property of type.getProperties()) {
      const mark = property.flags & ts.SymbolFlags.Optional ? '?' : '';
      if (!isBuiltIn(property)) inner(`.${property.name}${mark}`, checker.getTypeOfSymbol(property));
    }
  }

  const exported = entries
    .flatMap((entry) => checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry))))
    .map((alias) => {
      const symbol = alias.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias;
      const isValue = symbol.flags & ts.SymbolFlags.Value;
      return [
        alias.name,
        isValue ? checker.getTypeOfSymbol(symbol) : checker.getDeclaredTypeOfSymbol(symbol),
      ];
    });
  const names = new Map(exported.map(([name, type]) => [type, name]));
  for (const [name, type] of exported) {
    lines.add(name);
    describe(name, type, []);
  }
  return [...lines].sort();
}
