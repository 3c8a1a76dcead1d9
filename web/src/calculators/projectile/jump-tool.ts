import { html, nothing, type TemplateResult } from 'lit';
import { fixed } from '../../text/format.js';
import { inBoxDigits } from '../../text/rounding.js';
import type { Workspace } from '../../ui/element/workspace.js';
import { button, stats, warningList } from '../../ui/parts.js';
import type { ProjectileAnswer } from './answer.js';
import { JUMP, type ProjectileValues } from './values.js';
import { velocityText } from './wording.js';

type Space = Workspace<ProjectileValues, ProjectileAnswer>;

function jumpResult({ lab, document, calculation }: Space, { input, engine }: ProjectileAnswer): unknown {
  const [height, duration] = [calculation.field('jumpHeight'), calculation.field('jumpTime')];
  if (height.problem || duration.problem) return nothing;
  const [apex, time] = [height.value ?? height.implied, duration.value ?? duration.implied];
  const fit = lab.fitGravity({ ...input, apex, time });
  if (!fit.ok) return html`<p class="notice" id="no-jump">${fit.error.message}</p>`;
  const changes = { gravity: inBoxDigits(fit).gravity, mode: 'time', time } as const;
  const isLocked = Object.keys(changes).some((key) => document.isLocked(key));
  return html`${stats([
    ['Gravity to set', `${fixed(fit.gravity, 4)} ${engine.unit}/s²`],
    [`Take-off velocity (${engine.unit}/s)`, velocityText(fit.velocity, engine)],
  ])}${warningList(fit.warnings)}
    <div class="row">${button('Use this jump', () => document.edit(changes), isLocked || calculation.failure !== undefined)}</div>`;
}

/** From a height and a time, the gravity and launch of a jump onto the target. */
export function jumpTool(workspace: Space, answer: ProjectileAnswer): TemplateResult {
  return html`<p class="hint">Say how high a jump from the origin onto the target goes, and how long it takes.</p>
    <div class="columns">${workspace.fields(...JUMP.keys)}</div>${jumpResult(workspace, answer)}`;
}
