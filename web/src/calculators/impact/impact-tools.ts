import { html, nothing, type TemplateResult } from 'lit';
import type { Result } from '../../core/result.js';
import { unitsOf } from '../../core/settings.js';
import type { ImpactFit } from '../../core/types.js';
import { exact, fixedDown, short } from '../../text/format.js';
import type { Workspace } from '../../ui/element/workspace.js';
import { button, reasonView, type Stat, stats } from '../../ui/parts.js';
import { type ImpactAnswer, missesAll } from './answer.js';
import { type ImpactValues, SECTIONS } from './values.js';

/** The sections that work out results of their own. Each shows none while its own box is bad. */
export class ImpactTools {
  constructor(private readonly workspace: Workspace<ImpactValues, ImpactAnswer>) {}

  view(answer: ImpactAnswer): unknown {
    const { workspace } = this;
    const noHit = missesAll(answer)
      ? html`<p>The ray hits nothing, so there is nothing to work out.</p>`
      : nothing;
    return [
      workspace.section(SECTIONS.engine, () => [noHit, this.#engineView(answer)]),
      workspace.section(SECTIONS.backwards, () => [noHit, this.#backwardsView(answer)]),
    ];
  }

  /** The figures of those that are open. */
  report(answer: ImpactAnswer): Stat[] {
    const { open } = this.workspace.sections;
    const fit = this.#fit(answer);
    const magnitude: Stat[] = fit?.ok ? [['Ray Magnitude for the wanted force', exact(fit.magnitude)]] : [];
    return [
      ...(open.includes(SECTIONS.engine.id) ? this.#pushStats(answer) : []),
      ...(open.includes(SECTIONS.backwards.id) ? [...magnitude, ...this.#breakingStats(answer)] : []),
    ];
  }

  #usable(answer: ImpactAnswer, key: 'tickRate' | 'wantedForce' | 'threshold'): number | undefined {
    const { problem, value } = this.workspace.calculation.field(key);
    return problem || missesAll(answer) ? undefined : value;
  }

  #pushStats(answer: ImpactAnswer): Stat[] {
    const tickRate = this.#usable(answer, 'tickRate');
    const push = this.workspace.lab.engineImpulse({
      impulse: answer.result.impulse,
      mass: answer.input.mass,
      tickRate,
    });
    if (tickRate === undefined || !push.ok) return [];
    const units = unitsOf(answer.input);
    return [
      ['As an impulse', `${short(push.impulse)} ${units.impulse}`],
      ['As a force, for one tick', `${short(push.force)} ${units.force}`],
      ['As a velocity change', `${short(push.velocityChange)} ${units.length}/s`],
    ];
  }

  #fit(answer: ImpactAnswer): Result<ImpactFit> | undefined {
    const wantedForce = this.#usable(answer, 'wantedForce');
    return wantedForce === undefined
      ? undefined
      : this.workspace.lab.roundedImpactFit(answer.input, { wantedForce });
  }

  #breakingStats(answer: ImpactAnswer): Stat[] {
    const { input } = answer;
    const threshold = this.#usable(answer, 'threshold');
    const limits = this.workspace.lab.breakingLimits(input, { threshold });
    if (threshold === undefined || !limits.ok) return [];
    const unit = unitsOf(input).length;
    return [
      [
        `At ${short(input.angle)}°, it breaks`,
        limits.distance === undefined ? 'at no distance' : `up to ${fixedDown(limits.distance)} ${unit}`,
      ],
      [
        `At ${short(input.distance)} ${unit}, it breaks`,
        limits.angle === undefined ? 'at no angle' : `up to ${fixedDown(limits.angle)}°`,
      ],
    ];
  }

  #engineView(answer: ImpactAnswer): TemplateResult {
    return html`${stats(this.#pushStats(answer))}<div class="row">${this.workspace.fields('tickRate')}</div>
      <p class="hint">All three move the target alike. Rapier keeps a force until you reset it; most engines clear it after a tick.</p>`;
  }

  #backwardsView(answer: ImpactAnswer): TemplateResult {
    const { workspace } = this;
    const { document } = workspace;
    const fit = this.#fit(answer);
    const magnitude = fit?.ok
      ? html`<p id="fit">needs a Ray Magnitude of <b>${exact(fit.magnitude)}</b>.</p>
          ${button('Use this magnitude', () => document.edit({ magnitude: fit.magnitude }), document.isLocked('magnitude'))}`
      : fit && reasonView(fit.error);
    return html`<div class="row">${workspace.fields('wantedForce')}${magnitude}</div>
      <div class="row wide">${workspace.fields('threshold')}${stats(this.#breakingStats(answer))}</div>`;
  }
}
