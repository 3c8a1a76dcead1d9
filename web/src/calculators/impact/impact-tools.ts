import { html, nothing, type TemplateResult } from 'lit';
import type { EngineProfile } from '../../core/engine-profile.js';
import { engineOf } from '../../core/engines.js';
import type { Result } from '../../core/result.js';
import { unitsOf, VELOCITY_PER } from '../../core/settings.js';
import type { ImpactFit } from '../../core/types.js';
import { usualTickRate } from '../../project/items/impact.js';
import { exact, fixedDown, short } from '../../text/format.js';
import type { Workspace } from '../../ui/element/workspace.js';
import { button, reasonView, type Stat, stats } from '../../ui/parts.js';
import { type ImpactAnswer, missesAll, pushOf } from './answer.js';
import { type ImpactValues, SECTIONS } from './values.js';

const HELD_FOR_A_FRAME =
  'A force is held for a whole frame, which may be several ticks, so prefer the impulse.';
const ONLY_VELOCITY = 'This engine has no call for an impulse or a force. Add this to the target’s velocity.';

const PUSH_HINTS: Partial<Record<EngineProfile['key'], string>> = {
  rapier: 'Each of these has the same effect. Rapier keeps a force until you reset it.',
  matter:
    'Matter.js has no call for an impulse. Give the force to applyForce, or add the change with setVelocity.',
  roblox: HELD_FOR_A_FRAME,
  unreal: HELD_FOR_A_FRAME,
  'unreal-chaos': HELD_FOR_A_FRAME,
  phaser: ONLY_VELOCITY,
  gamemaker: ONLY_VELOCITY,
  'minecraft-arrow': ONLY_VELOCITY,
};

/** The tool sections of the Impact tab. A tool shows no result while one of its own fields is invalid. */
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

  /** Only the kinds of push that the engine has a call for. */
  #pushStats(answer: ImpactAnswer): Stat[] {
    const { lab } = this.workspace;
    const tickRate = this.#usable(answer, 'tickRate');
    if (tickRate === undefined) return [];
    const [push, facts] = [
      lab.engineImpulse(pushOf(answer, tickRate)),
      lab.pushFacts(pushOf(answer, tickRate)),
    ];
    if (!push.ok || !facts.ok) return [];
    const { length, mass, force, impulse } = unitsOf(answer.input);
    const { velocityPer } = engineOf(answer.input);
    const forceUnit = facts.forceTime === 's' ? force : `${mass}·${length}/${facts.forceTime}²`;
    const speedUnit = velocityPer === 'second' ? `${length}/s` : `${length} ${VELOCITY_PER[velocityPer]}`;
    const items: (Stat | false)[] = [
      facts.takesImpulse && ['As an impulse', `${short(push.impulse)} ${impulse}`],
      facts.forceTime !== '' && ['As a force, for one tick', `${short(push.force)} ${forceUnit}`],
      ['As a velocity change', `${short(push.velocityChange)} ${speedUnit}`],
    ];
    return items.filter((item) => item !== false);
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
    const { document, calculation } = this.workspace;
    const { key, label } = engineOf(answer.input);
    const usual = usualTickRate(answer.input);
    const restore = button(
      `Use ${usual} Hz`,
      () => document.edit({ tickRate: usual }),
      document.isLocked('tickRate'),
    );
    const isOverridden = key !== 'ideal' && calculation.field('tickRate').value !== usual;
    return html`${stats(this.#pushStats(answer))}<div class="row">${this.workspace.fields('tickRate')}</div>
      ${isOverridden ? html`<p class="notice">${label} steps at ${usual} Hz unless you change that.${restore}</p>` : nothing}
      <p class="hint">${PUSH_HINTS[key] ?? 'Each of these has the same effect. Most engines clear a force after one tick.'}</p>`;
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
