// What the form says under its fields.
import { html, nothing, type TemplateResult } from 'lit';
import { engineOf } from '../../core/engines.js';
import { hasHeavierFall } from '../../core/flight-settings.js';
import { pick } from '../../core/row.js';
import { tables } from '../../core/tables.js';
import type { AimInput } from '../../core/types.js';
import { Clock, usualTimeUnit } from '../../text/clock.js';
import { exact } from '../../text/format.js';
import { snap } from '../../text/rounding.js';
import type { Workspace } from '../../ui/element/workspace.js';
import { button, segmented } from '../../ui/parts.js';
import type { View } from '../../ui/view.js';
import type { ProjectileAnswer } from './answer.js';
import { loopCode } from './loop-code.js';
import { surfaceAdvice, UNREAL_REST_SPEED } from './surfaces.js';
import type { ProjectileValues } from './values.js';
import { EVIDENCE } from './wording.js';

type Space = Workspace<ProjectileValues, ProjectileAnswer>;

function profileNote(input: AimInput): View {
  const { evidence, note, body } = engineOf(input);
  if (input.motion === 'script')
    return html`<p class="hint" id="evidence"><b>For code that moves the shot itself.</b> Compare your loop with the one in Engine settings.</p>`;
  if (evidence === 'definition') return nothing;
  return html`<p class="hint" id="evidence"><b>For ${body}. ${EVIDENCE[evidence]}.</b> ${note}</p>`;
}

function timeUnitSwitch({ calculation, document }: Space): View {
  const field = calculation.field('timeUnit');
  if (field.locked) return nothing;
  const { countsTicks, tickRate } = new Clock(document.values);
  const choose = (unit: string): void =>
    field.take(unit === usualTimeUnit(document.values) ? undefined : unit);
  return html`<div class="row time-unit">${segmented(field.row.label, field.row.choices ?? [], countsTicks ? 'ticks' : 'seconds', choose)}
    ${countsTicks ? html`<span class="hint">at ${exact(tickRate)} ticks a second</span>` : nothing}</div>`;
}

/** Says once, under the first section that caused it, that a flight without ticks now has them. */
function steppingNote(input: AimInput, key: 'maxSpeed' | 'maxFallSpeed'): View {
  const { order = engineOf(input).order, tickRate = engineOf(input).tickRate } = input;
  const hasMotor = input.maxSpeed !== undefined || input.thrust > 0;
  const isCause =
    key === 'maxSpeed' ? hasMotor : !hasMotor && (input.maxFallSpeed !== undefined || hasHeavierFall(input));
  return order === 'continuous' && isCause
    ? html`<p class="hint">These act once a tick, so the flight is now stepped at ${exact(tickRate)} Hz. Engine settings has the loop.</p>`
    : nothing;
}

function loopNote(input: AimInput): TemplateResult {
  return html`<pre class="loop" id="loop" role="group" aria-label="One tick, as code">${loopCode(input).join('\n')}</pre>
    <p class="hint">One tick: x is the position, v the velocity, c the damping and dt the tick’s length.</p>`;
}

function capNote(input: AimInput, clock: Clock): View {
  const { stepCap, speedCap, unit } = engineOf(input);
  if (input.speedCap !== undefined) return nothing;
  const cap = stepCap ? `${stepCap} ${unit} a tick` : speedCap && clock.short(speedCap, `${unit}/s`);
  return html`<p class="hint">${cap ? `The engine’s is ${cap}.` : 'There is none by default.'}</p>`;
}

function terminalSpeedNote({ lab, document, calculation }: Space, input: AimInput): View {
  const { wantedTerminalSpeed: terminalSpeed } = document.values;
  const facts = lab.airFacts(input, { terminalSpeed });
  if (!facts.ok || calculation.field('wantedTerminalSpeed').problem) return nothing;
  const { drag } = facts;
  const settled =
    facts.terminalSpeed &&
    new Clock(document.values).short(facts.terminalSpeed, `${engineOf(input).unit}/s`, 4);
  if (terminalSpeed === undefined)
    return html`<p class="hint" id="terminal">${settled ? `A long fall now settles at ${settled}.` : 'Enter one to work out the drag.'}</p>`;
  if (drag === undefined)
    return html`<p class="notice hint" id="terminal">No drag gives this: with this gravity, damping and top speed, a fall never gets that fast.</p>`;
  const apply = (): void => document.edit({ drag, wantedTerminalSpeed: undefined });
  return html`<p class="notice hint" id="terminal">Not in use yet.${button(`Set Quadratic Drag to ${exact(drag)}`, apply, document.isLocked('drag'))}</p>`;
}

/** Godot adds the project's damping to a body's, so the number to type there is not this one. */
function dampingNote(input: AimInput): View {
  const { key, damping: ofProject } = engineOf(input);
  const { damping = ofProject } = input;
  if (!key.startsWith('godot') || input.motion === 'script') return nothing;
  const own = snap(damping - ofProject, 1e-9);
  const added =
    own >= 0
      ? `type ${exact(own)} into Linear Damp, since the project adds ${ofProject} by default. Or `
      : '';
  return html`<p class="hint" id="godot-damping">In Godot, ${added}set Damp Mode to Replace and type ${exact(damping)}.</p>`;
}

function frictionNote({ document }: Space): View {
  const { values } = document;
  if (values.contact === 'ball')
    return html`<p class="hint" id="surfaces">${surfaceAdvice(engineOf(values), values)}</p>`;
  if (values.engine !== 'unreal' || values.motion === 'script') return nothing;
  const match = button(
    `Set Rest Speed to ${UNREAL_REST_SPEED} cm/s`,
    () => document.edit({ restSpeed: UNREAL_REST_SPEED }),
    document.isLocked('restSpeed'),
  );
  return html`<p class="hint" id="surfaces">These are the movement component’s Bounciness and Friction. It bounces on down to ${UNREAL_REST_SPEED} cm/s.
    ${values.restSpeed === UNREAL_REST_SPEED ? nothing : match}</p>`;
}

export function fieldNote(workspace: Space, key: keyof ProjectileValues): View {
  const input = (): AimInput => pick(tables.AimInput, workspace.document.values);
  if (key === 'motion') return html`${profileNote(input())}${timeUnitSwitch(workspace)}`;
  if (key === 'maxSpeed' || key === 'maxFallSpeed') return steppingNote(input(), key);
  if (key === 'damping') return dampingNote(input());
  if (key === 'friction') return frictionNote(workspace);
  if (key === 'dampingRule') return loopNote(input());
  if (key === 'speedCap') return capNote(input(), new Clock(workspace.document.values));
  return key === 'wantedTerminalSpeed' ? terminalSpeedNote(workspace, input()) : nothing;
}
