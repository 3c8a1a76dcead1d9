// Parses a notation file with TypeScript's own parser. Any syntax that the notation hasn't got is an error.
import ts from 'typescript';

/** @import { AssignOperator, BinaryOperator, Definition, FunctionSyntax, Located, NotationFile, Step, Term } from '../../web/src/export/notation/syntax.js' */

/** @type {BinaryOperator[]} */
const BINARY = ['+', '-', '*', '/', '<', '<=', '>', '>=', '===', '!==', '&&', '||'];
/** @type {AssignOperator[]} */
const ASSIGNING = ['', '+', '-', '*'];
const KEYWORDS = new Map([
  [ts.SyntaxKind.TrueKeyword, true],
  [ts.SyntaxKind.FalseKeyword, false],
  [ts.SyntaxKind.NullKeyword, null],
]);

/** @param {ts.Node} node */
const lineOf = (node) => node.getSourceFile().getLineAndCharacterOfPosition(node.getStart()).line + 1;

/**
 * @param {ts.Node} node
 * @returns {never}
 */
function refuse(node) {
  const [text] = node.getText().split('\n');
  throw new Error(
    `${node.getSourceFile().fileName}, line ${lineOf(node)}: The notation doesn’t support this: ${text}`,
  );
}

/**
 * @param {ts.Node} node
 * @returns {Located}
 */
function located(node) {
  const { text } = node.getSourceFile();
  const comment = (ts.getLeadingCommentRanges(text, node.pos) ?? [])
    .filter(({ kind }) => kind === ts.SyntaxKind.SingleLineCommentTrivia)
    .map(({ pos, end }) => text.slice(pos + 2, end).trim());
  return { line: lineOf(node), ...(comment.length > 0 && { comment }) };
}

/** @param {ts.Node} node */
const nameOf = (node) => (ts.isIdentifier(node) ? node.text : refuse(node));

/**
 * @param {ts.TypeNode} node
 * @returns {string}
 */
function typeOf(node) {
  if (ts.isArrayTypeNode(node)) return `${typeOf(node.elementType)}[]`;
  const [first, second, ...others] = ts.isUnionTypeNode(node) ? node.types : [];
  if (first && second?.getText() === 'null' && others.length === 0) return `${typeOf(first)}?`;
  return ts.isToken(node) || (ts.isTypeReferenceNode(node) && !node.typeArguments)
    ? node.getText()
    : refuse(node);
}

/**
 * @param {ts.ObjectLiteralElementLike} node
 * @returns {[string, Term]}
 */
function fieldOf(node) {
  if (ts.isShorthandPropertyAssignment(node)) return [node.name.text, termOf(node.name)];
  return ts.isPropertyAssignment(node) ? [nameOf(node.name), termOf(node.initializer)] : refuse(node);
}

/**
 * @param {ts.Expression} node
 * @returns {Term}
 */
function operationOf(node) {
  if (ts.isConditionalExpression(node))
    return {
      kind: 'conditional',
      test: termOf(node.condition),
      consequent: termOf(node.whenTrue),
      alternate: termOf(node.whenFalse),
    };
  if (ts.isPrefixUnaryExpression(node)) {
    const operator = ts.tokenToString(node.operator);
    return operator === '-' || operator === '!'
      ? { kind: 'unary', operator, operand: termOf(node.operand) }
      : refuse(node);
  }
  if (!ts.isBinaryExpression(node)) return refuse(node);
  const operator = BINARY.find((each) => each === node.operatorToken.getText()) ?? refuse(node);
  return { kind: 'binary', operator, left: termOf(node.left), right: termOf(node.right) };
}

/**
 * @param {ts.Expression} node
 * @returns {Term}
 */
