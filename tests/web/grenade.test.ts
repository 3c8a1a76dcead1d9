import { exportCode, runSheet } from 'hitlab';
import { describe, expect, test } from 'vitest';
import { ballErrors, lobDeflections } from '../engines/grenades.mjs';
import { jolt } from '../engines/jolt.mjs';
import { rapier } from '../engines/rapier.mjs';
import { lab } from './support.js';

describe.each([jolt, rapier])('in the real $key', { timeout: 60_000 }, (engine) => {
  test('every lob that is called clear is clear, and most would not be as points', () => {
    const deflections = lobDeflections(lab, engine, 40);
    expect(deflections.length).toBeGreaterThan(60);
    expect(Math.max(...deflections)).toBeLessThan(1e-4);
    const asPoints = lobDeflections(lab, engine, 10, { asPoint: true });
    expect(asPoints.filter((metres) => metres > 0.1).length).toBeGreaterThan(asPoints.length / 2);
  });
});

test.each([0.25, 0.4])('a ball of radius %f rolls as far as in Jolt', (radius) => {
  const errors = ballErrors(lab, jolt, 40, { radius }).toSorted((a, b) => a - b);
  expect(errors[20]).toBeLessThan(0.01);
  expect(errors.at(-1)).toBeLessThan(0.03);
});

test('a ball that would spin past the engines’ cap says so', () => {
  const codes = (radius) =>
    lab
      .bounce(
        { engine: 'jolt', radius, origin: [0, 1, 0] },
        { ground: 0 },
        { velocity: [12, 0, 0], contact: 'ball' },
      )
      .warnings.map(({ code }) => code);
  expect(codes(0.1)).toEqual(['spin-cap']);
  expect(codes(0.25)).toEqual([]);
});

test('a near miss is a graze for a physics body, and not for a script', () => {
  const warningsOf = (input, gap) =>
    lab.pathHit(
      { engine: 'rapier', gravity: 0, radius: 0.2, ...input },
      { objects: [{ center: [5, -0.7 - gap, 0] }] },
      { velocity: [10, 0, 0], time: 1 },
    ).warnings;
  expect(warningsOf({}, 0.019)).toMatchObject([{ code: 'grazes' }]);
  expect(warningsOf({}, 0.021)).toEqual([]);
  expect(warningsOf({ motion: 'script' }, 0.019)).toEqual([]);
});

test('a sheet takes a drawn curve in one cell, with either decimal mark', () => {
  const damages = (text) =>
    runSheet(lab, 'explosion', text).rows.map(({ result }) => result.damage ?? result.error.message);
  expect(damages('model,distance,Curve Points\ncurve,8,"3:100, 6:50, 10:0"\ncurve,1.5,1:10/2:0')).toEqual([
    25, 5,
  ]);
  expect(damages('model;distance;Curve Points\ncurve;2,5;1,5:100 3,5:50')).toEqual([75]);
  expect(damages('model,distance,Curve Points\ncurve,8,3 100')[0]).toMatch(
    /Curve Points.*distance and a damage/,
  );
  expect(damages('distance,Points\n0,12')).toEqual([100]);
});

test('a bounce that has no code says why', () => {
  const codes = (input) => exportCode(lab, 'aim', input, 'typescript').warnings.map(({ code }) => code);
  expect(codes({ engine: 'rapier', bounce: { contact: 'ball' } })).toContain('no-bounce-code');
  expect(codes({ bounce: {} })).toContain('no-bounce-code');
  expect(exportCode(lab, 'aim', { bounce: { restitution: 2 } }, 'cpp').error.field).toBe('restitution');
});
