// What is dragged in each view. A gesture finds its start in a panel, and how far it swings from there.

async function boxOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  return locator.boundingBox();
}

/** The form's first slider, of those whose name starts with `label`. */
const sliderOf = (name, label = '') => ({
  name,
  async locate(panel) {
    const slider = panel.locator('form').getByRole('slider', { name: new RegExp(`^${label}`) });
    const { x, y, width, height } = await boxOf(slider.first());
    return { start: [x + width / 2, y + height / 2], swing: [0.4 * width, 0] };
  },
});

const slider = sliderOf('slider');

const fiftyWeapons = Array.from({ length: 50 }, (_, index) => ({
  damage: 15 + ((index * 7) % 40),
  fireRate: 300 + ((index * 130) % 700),
  falloffStart: 5 + (index % 20),
  falloffEnd: 30 + ((index * 3) % 40),
  minDamage: 8 + (index % 7),
  magazine: 20 + index,
  reloadTime: 2,
}));

/** Every fifth is a shotgun, and every third blooms. */
const fiftyWithSpread = fiftyWeapons.map((weapon, index) => ({
  ...weapon,
  spread: 0.3 + (index % 8) / 5,
  spreadPattern: ['disc', 'radial', 'gaussian', 'square'][index % 4],
  ...(index % 3 === 0 && { bloom: 0.2, maxSpread: 2.5, recovery: 1 }),
  ...(index % 5 === 4 && { damage: 14, minDamage: 5, pellets: 8, fireRate: 90, spread: 4 }),
}));

/** From a place given as shares of the canvas. */
const fromSpot = (name, across, down, hovers = false) => ({
  name,
  hovers,
  async locate(panel) {
    const { x, y, width, height } = await boxOf(panel.locator('canvas'));
    return { start: [x + across * width, y + down * height], swing: [0.2 * width, 0.1 * height] };
  },
});

/** Runs in the page: a point inside the first filled shape of a theme colour. */
function findFilled(canvas, rgb) {
  const { data, width } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  const matches = (cell) => [...rgb, 255].every((value, channel) => data[4 * cell + channel] === value);
  const around = [0, 3, -3, 3 * width, -3 * width, 2 * width + 2, -2 * width - 2];
  for (let cell = 0; cell < data.length / 4; cell++) {
    if (around.every((step) => matches(cell + step))) return [cell % width, Math.floor(cell / width)];
  }
  throw new Error('The handle is not drawn.');
}

const fromHandle = (name, rgb) => ({
  name,
  async locate(panel) {
    const canvas = panel.locator('canvas');
    const { x, y } = await boxOf(canvas);
    const [left, top] = await canvas.evaluate(findFilled, rgb);
    return { start: [x + left, y + top], swing: [50, 30] };
  },
});

const target = fromSpot('target', 0.55, 0.6);
const range = (camera, move) => ({
  name: `Scene, ${camera}`,
  tab: 'Projectile',
  buttons: ['Scene', camera],
  gestures: [slider, fromSpot('hover', 0.5, 0.7, true), fromSpot(move, 0.5, 0.2)],
});

export const VIEWS = [
  { name: 'Impact chart', tab: 'Impact', gestures: [slider] },
  {
    name: 'Impact scene',
    tab: 'Impact',
    buttons: ['Scene'],
    gestures: [fromHandle('ray', [0x17, 0x20, 0x2b]), slider],
  },
  { name: 'Explosion curve', tab: 'Explosion', gestures: [slider] },
  { name: 'Hits to kill', tab: 'Explosion', buttons: ['Hits to kill'], gestures: [slider] },
  { name: 'Solve', tab: 'Explosion', buttons: ['Solve'], gestures: [slider, fromSpot('goal', 0.4, 0.5)] },
  {
    name: 'Map',
    tab: 'Explosion',
    buttons: ['Map'],
    gestures: [fromHandle('blast', [0xb3, 0x4f, 0x00]), slider],
  },
  { name: 'Trajectory, ideal', tab: 'Projectile', gestures: [target, slider] },
  { name: 'Trajectory, Jolt', tab: 'Projectile', engine: 'jolt', gestures: [target, slider] },
  {
    name: 'Trajectory, Jolt, drag',
    tab: 'Projectile',
    engine: 'jolt',
    buttons: ['Arrow'],
    gestures: [target, slider],
  },
  {
    name: 'Trajectory, Jolt, motor',
    tab: 'Projectile',
    engine: 'jolt',
    buttons: ['Rocket'],
    gestures: [target, slider],
  },
  range('3D', 'orbit'),
  range('Side', 'pan'),
  range('Top', 'pan'),
  { ...range('Bounce', 'orbit'), name: 'Scene, bouncing in Jolt', engine: 'jolt' },
  {
    name: '50 weapons',
    tab: 'Weapons',
    values: { weapons: fiftyWeapons },
    mostMilliseconds: 16,
    gestures: [sliderOf('distance', 'Distance'), sliderOf('damage', 'Damage')],
  },
  {
    name: '50 weapons with spread',
    tab: 'Weapons',
    values: { weapons: fiftyWithSpread },
    mostMilliseconds: 16,
    gestures: [sliderOf('distance', 'Distance'), sliderOf('damage', 'Damage')],
  },
];
