// Gives each term of the notation its type and its expression.
import { AXES } from '../../core/vector.js';
import { type Meaning, type Place, Scope } from './scope.js';
import { binary, conditional, MATH, math, negate, not } from './simplify.js';
import type { FunctionSyntax, Step, Term } from './syntax.js';
import { bareType, COMPARISONS, compound, type Expression, literal } from './tree.js';
import { arithmetic, axisName, dot, isVector, numeric, partsOf, single, type Value } from './vectors.js';

type Of<Kind extends Term['kind']> = Extract<Term, { kind: Kind }>;

export interface Context {
  axes: number;
  globals: Scope;
  /** The record that every function takes first, where the code serves many items. */
  item: Expression | undefined;
  /** Whether an item may have this choice. It throws for one that the type hasn't got. */
  mayBe(type: string, choice: string): boolean;
  /** Writes the steps of an inline function into the caller's block. */
  write(steps: Step[], place: Place): void;
}

export class Expressions {
  constructor(private readonly context: Context) {}

  /** `wanted` is the type that an object literal takes. */
  value(term: Term, place: Place, wanted = ''): Value {
    switch (term.kind) {
      case 'literal':
        return literal(term.value);
      case 'name':
        return this.#named(term.name, place);
      case 'member':
        return this.#member(term, place);
      case 'index':
        return compound(
          'index',
          'number',
          '',
          this.typed(term.list, place, 'number[]'),
          this.number(term.index, place),
        );
      case 'call':
        return this.#call(term, place);
      case 'unary':
        return this.#unary(term, place);
      case 'binary':
        return this.#binary(term, place);
      case 'conditional':
        return this.#conditional(term, place);
      case 'object':
        return this.#object(term, place, bareType(wanted));
    }
  }

  number(term: Term, place: Place): Expression {
    return numeric(this.value(term, place));
  }

  parts(term: Term, place: Place): Expression[] {
    return partsOf(this.value(term, place), this.context.axes);
  }

  typed(term: Term, place: Place, type: string): Expression {
    if (type === 'number' || type === 'int') return this.number(term, place);
    const value = single(this.value(term, place, type));
    const allowed = type.endsWith('?') ? [type, bareType(type), 'null'] : [type];
    if (!allowed.includes(value.type)) throw new Error(`Expected ${type}, not ${value.type}.`);
    return value;
  }

  as(term: Term, place: Place, type: string): Value {
    return type === 'Vec' ? this.parts(term, place) : this.typed(term, place, this.typeOf(type));
  }

  /** A private record's type ends in `&`, since it is passed by reference. */
  typeOf(written: string): string {
    const name = written.replace(/\?$|\[\]$/, '');
    const meaning = this.context.globals.find(name);
    if (meaning?.kind === 'record') return meaning.isPublic ? written : `${written}&`;
    if (!['number', 'int', 'boolean', 'void', 'Vec', 'Vector', 'Sweep'].includes(name))
      throw new Error(`There is no type ${name}.`);
    return written;
  }

