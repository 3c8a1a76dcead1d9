import { html, type TemplateResult } from 'lit';
import type { Given } from '../../core/given.js';
import type { Lab } from '../../core/lab.js';
import type { Result } from '../../core/result.js';
import type { KillGoal, WeaponFit } from '../../core/types.js';
import { exact } from '../../text/format.js';
import type { Workspace } from '../../ui/element/workspace.js';
import { button, type Stat } from '../../ui/parts.js';
import type { WeaponsAnswer } from './answer.js';
import type { WeaponsValues } from './values.js';

interface Solved {
  label: string;
  fit: Result<WeaponFit>;
  text: string;
}

function solveGoals(
  lab: Lab,
  { weapon, enemy, fight }: WeaponsAnswer,
  { wantedShots, wantedTime }: WeaponsValues,
): Solved[] {
  const goals: [string, Given<KillGoal>, string][] = [
    [`Least damage for ${wantedShots} shot${wantedShots === 1 ? '' : 's'}`, { wantedShots }, ''],
    [`Least damage for ${exact(wantedTime)} s`, { wantedTime }, ''],
    [`Least fire rate for ${exact(wantedTime)} s`, { solveFor: 'fireRate', wantedTime }, ' rpm'],
  ];
  return goals.map(([label, goal, unit]) => {
    const fit = lab.fitWeapon(weapon.input, enemy.input, fight, goal);
    return { label, fit, text: fit.ok ? exact(fit.value) + unit : fit.error.message };
  });
}

export function backwardsStats(
  { lab, document }: Workspace<WeaponsValues, WeaponsAnswer>,
  answer: WeaponsAnswer,
): Stat[] {
  return solveGoals(lab, answer, document.values).map(({ label, text }) => [label, text]);
}

export function backwardsView(
  workspace: Workspace<WeaponsValues, WeaponsAnswer>,
  answer: WeaponsAnswer,
): TemplateResult {
  const { lab, document, calculation } = workspace;
  const list = calculation.field('weapons');
  const { index, name } = answer.weapon;
  const isStale = calculation.problems.length > 0;
  const lines = solveGoals(lab, answer, document.values).map(({ label, fit, text }) => {
    if (!fit.ok) return html`<p>${label}: ${text}</p>`;
    const use = (): void => list.setItem(index, { hidden: false, ...list.value[index], ...fit.weapon });
    return html`<div class="row" role="group" aria-label=${label}><span>${label}: <b>${text}</b></span>${button('Use', use, list.locked || isStale)}</div>`;
  });
  return html`<div class="row wide">${workspace.fields('wantedShots', 'wantedTime')}</div>
    <div class="editor ${isStale ? 'stale' : ''}">${lines}</div>
    <p class="hint">For ${name} against ${answer.enemy.name} at this distance, with every shot on the body. A damage scales the whole falloff.</p>`;
}