function termOf(node) {
  const keyword = KEYWORDS.get(node.kind);
  if (keyword !== undefined) return { kind: 'literal', value: keyword };
  if (ts.isNumericLiteral(node)) return { kind: 'literal', value: Number(node.text) };
  if (ts.isStringLiteral(node)) return { kind: 'literal', value: node.text };
  if (ts.isIdentifier(node)) return { kind: 'name', name: node.text };
  if (ts.isParenthesizedExpression(node)) return termOf(node.expression);
  if (ts.isOptionalChain(node)) return refuse(node);
  if (ts.isPropertyAccessExpression(node))
    return { kind: 'member', object: termOf(node.expression), name: node.name.text };
  if (ts.isElementAccessExpression(node))
    return { kind: 'index', list: termOf(node.expression), index: termOf(node.argumentExpression) };
  if (ts.isCallExpression(node))
    return { kind: 'call', callee: termOf(node.expression), args: node.arguments.map(termOf) };
  if (ts.isObjectLiteralExpression(node)) return { kind: 'object', fields: node.properties.map(fieldOf) };
  return operationOf(node);
}

/** @param {ts.VariableDeclarationList} list */
function onlyVariable(list) {
  const [variable, other] = list.declarations;
  if (!variable || other || !(list.flags & ts.NodeFlags.BlockScoped)) return refuse(list);
  return { variable, name: nameOf(variable.name), isConstant: Boolean(list.flags & ts.NodeFlags.Const) };
}

/**
 * The only loop with a counter is `for (let index = 0; index < count; index++)`.
 * @param {ts.ForStatement} node
 * @returns {Step}
 */
function countingLoop(node) {
  const { initializer, condition, incrementor } = node;
  if (!initializer || !ts.isVariableDeclarationList(initializer) || !condition) return refuse(node);
  const { name, variable } = onlyVariable(initializer);
  const test = termOf(condition);
  const countsUp = variable.initializer?.getText() === '0' && incrementor?.getText() === `${name}++`;
  if (
    !countsUp ||
    test.kind !== 'binary' ||
    test.operator !== '<' ||
    test.left.kind !== 'name' ||
    test.left.name !== name
  )
    return refuse(node);
  return { kind: 'for', ...located(node), name, count: test.right, body: stepsOf(node.statement) };
}

/**
 * @param {ts.ExpressionStatement} node
 * @returns {Step}
 */
function expressionStep(node) {
  const { expression } = node;
  if (ts.isCallExpression(expression)) return { kind: 'call', ...located(node), call: termOf(expression) };
  if (!ts.isBinaryExpression(expression)) return refuse(node);
  const operator =
    ASSIGNING.find((each) => `${each}=` === expression.operatorToken.getText()) ?? refuse(node);
  return {
    kind: 'assign',
    ...located(node),
    target: termOf(expression.left),
    operator,
    value: termOf(expression.right),
  };
}

/**
 * @param {ts.Statement} node
 * @returns {Step}
 */
function stepOf(node) {
  const place = located(node);
  if (ts.isExpressionStatement(node)) return expressionStep(node);
  if (ts.isForStatement(node)) return countingLoop(node);
  if (ts.isWhileStatement(node))
    return { kind: 'while', ...place, test: termOf(node.expression), body: stepsOf(node.statement) };
  if (ts.isReturnStatement(node))
    return { kind: 'return', ...place, value: node.expression && termOf(node.expression) };
  if (ts.isBreakStatement(node) && !node.label) return { kind: 'break', ...place };
  if (ts.isIfStatement(node))
    return {
      kind: 'if',
      ...place,
      test: termOf(node.expression),
      consequent: stepsOf(node.thenStatement),
      alternate: stepsOf(node.elseStatement),
    };
  if (!ts.isVariableStatement(node)) return refuse(node);
  const {
    variable: { type, initializer },
    ...named
  } = onlyVariable(node.declarationList);
  return {
    kind: 'declare',
    ...place,
    ...named,
    type: type && typeOf(type),
    value: initializer && termOf(initializer),
  };
}

