import { load } from 'hitlab';
import {
  box,
  choose,
  clipboard,
  expect,
  host,
  linked,
  openSection,
  openTab,
  press,
  rename,
  SCRIPT,
  stat,
  test,
} from './support.js';

const lab = await load();

const PROJECT = {
  hitlab: 1,
  engine: 'godot',
  weapons: [
    { name: 'Carbine', damage: 34, fireRate: 300 },
    { name: 'Pistol', damage: 20 },
  ],
  enemies: [{ name: 'Grunt' }],
  blasts: [{ name: 'Frag', model: 'radial', maxDistance: 4 }],
  projectiles: [
    { name: 'Dart', speed: 60 },
    { name: 'Lob', speed: 25, blast: 'Frag', onHit: 'explode' },
  ],
};

/** Returns the list of the requests that the page makes. */
async function hostWithFile(page, body, project = PROJECT) {
  const requests = [];
  page.on('request', (request) => requests.push(new URL(request.url()).pathname));
  await page.route('**/hitlab.json', (route) => route.fulfill({ body: JSON.stringify(project, null, 1) }));
  const listen = `<script>results = []; addEventListener('hitlab-result', ({ detail }) => results.push(detail))</script>`;
  await host(page, listen + SCRIPT + body);
  return requests;
}

test('elements show the items of a file, with one request and no result before it', async ({ page }) => {
  const requests = await hostWithFile(
    page,
    '<hitlab-weapons src="hitlab.json"></hitlab-weapons><hitlab-projectile src="hitlab.json" item="Lob" view="range"></hitlab-projectile>',
  );
  await expect(page.locator('hitlab-weapons #answer')).toHaveText('0.400');
  await expect(page.locator('hitlab-weapons tbody th')).toHaveText(['Carbine', 'Pistol']);
  await expect(page.locator('#aftermath')).toContainText('max distance 4 m');
  const results = await page.evaluate(() => globalThis.results);
  expect(results.map(({ calculator }) => calculator).sort()).toEqual(['aim', 'timeToKill']);
  expect(results.find(({ calculator }) => calculator === 'aim').result).toEqual(
    lab.aim({ engine: 'godot', speed: 25 }),
  );
  expect(requests.filter((path) => path.endsWith('.json'))).toEqual(['/hitlab.json']);
});

test('attributes go over the file, an engine converts it, and Reset returns to both', async ({ page }) => {
  await hostWithFile(
    page,
    '<hitlab-explosion src="hitlab.json" engine="unreal" distance="300"></hitlab-explosion>',
  );
  const element = page.locator('hitlab-explosion');
  // Halfway from the inner radius of 2 m to the edge at 4 m.
  await expect(page.locator('#answer')).toHaveText('50.00');
  await box(page, 'Max Distance').fill('900');
  await press(page, 'Reset');
  await expect(box(page, 'Max Distance')).toHaveValue('400');
  await element.evaluate((node) => node.setAttribute('max-distance', '600'));
  await expect(page.locator('#answer')).toHaveText('75.00');
  await element.evaluate((node) => node.removeAttribute('max-distance'));
  await expect(page.locator('#answer')).toHaveText('50.00');
  await element.evaluate((node) => node.removeAttribute('src'));
  await expect(box(page, 'Max Distance')).toHaveValue('1000');
});

test('without an item, the reader chooses one', async ({ page }) => {
  await hostWithFile(page, '<hitlab-projectile src="hitlab.json"></hitlab-projectile>');
  await expect(stat(page, 'Speed')).toHaveText('60.00 m/s');
  await choose(page, 'Projectile', { label: 'Lob' });
  await expect(stat(page, 'Speed')).toHaveText('25.00 m/s');
  await page.locator('hitlab-projectile').evaluate((node) => Object.assign(node, { item: 'Dart' }));
  await expect(stat(page, 'Speed')).toHaveText('60.00 m/s');
});

for (const [markup, project, message] of [
  ['projectile item="<b>Lop"', PROJECT, 'has no projectile called “<b>Lop”. It has Dart and Lob.'],
  ['impact', PROJECT, 'has no impacts.'],
  ['weapons', { hitlab: 1, weapons: [{ name: 'A', damage: -1 }] }, 'Line 6, weapon “A”, damage:'],
]) {
  test(`an element shows no figure when its file ${message}`, async ({ page }) => {
    await hostWithFile(page, `<hitlab-${markup} src="hitlab.json" id="it">`, project);
    await expect(page.getByRole('alert')).toContainText(message);
    await expect(page.locator('#answer')).toHaveCount(0);
    expect(await page.locator('#it').evaluate(({ result }) => result.error.field)).toBe('src');
  });
}

test('elements and frames make no other request, and touch no storage', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
      Object.defineProperty(globalThis, name, { get: () => console.error(`${name} was touched.`) });
  });
  const frame =
    '<iframe width="900" height="700" src="index.html?embed&src=hitlab.json#v=1&tab=weapons&end=1"></iframe>';
  const requests = await hostWithFile(page, `<hitlab-weapons></hitlab-weapons>${frame}`);
  for (const scope of [page.locator('hitlab-weapons'), page.frameLocator('iframe').getByRole('tabpanel')]) {
    await box(scope, /^Damage/).fill('31');
    await openSection(scope, 'Calculate a whole sheet');
    await scope
      .locator('#sheet-file')
      .setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer: Buffer.from('Name,Hurt\nA,50\n') });
    await scope.getByRole('combobox', { name: /Hurt/ }).first().selectOption({ label: 'Damage' });
    await box(scope, 'Fire Rate of every row').fill('600');
    await press(scope, 'Tune these weapons');
    await expect(scope.locator('#answer')).toHaveText('0.100');
  }
  expect(requests.filter((path) => path.endsWith('.json'))).toEqual([]);
});

test('the dialog gives a snippet for the file, and a frame with only the item shown', async ({ page }) => {
  const panel = await openTab(page, 'Projectile');
  await rename(panel, 'projectile', 'Lob "A" <&>');
  await press(panel, 'Scene');
  await press(page, 'Embed');
  await press(page, 'Copy iframe');
  const [, address] = /src="(.*?)"/.exec(await clipboard(page));
  expect(Object.keys(linked(address.replaceAll('&amp;', '&')).project)).toEqual([
    'hitlab',
    'blasts',
    'projectiles',
  ]);
  await press(page, 'Copy for the file');
  await expect(page.getByRole('dialog')).toContainText('file snippet is copied');
  const snippet = await clipboard(page);
  await hostWithFile(page, snippet, {
    hitlab: 1,
    projectiles: [{ name: 'Dart' }, { name: 'Lob "A" <&>', speed: 25 }],
  });
  await expect(stat(page, 'Speed')).toHaveText('25.00 m/s');
  await expect(page.locator('#scene')).toBeVisible();
});
