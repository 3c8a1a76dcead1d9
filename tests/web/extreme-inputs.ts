import fc from 'fast-check';
import { NO_MODIFIERS } from '../../web/src/core/flight-settings.js';
import { lab } from './support.js';

function detached() {
  const numbers = new Float64Array(3);
  structuredClone(numbers.buffer, { transfer: [numbers.buffer] });
  return numbers;
}

const TINY = [0, -0, 5e-324, -5e-324, 2e-308, 1e-160];
const NUMBERS = [...TINY, 1, -1, 0.5, 2 ** 31, 1e308, -1e308, Number.NaN, Infinity, -Infinity];

export const WRONG_SHAPES = [
  ...[null, '', '5', 'text', true, 5n, Symbol('value'), () => 5, new Date(0), new Map()],
  ...[[], [1, 2], [1, 2, 3, 4], ['1', '2', '3'], [null, 0, 0], [[1], [2], [3]], new Array(3), [{}], [null]],
  ...[{}, { '': 1 }, { x: 1, y: 2, z: 3 }, { length: 3 }, Object.create(null), JSON.parse('{"__proto__":1}')],
  ...[new Float32Array(3), new Int32Array(3), new BigInt64Array(3), detached(), detached().buffer],
];

const edgesOf = ({ min, max }) => [min, max, min + Math.abs(min) * 2 ** -52, max - Math.abs(max) * 2 ** -52];

/** Every extreme or wrong value of one field. */
export function extremesOf(row) {
  const numbers = [...NUMBERS, ...edgesOf(row), 2 * row.max];
  const own = (row.choices ?? []).map(({ key }) => key);
  if (row.kind === 'vector')
    own.push(
      ...numbers.flatMap((part) => [
        [part, part, part],
        [0, part, 0],
        [part, 1, 0],
      ]),
    );
  if (row.items)
    own.push(
      ...singleFieldInputs(row.items).map((item) => [item]),
      ...[0, 1].map((extra) => Array(row.max + extra).fill({})),
    );
  return [...own, ...numbers, ...WRONG_SHAPES];
}

export function singleFieldInputs(table) {
  return lab.parameters[table].flatMap((row) => extremesOf(row).map((value) => ({ [row.key]: value })));
}

/** Within the limits: at their edges, tiny, ordinary, or of any size. */
export function allowedNumber(limits) {
  const { min, max } = limits;
  const anySize = fc.tuple(fc.integer({ min: -99, max: 99 }), fc.integer({ min: -14, max: 11 }));
  return fc
    .oneof(
      fc.constantFrom(...TINY, ...edgesOf(limits)),
      fc.integer({ min: -100, max: 400 }).map((tenths) => tenths / 10),
      anySize.map(([digits, power]) => digits * 10 ** power),
    )
    .map((number) => (number < min ? Math.min(max, Math.max(min, -number)) : Math.min(max, number)));
}

export function allowedValue(row, complete = false) {
  if (row.choices) return fc.constantFrom(...row.choices.map(({ key }) => key));
  if (row.kind === 'flag') return fc.boolean();
  if (row.kind === 'record')
    return inputOf(row.fields ?? row.items, (field) => allowedValue(field, complete), complete);
  if (row.items) {
    const item = inputOf(row.fields ?? row.items, (field) => allowedValue(field, complete), complete);
    return fc.array(item, { minLength: row.min, maxLength: Math.min(row.max, 4) });
  }
  if (row.kind === 'integer') return fc.integer({ min: row.min, max: Math.min(row.max, 20) });
  if (row.kind === 'text') return fc.string({ unit: 'binary', minLength: 1, maxLength: row.max });
  const number = allowedNumber(row);
  // A search with extreme drag can take a second, which would leave little time for all the rest.
  if (row.key === 'drag') return fc.oneof({ arbitrary: fc.constant(0), weight: 5 }, number);
  // Any one modifier leaves the closed form, which would then hardly be tested.
  if (row.key in NO_MODIFIERS)
    return fc.oneof({ arbitrary: fc.constant(NO_MODIFIERS[row.key]), weight: 15 }, number);
  return row.kind === 'vector' ? fc.tuple(number, number, number) : number;
}

function inputOf(table, valueFor, complete) {
  const field = (row) => (complete ? valueFor(row) : fc.option(valueFor(row), { nil: undefined, freq: 2 }));
  const rows = typeof table === 'string' ? lab.parameters[table] : Object.values(table);
  return fc.record(Object.fromEntries(rows.map((row) => [row.key, field(row)])), {
    noNullPrototype: complete,
  });
}

/** Extremes in combination, each within its own field's limits so that the call gets past validation. */
export function allowedInput(table, complete = false) {
  return inputOf(table, (row) => allowedValue(row, complete), complete);
}

/** The same with wrong values mixed in. */
export function anyInput(table) {
  return inputOf(
    table,
    (row) => fc.oneof({ arbitrary: allowedValue(row), weight: 4 }, fc.constantFrom(...extremesOf(row))),
    false,
  );
}

export function extremeArrays(stride) {
  return [...NUMBERS, 1e9, 1e12].flatMap((number) => [
    Array(stride).fill(number),
    new Float64Array(7 * stride).fill(1).fill(number, -1),
  ]);
}

/** t, x, y, z of a level flight at a steady speed. */
export const steadyLog = (speed = 5, tick = 0.02) =>
  Array.from({ length: 10 }, (_, index) => [index * tick, speed * index * tick, 0, 0]).flat();

export function allowedArray(stride) {
  if (stride === 4)
    return fc
      .tuple(allowedNumber({ min: -1e9, max: 1e9 }), allowedNumber({ min: 1e-4, max: 2 }))
      .map((args) => steadyLog(...args));
  const number = allowedNumber({ min: stride === 1 ? 0 : -1e9, max: 1e9 });
  return fc
    .array(fc.array(number, { minLength: stride, maxLength: stride }), { maxLength: 5 })
    .map((items) => Float64Array.from(items.flat()));
}
