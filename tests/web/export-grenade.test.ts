import { exportGrenade } from 'hitlab';
import { describe, expect, test } from 'vitest';
import { distance } from '../engines/adapter.mjs';
import { profileOf } from '../engines/shots.mjs';
import { GODOT_4_BACK_ENDS, hasGodot4, whySkip } from '../export-tools.mjs';
import { playInGodot, playInRoblox, playInUnity, TARGET_MASS } from './export-grenade-games.js';
import { lab } from './support.js';

const GAMES = [
  ...GODOT_4_BACK_ENDS.map(({ backEnd, engine, settings }) => ({
    ...{ name: `Godot 4, on ${backEnd}`, engine, settings, language: 'gdscript', play: playInGodot },
    whyNot: () => (hasGodot4 ? undefined : 'There is no godot4 on PATH.'),
  })),
  ...['unity', 'unity-2d'].map((engine) => ({
    name: `a mock of ${engine}`,
    engine,
    language: 'csharp',
    play: playInUnity,
  })),
  { name: 'a mock of Roblox', engine: 'roblox', language: 'luau', play: playInRoblox },
];

/** A throw over a crate and against a wall. One target is in the open, one behind the crate and one behind the wall. */
function sceneFor(engine, radius) {
  const { metresPerUnit, up, dimensions: size, gravity } = profileOf(lab, engine);
  const metre = 1 / metresPerUnit;
  const place = (x, y, z = 0) => [x * metre, (up === 'y' ? y : -y) * metre, size === 3 ? z * metre : 0];
  const box = (centre, extent) => ({ center: place(...centre), size: extent.map((side) => side * metre) });
  const [origin, target] = [place(0, 1.5), place(10, 0.5, 1)];
  const time = Math.sqrt((9.8 * metre) / gravity);
  return {
    ...{ metre, size, origin, target },
    boxes: [box([0, -1], [80, 2, 80]), box([14, 5], [2, 10, 80]), box([5, 0.4], [1, 0.8, 80])],
    targets: [place(12.3, 0.9, 5), place(3, 0.9, 1), place(16, 0.9)],
    aim: { engine, motion: 'script', mode: 'time', time, origin, target, radius: radius * metre },
    bounce: { fuse: Math.round(20 * time) / 10, restitution: 0.5, friction: 0.1, restSpeed: 0.5 * metre },
    curve: { model: 'radial', maxDamage: 200, innerRadius: metre, maxDistance: 14 * metre },
    knockback: { impulse: 300 * metre, lift: metre },
  };
}

describe.each([
  ['a point', 0],
  ['a ball', 0.15],
])('a whole grenade that is %s', (_, radius) => {
  test.for(GAMES)(
    'flies, hurts and pushes as the core says in $name',
    { timeout: 180_000 },
    async (game, { skip }) => {
      const { engine, language, settings, play, whyNot = () => whySkip(language) } = game;
      if (whyNot()) skip(whyNot());
      const scene = sceneFor(engine, radius);
      const { metre, aim, bounce, curve, knockback } = scene;
      const level = { objects: scene.boxes };
      const [{ velocity }] = lab.aim(aim).shots;
      const thrown = lab.bounce(aim, level, { ...bounce, velocity });
      const standing = scene.targets.map((position) => ({
        position,
        width: 0.5 * metre,
        height: 1.8 * metre,
      }));
      const { targets } = lab.detonate({ ...curve, engine }, level, {
        ...knockback,
        blast: thrown.position,
        targets: standing,
      });
      expect(targets.map(({ exposure }) => Math.ceil(exposure) + Math.floor(exposure))).toEqual([2, 1, 0]);

      const { source } = exportGrenade(lab, { ...aim, bounce, blast: { ...curve, ...knockback } }, language);
      const output = await play(source, { ...scene, velocity, settings });
      const printed = (label) =>
        [...output.matchAll(new RegExp(`^${label} (.*)`, 'gm'))].map(([, line]) =>
          line.split(' ').map(Number),
        );
      const [centre, ...others] = printed('centre');
      expect(others).toEqual([]);
      expect(distance(centre, thrown.position) / metre).toBeLessThan(0.01);
      expect(distance(printed('preview').at(-1), centre) / metre).toBeLessThan(1e-3);
      for (const [index, { damage, impulse, exposure }] of targets.entries()) {
        // The script measures cover with rows of rays, each of which is a tenth of a target.
        const share = exposure % 1 ? 0.05 / exposure : 2e-3;
        const pushed = printed('velocity')[index].map((part) => part * TARGET_MASS);
        expect(Math.abs(printed('damage')[index] - damage)).toBeLessThanOrEqual(share * damage);
        expect(distance(pushed, impulse)).toBeLessThanOrEqual(share * Math.hypot(...impulse));
      }
    },
  );
});

test.each([
  ['engine', { engine: 'unreal' }, 'cpp'],
  ['language', { engine: 'godot' }, 'luau'],
  ['bounce', { engine: 'unity', bounce: { contact: 'ball' } }, 'csharp'],
  ['blast.maxDamage', { engine: 'unity', blast: { maxDamage: -1 } }, 'csharp'],
  ['blast', { engine: 'unity', blast: 'Frag' }, 'csharp'],
  ['target', { engine: 'unity-2d', target: [5, 0, 5] }, 'csharp'],
])('a bad %s is refused', (field, input, language) => {
  expect(exportGrenade(lab, input, language).error).toMatchObject({ code: 'invalid-input', field });
});
