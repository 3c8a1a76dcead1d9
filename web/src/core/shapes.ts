// `instanceof` would miss a value that was made in another frame.

/** The built-in kind of a value, such as `Object` or `Float64Array`. */
function tagOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice('[object '.length, -1);
}

export function isFloatArray(value: unknown): value is Float64Array | Float32Array {
  return ArrayBuffer.isView(value) && /^Float(32|64)Array$/.test(tagOf(value));
}

export function isArrayBuffer(value: unknown): value is ArrayBuffer {
  return tagOf(value) === 'ArrayBuffer';
}

/** Whether a value keeps its data in named fields, as a Map, a promise or a list does not. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false;
  return (
    !(Symbol.iterator in value) && !/^(Promise|Date|RegExp|ArrayBuffer|DataView|WeakMap)$/.test(tagOf(value))
  );
}

export function describeType(value: unknown): string {
  if (value === null || value === undefined) return String(value);
  if (typeof value === 'string') return 'text';
  if (Array.isArray(value)) return 'a list';
  if (typeof value !== 'object') return `a ${typeof value}`;
  return isRecord(value) ? 'an object' : `an object of type ${tagOf(value)}`;
}
