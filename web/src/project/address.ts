/** Where a value is: a key, and then any item, field or vector part within it. */
export type Address = readonly [key: string, ...inner: (string | number)[]];

export function idOf(address: Address): string {
  return address.join('.');
}

/** Whether `address` is `parent` or a part of it. */
export function isWithin(address: Address, parent: Address): boolean {
  return parent.every((step, depth) => step === address[depth]);
}

export function valueAt(root: unknown, address: readonly (string | number)[]): unknown {
  return address.reduce((parent: unknown, step) => Reflect.get(Object(parent), step), root);
}

/** A copy of `root` with one value replaced. */
export function withValueAt<Root>(
  root: Root,
  [step, ...rest]: readonly (string | number)[],
  value: unknown,
): Root {
  if (step === undefined) return value as Root;
  const copy: object = Array.isArray(root) ? [...root] : { ...Object(root) };
  return Object.assign(copy, { [step]: withValueAt(Reflect.get(Object(root), step), rest, value) }) as Root;
}

/** From the field of one of the core's errors, such as "weapons[2].falloffEnd". */
export function addressOf(field: string): Address {
  const [key = '', ...inner] = field.match(/\w+/g) ?? [];
  return [key, ...inner.map((step) => (/^\d+$/.test(step) ? Number(step) : step))];
}
