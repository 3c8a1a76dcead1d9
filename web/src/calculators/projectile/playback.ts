import { html, type ReactiveController, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { FlightState, Vec3 } from '../../core/types.js';
import { fixed } from '../../text/format.js';
import type { Workspace } from '../../ui/element/workspace.js';
import { inputValue } from '../../ui/form/input-value.js';
import type { Aimed, ProjectileAnswer } from './answer.js';
import type { ProjectileValues } from './values.js';
import { engineVector, velocityText } from './wording.js';

const SCRUB_STEPS = 200;

function identityOf(aimed: Aimed | undefined): string {
  return JSON.stringify([
    aimed?.input,
    aimed?.chosen.shot.velocity,
    aimed?.chosen.duration,
    aimed?.aftermath?.point,
    aimed?.aftermath?.duration,
  ]);
}

const durationOf = (aimed: Aimed | undefined): number =>
  aimed?.aftermath?.duration ?? aimed?.chosen.duration ?? 0;

export interface Moment extends FlightState {
  /** Seconds since the shell went off, if it has. */
  sinceBlast?: number;
  /** Where the dummies are, if there is a blast to throw them. */
  dummies?: Vec3[];
}

/** The moment of the flight shown: run in real time by Fire, or set with the scrubber. */
export class Playback implements ReactiveController {
  /** The share of the flight that has been played. A different flight starts again from 0. */
  #position = { flight: '', progress: 0 };
  #frame?: number;

  constructor(private readonly workspace: Workspace<ProjectileValues, ProjectileAnswer>) {
    workspace.addController(this);
  }

  get flying(): boolean {
    return this.#frame !== undefined;
  }

  hostDisconnected(): void {
    this.#stop();
  }

  fire(): void {
    this.#stop();
    const flight = identityOf(this.#aimed);
    const duration = durationOf(this.#aimed);
    const instant = duration === 0 || matchMedia('(prefers-reduced-motion: reduce)').matches;
    const start = performance.now();
    const advance = (): void => {
      const progress = instant ? 1 : Math.min(1, (performance.now() - start) / 1000 / duration);
      const isCurrent = identityOf(this.#aimed) === flight;
      this.#position = { flight, progress: isCurrent ? progress : 0 };
      this.#frame = isCurrent && progress < 1 ? requestAnimationFrame(advance) : undefined;
      this.workspace.requestUpdate();
    };
    advance();
  }

  /** The state to draw, or nothing before launch. */
  moment(): Moment | undefined {
    return this.#progress > 0 ? this.#state() : undefined;
  }

  view(): TemplateResult {
    const { flying } = this;
    const aimed = this.#aimed;
    const { shot: point, sinceBlast } = this.#state() ?? {};
    let readout = 'There is no shot to fire.';
    if (point && aimed) {
      const timeText = (time: number): string => aimed.clock.text(time, 's');
      const position = engineVector(point.position, aimed.engine);
      const pitch = aimed.aftermath?.bouncing ? '' : ` · pitch ${fixed(point.pitch, 1)}°`;
      readout =
        sinceBlast === undefined
          ? `${timeText(point.time)} · position ${position} · velocity ${velocityText(point.velocity, aimed, 2)}${pitch}`
          : `${timeText(point.time + sinceBlast)} · went off at ${position}, ${timeText(sinceBlast)} ago`;
    }
    const scrub = (progress: number): void => {
      this.#stop();
      this.#position = { flight: identityOf(this.#aimed), progress };
      this.workspace.requestUpdate();
    };
    return html`<div class="scrubber">
      <button type="button" class="primary" ?disabled=${!point} @click=${() => (flying ? scrub(this.#progress) : this.fire())}>${flying ? 'Freeze' : 'Fire'}</button>
      <input type="range" aria-label="Time in flight" aria-valuetext=${readout} min="0" max=${SCRUB_STEPS} ?disabled=${!point}
        .value=${live(String(Math.round(this.#progress * SCRUB_STEPS)))} @input=${(event: Event) => scrub(Number(inputValue(event)) / SCRUB_STEPS)}>
      <p id="readout">${readout}</p>
    </div>`;
  }

  /** A stale shot can't be fired. */
  get #aimed(): Aimed | undefined {
    const { answer, failure } = this.workspace.calculation;
    return failure ? undefined : answer?.aimed;
  }

  get #progress(): number {
    return this.#position.flight === identityOf(this.#aimed) ? this.#position.progress : 0;
  }

  #state(): Moment | undefined {
    const aimed = this.#aimed;
    if (!aimed) return undefined;
    const { lab } = this.workspace;
    const { input, aftermath } = aimed;
    const { velocity } = aimed.chosen.shot;
    const now = this.#progress * durationOf(aimed);
    const time = Math.min(now, aftermath?.time ?? now);
    const state = lab.flightState(input, { velocity, time });
    if (!state.ok) return undefined;
    const frame = now > 0 ? aftermath?.frameAt(this.#progress) : undefined;
    if (!frame) return state;
    const shot = { ...state.shot, position: frame.position, velocity: frame.velocity };
    return { ...state, shot, dummies: frame.dummies, sinceBlast: now > time ? now - time : undefined };
  }

  #stop(): void {
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.#frame = undefined;
  }
}
