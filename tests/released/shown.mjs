/** No heading of this sheet names an input, so only stored column choices can make it count. */
export const MAPPED_SHEET = {
  name: 'guns.csv',
  mimeType: 'text/csv',
  buffer: Buffer.from('Name,Hurt,Pace\nCarbine,24,125\n'),
};

/** An element's headline, and the property behind each of its attributes, as JSON would hold them. */
export async function shownBy(element) {
  const answer = await element.locator('#answer').innerText();
  const values = await element.evaluate((node) => {
    const keys = node.constructor.observedAttributes.map((name) =>
      name.replace(/-./g, (part) => part[1].toUpperCase()),
    );
    return JSON.stringify(Object.fromEntries(keys.map((key) => [key, node[key]])));
  });
  return { answer, values: JSON.parse(values) };
}