/** @param {ts.Statement | undefined} node */
const statementsOf = (node) => (node && ts.isBlock(node) ? [...node.statements] : node ? [node] : []);

/** @param {ts.Statement | undefined} node */
const stepsOf = (node) => statementsOf(node).map(stepOf);

/** @param {ts.Node} node */
function isExported(node) {
  const modifiers = (ts.canHaveModifiers(node) && ts.getModifiers(node)) || [];
  return modifiers.map((each) => each.kind === ts.SyntaxKind.ExportKeyword || refuse(node)).length > 0;
}

/**
 * An inline function's statements stand in its caller, where a `return` among them would end the caller.
 * @param {ts.Node} node
 */
function refuseReturns(node) {
  if (ts.isReturnStatement(node)) refuse(node);
  ts.forEachChild(node, refuseReturns);
}

/**
 * @param {ts.FunctionDeclaration | ts.ArrowFunction} node
 * @param {string} name
 * @param {Located} place
 * @returns {FunctionSyntax}
 */
function functionOf(node, name, place) {
  const { body = refuse(node) } = node;
  const isInline = ts.isArrowFunction(node);
  if (node.asteriskToken || node.typeParameters) refuse(node);
  if (isInline && ts.isBlock(body))
    for (const each of body.statements)
      if (each !== body.statements.at(-1) || !ts.isReturnStatement(each)) refuseReturns(each);
  return {
    kind: isInline ? 'inline' : 'function',
    ...place,
    name,
    isPublic: isExported(node),
    isExact: ts.getJSDocTags(node).some(({ tagName }) => tagName.text === 'exact'),
    parameters: node.parameters.map((each) => ({
      name: each.dotDotDotToken ? refuse(each) : nameOf(each.name),
      type: typeOf(each.type ?? refuse(each)),
      fallback: each.initializer && termOf(each.initializer),
      isOptional: each.questionToken !== undefined,
    })),
    result: node.type ? typeOf(node.type) : 'void',
    body: ts.isBlock(body) ? stepsOf(body) : [{ kind: 'return', line: place.line, value: termOf(body) }],
  };
}

/**
 * @param {ts.Statement} node
 * @returns {Definition}
 */
function definitionOf(node) {
  const place = located(node);
  if (ts.isFunctionDeclaration(node)) return functionOf(node, nameOf(node.name ?? node), place);
  if (ts.isInterfaceDeclaration(node) && !node.heritageClauses) {
    const fields = node.members.map((each) =>
      ts.isPropertySignature(each) && each.type && !each.questionToken
        ? { name: nameOf(each.name), type: typeOf(each.type) }
        : refuse(each),
    );
    return { kind: 'record', ...place, name: node.name.text, isPublic: isExported(node), fields };
  }
  if (ts.isIfStatement(node)) {
    const [consequent = [], alternate = []] = [node.thenStatement, node.elseStatement].map((each) =>
      statementsOf(each).map(definitionOf),
    );
    return { kind: 'if', ...place, test: termOf(node.expression), consequent, alternate };
  }
  if (!ts.isVariableStatement(node) || isExported(node)) return refuse(node);
  const { name, isConstant, variable } = onlyVariable(node.declarationList);
  const value = (isConstant && variable.initializer) || refuse(node);
  return ts.isArrowFunction(value)
    ? functionOf(value, name, place)
    : { kind: 'constant', ...place, name, value: termOf(value) };
}

/**
 * @param {string} file the name that messages give
 * @param {string} text
 * @returns {NotationFile}
 */
export function parseNotation(file, text) {
  const [fault] = ts.transpileModule(text, { reportDiagnostics: true }).diagnostics ?? [];
  if (fault) {
    const line = text.slice(0, fault.start).split('\n').length;
    throw new Error(`${file}, line ${line}: ${ts.flattenDiagnosticMessageText(fault.messageText, ' ')}`);
  }
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true, ts.ScriptKind.TS);
  return { file, definitions: source.statements.map(definitionOf) };
}