  #named(name: string, { scope }: Place): Value {
    if (name === 'Infinity') return literal(Number.POSITIVE_INFINITY);
    const meaning = scope.find(name);
    if (meaning?.kind === 'value') return meaning.value;
    if (meaning?.kind === 'constant') return meaning.value();
    throw new Error(`There is no value called ${name} here.`);
  }

  #member({ object, name }: Of<'member'>, place: Place): Value {
    if (object.kind === 'name' && object.name === 'Math' && MATH[name] === 0) return math(name, []);
    const meaning = place.scope.meaningOf(object);
    if (meaning?.kind === 'settings') return meaning.read(name);
    const owner = this.value(object, place);
    const part =
      isVector(owner) && partsOf(owner, this.context.axes)[(AXES as readonly string[]).indexOf(name)];
    if (part) return part;
    const record = single(owner);
    if (name === 'length' && record.type === 'number[]') return compound('length', 'int', '', record);
    const type = this.#fieldsOf(bareType(record.type)).find((field) => field.name === name)?.type;
    if (!type) throw new Error(`${bareType(record.type)} has no field ${name}.`);
    if (type !== 'Vec') return compound('field', type, name, record);
    return AXES.slice(0, this.context.axes).map((_, axis) =>
      compound('field', 'number', axisName(name, axis), record),
    );
  }

  #fieldsOf(record: string): Extract<Meaning, { kind: 'record' }>['fields'] {
    const meaning = this.context.globals.find(record);
    return meaning?.kind === 'record' ? meaning.fields : [];
  }

  #object({ fields: given }: Of<'object'>, place: Place, record: string): Expression {
    const fields = this.#fieldsOf(record);
    if (String(given.map(([name]) => name)) !== String(fields.map(({ name }) => name)))
      throw new Error('An object needs a record as its type, and all of its fields in order.');
    const values = given.map(([, term], index) => this.typed(term, place, fields[index]?.type ?? ''));
    return compound('record', record, '', ...values);
  }

  #unary({ operator, operand }: Of<'unary'>, place: Place): Value {
    if (operator === '!') return not(this.typed(operand, place, 'boolean'));
    const value = this.value(operand, place);
    return isVector(value) ? partsOf(value, this.context.axes).map(negate) : negate(numeric(value));
  }

  #binary({ operator, left, right }: Of<'binary'>, place: Place): Value {
    if (operator === '&&' || operator === '||')
      return binary(operator, this.typed(left, place, 'boolean'), this.typed(right, place, 'boolean'));
    const [first, second] = [this.value(left, place), this.value(right, place)];
    if (!COMPARISONS.includes(operator)) return arithmetic(operator, first, second, this.context.axes);
    if (operator !== '===' && operator !== '!==') return binary(operator, numeric(first), numeric(second));
    const [subject, other] = [single(first), single(second)];
    if (other.kind !== 'literal' || typeof other.value !== 'string') return binary(operator, subject, other);
    return this.context.mayBe(subject.type, other.value)
      ? binary(operator, subject, literal(other.value, subject.type))
      : literal(operator === '!==');
  }

  #conditional(term: Of<'conditional'>, place: Place): Value {
    const test = this.typed(term.test, place, 'boolean');
    if (test.kind === 'literal') return this.value(test.value ? term.consequent : term.alternate, place);
    const [consequent, alternate] = [this.value(term.consequent, place), this.value(term.alternate, place)];
    if (!isVector(consequent)) return conditional(test, single(consequent), single(alternate));
    const others = partsOf(alternate, this.context.axes);
    return partsOf(consequent, this.context.axes).map((part, axis) =>
      conditional(test, part, others[axis] as Expression),
    );
  }

  #call({ callee, args }: Of<'call'>, place: Place): Value {
    if (callee.kind === 'member') return this.#method(callee, args, place);
    const [name, meaning] = [callee.kind === 'name' ? callee.name : '', place.scope.meaningOf(callee)];
    if (meaning?.kind === 'inline') return this.#inline(meaning.syntax, args, place);
    if (meaning?.kind === 'value') {
      const vectors = counted(name, args, 2).map((arg) => this.typed(arg, place, 'Vector'));
      return compound('sweep', 'Contact?', '', this.typed(callee, place, 'Sweep'), ...vectors);
    }
    if (meaning?.kind !== 'function') return this.#builtIn(name, args, place);
    const { parameters, result } = meaning;
    const operands = counted(name, args, parameters.length).flatMap((arg, index) =>
      this.as(arg, place, parameters[index]?.type ?? ''),
    );
    return compound('call', result, name, ...(this.context.item ? [this.context.item] : []), ...operands);
  }

  #method({ object, name }: Of<'member'>, args: Term[], place: Place): Expression {
    if (name === 'push') {
      const items = counted(name, args, 1).map((arg) => this.typed(arg, place, 'Vector'));
      return compound('push', 'void', '', this.typed(object, place, 'Vector[]'), ...items);
    }
    const count = object.kind === 'name' && object.name === 'Math' && Object.hasOwn(MATH, name) && MATH[name];
    if (!count) throw new Error(`The notation has no method ${name}.`);
    return math(
      name,
      counted(name, args, count).map((arg) => this.number(arg, place)),
    );
  }

  #builtIn(name: string, args: Term[], place: Place): Value {
    if (name === 'dot') {
      const [left = [], right = []] = counted(name, args, 2).map((arg) => this.parts(arg, place));
      return dot(left, right);
    }
    if (name !== 'Vec' && name !== 'Vector') throw new Error(`There is no function called ${name} here.`);
    const parts =
      args.length === 1
        ? args.flatMap((arg) => this.parts(arg, place))
        : counted(name, args, 3)
            .map((arg) => this.number(arg, place))
            .slice(0, this.context.axes);
    return name === 'Vec' ? parts : compound('vector', 'Vector', '', ...parts);
  }

  /** Its parameters stand for the caller's own expressions, so it may assign to them. */
  #inline({ name, parameters, body }: FunctionSyntax, args: Term[], place: Place): Value {
    const scope = new Scope(this.context.globals);
    for (const [index, arg] of counted(name, args, parameters.length).entries()) {
      const { name: parameter = '', type = '' } = parameters[index] ?? {};
      scope.define(parameter, { kind: 'value', value: this.as(arg, place, type), isConstant: false });
    }
    const [last, inside] = [body.at(-1), { scope, block: place.block }];
    const result = last?.kind === 'return' ? last.value : undefined;
    this.context.write(result ? body.slice(0, -1) : body, inside);
    return result ? this.value(result, inside) : literal(null, 'void');
  }
}

function counted(name: string, args: Term[], count: number): Term[] {
  if (args.length !== count)
    throw new Error(`${name} was given ${args.length} arguments, and takes ${count}.`);
  return args;
}
