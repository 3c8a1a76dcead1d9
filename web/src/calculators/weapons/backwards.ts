import { html, nothing, type TemplateResult } from 'lit';
import type { Given } from '../../core/given.js';
import type { Lab } from '../../core/lab.js';
import type { Result } from '../../core/result.js';
import type { KillGoal, WeaponFit } from '../../core/types.js';
import { capitalised, counted, exact } from '../../text/format.js';
import type { Workspace } from '../../ui/element/workspace.js';
import { button, type Stat } from '../../ui/parts.js';
import type { WeaponsAnswer } from './answer.js';
import type { WeaponsValues } from './values.js';

interface Solved {
  label: string;
  /** The input that states the goal. */
  key: 'wantedShots' | 'wantedTime';
  fit: Result<WeaponFit>;
  text: string;
  /** Which higher values kill in the same shots and time. */
  span: string;
}

function spanText({ value, upTo }: WeaponFit, unit: string): string {
  if (upTo === undefined) return 'more changes nothing';
  return upTo > value ? `the kill is the same up to ${exact(upTo)}${unit}` : '';
}

function solveGoals(
  lab: Lab,
  { weapon, enemy, fight }: WeaponsAnswer,
  { wantedShots, wantedTime, step }: WeaponsValues,
): Solved[] {
  const goals: [string, Given<KillGoal>, string][] = [
    [`Least damage for ${counted(wantedShots, 'shot')}`, { wantedShots }, ''],
    [`Least damage for ${exact(wantedTime)} s`, { wantedTime }, ''],
    [`Least fire rate for ${exact(wantedTime)} s`, { solveFor: 'fireRate', wantedTime }, ' rpm'],
  ];
  return goals.map(([label, goal, unit]) => {
    const fit = lab.fitWeapon(weapon.input, enemy.input, fight, { ...goal, step });
    const key = goal.wantedShots === undefined ? 'wantedTime' : 'wantedShots';
    if (!fit.ok) return { label, key, fit, text: fit.error.message, span: '' };
    return { label, key, fit, text: exact(fit.value) + unit, span: spanText(fit, unit) };
  });
}

export function backwardsStats(
  { lab, document }: Workspace<WeaponsValues, WeaponsAnswer>,
  answer: WeaponsAnswer,
): Stat[] {
  return solveGoals(lab, answer, document.values).map(({ label, text, span }) => [
    label,
    span ? `${text} (${span})` : text,
  ]);
}

export function backwardsView(
  workspace: Workspace<WeaponsValues, WeaponsAnswer>,
  answer: WeaponsAnswer,
): TemplateResult {
  const { lab, document, calculation } = workspace;
  const list = calculation.field('weapons');
  const { index, name } = answer.weapon;
  const lines = solveGoals(lab, answer, document.values).map(({ label, key, fit, text, span }) => {
    const isStale = Boolean(
      calculation.failure ?? calculation.field(key).problem ?? calculation.field('step').problem,
    );
    if (!fit.ok) return html`<p>${label}: ${text}</p>`;
    const old = list.value[index];
    const use = (): void => list.setItem(index, { hidden: false, ...old, ...fit.weapon, blast: old?.blast });
    return html`<div class="row solved ${isStale ? 'stale' : ''}" role="group" aria-label=${label}><span>${label}: <b>${text}</b>${span ? html` <span class="hint">${capitalised(span)}.</span>` : nothing}</span>${button('Use', use, list.locked || isStale)}</div>`;
  });
  return html`<div class="row wide">${workspace.fields('wantedShots', 'wantedTime', 'step')}</div>
    <div class="editor">${lines}</div>
    <p class="hint">For ${name} against ${answer.enemy.name} at this distance, with every pellet on the body. A new damage scales the whole falloff, but not the blast.</p>`;
}
