// Has a release's own page write the links, snippets and stored choices that later releases must open.
import path from 'node:path';
import { chromium } from '@playwright/test';
import { serve } from '../../tools/lib/static-server.mjs';
import { chromiumLaunchOptions } from '../../tools/toolchain/chromium.mjs';
import { MAPPED_SHEET, shownBy } from './shown.mjs';

/** Each is the open tab and a few values. The page writes them out in full. */
const SCENARIOS = {
  'the first visit': ['impact', ''],
  'a ray in Unreal': [
    'impact',
    'impact.engine=unreal&impact.view=scene&impact.mass=12&impact.push-along=normal',
  ],
  'a drawn blast in Roblox': [
    'explosion',
    'explosion.engine=roblox&explosion.model=curve&explosion.points=4:120,12:60,30:0&explosion.distance=9&explosion.mass=14&explosion.pinned=name:Old~20one;sigma:9&open=explosion.knockback',
  ],
  'a sniper in the wind': [
    'projectile',
    'projectile.engine=unity&projectile.speed=850&projectile.drag=0.0008&projectile.wind=0,0,5&projectile.target=800,1,0&projectile.arc=low&projectile.zero=100&projectile.angle-unit=mils&open=projectile.air,projectile.table-settings',
  ],
  'a scripted grenade in Godot': [
    'projectile',
    'projectile.engine=godot&projectile.motion=script&projectile.view=range&projectile.on-hit=bounce&projectile.fuse=4&projectile.radius=0.1&projectile.explosion=model:radial;max-distance:9;impulse:800&projectile.dummies=position:31,0.9,1;mass:40&projectile.code-name=Frag',
  ],
  'a typed arsenal': [
    'weapons',
    'weapons.weapons=name:Mk~20II~2F~C3~BC;damage:31;fire-rate:540;burst:3;burst-delay:0.3;magazine:24;reload-time:2/name:Bow;falloff:steps;points:0:60,20:45;fire-rate:80;projectile-speed:70/name:Old;hidden:true&weapons.enemies=name:Grunt;health:120/name:Brute;health:300;armor:0.2;flat-armor:1&weapons.weapon=2&weapons.enemy=2&weapons.distance=25&weapons.accuracy=0.7&weapons.headshot-share=0.2&weapons.tick-rate=30&weapons.view=chance',
  ],
  'an engine for each tab': [
    'weapons',
    'weapons.engine=gamemaker&weapons.view=shots&impact.engine=box2d&explosion.engine=godot-2d&projectile.engine=minecraft-arrow',
  ],
};

async function linkAndSnippets(page, url, name, [tab, values]) {
  await page.goto(`${url}#${['v=1', `tab=${tab}`, values, 'end=1'].filter(Boolean).join('&')}`);
  await page.getByRole('tabpanel').locator('#answer').waitFor();
  const problems = await page.locator('#link-problems').innerText();
  if (problems) throw new Error(`${name}: ${problems}`);
  await page.getByRole('button', { name: 'Copy link' }).click();
  const fragment = new URL(await page.evaluate(() => navigator.clipboard.readText())).hash.slice(1);
  await page.getByRole('button', { name: 'Embed' }).click();
  const markup = (await page.locator('#script-snippet').inputValue()).split('\n')[1];
  const frame = /src="[^?]*(.*?)"/.exec(await page.locator('#iframe-snippet').inputValue())[1];
  await page.getByRole('button', { name: 'Close' }).click();
  const shown = {};
  for (const each of ['impact', 'explosion', 'projectile', 'weapons']) {
    await page.getByRole('tab', { name: each }).click();
    shown[each] = await shownBy(page.getByRole('tabpanel').locator(`hitlab-${each}`));
  }
  return { name, tab, fragment, markup, frame: frame.replaceAll('&amp;', '&'), shown };
}

async function columnChoices(page, url) {
  await page.goto(`${url}#v=1&tab=weapons&open=weapons.calculate-a-whole-sheet&end=1`);
  await page.locator('#sheet-file').setInputFiles(MAPPED_SHEET);
  await page.getByRole('combobox', { name: 'Read Hurt as' }).selectOption('damage');
  await page.getByRole('combobox', { name: 'Read Pace as' }).selectOption('fireRate');
  await page.getByRole('combobox', { name: 'Unit of Pace' }).selectOption('ms');
  return { name: 'column choices', storage: await page.evaluate(() => ({ ...localStorage })) };
}

export async function storedByPage(checkout) {
  const server = await serve(path.resolve(checkout, 'dist'));
  const browser = await chromium.launch(await chromiumLaunchOptions());
  try {
    const newPage = () => browser.newPage({ permissions: ['clipboard-read', 'clipboard-write'] });
    const stored = [];
    for (const [name, scenario] of Object.entries(SCENARIOS))
      stored.push(await linkAndSnippets(await newPage(), server.url, name, scenario));
    return [...stored, await columnChoices(await newPage(), server.url)];
  } finally {
    await browser.close();
    await server.close();
  }
}
