const COLOURS = [
  'text',
  'muted',
  'surface',
  'panel',
  'border',
  'grid',
  'accent',
  'second',
  'third',
  'danger',
] as const;

export type Palette = Record<(typeof COLOURS)[number], string> & { font: string };

/** The theme's colours where `element` stands, since a canvas can't use CSS variables. */
export function readPalette(element: Element): Palette {
  const style = getComputedStyle(element);
  const colours = COLOURS.map((name) => [name, style.getPropertyValue(`--_${name}`).trim()]);
  return { ...Object.fromEntries(colours), font: style.fontFamily };
}
