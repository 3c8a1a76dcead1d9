export type Parsed<Value> = { ok: true; value: Value } | { ok: false; reason: string };

export function accept<Value>(value: Value): Parsed<Value> {
  return { ok: true, value };
}

export function refuse(reason: string): Parsed<never> {
  return { ok: false, reason };
}

/** Every value, or the first reason. */
export function all<Item>(parts: readonly Parsed<Item>[]): Parsed<Item[]> {
  const values: Item[] = [];
  for (const part of parts) {
    if (!part.ok) return part;
    values.push(part.value);
  }
  return accept(values);
}

/** Someone's text, short enough for a message. */
export function quote(text: string, longest = 24): string {
  return `“${text.length > longest ? `${text.slice(0, longest)}…` : text}”`;
}

/** The name of an item or a field, which needs more room to be told from its neighbours. */
export const quoteName = (name: string): string => quote(name, 60);
