import { html, nothing, type TemplateResult } from 'lit';
import type { Result } from '../../core/result.js';
import type { GravityFit } from '../../core/types.js';
import { fixed, short } from '../../text/format.js';
import { inBoxDigits, rounded } from '../../text/rounding.js';
import type { Workspace } from '../../ui/element/workspace.js';
import { fieldView } from '../../ui/form/fields.js';
import { button, type Stat, stats, warningList } from '../../ui/parts.js';
import type { ProjectileAnswer } from './answer.js';
import { JUMP, type ProjectileValues } from './values.js';
import { velocityText } from './wording.js';

type Space = Workspace<ProjectileValues, ProjectileAnswer>;

const USUAL_JUMP_SECONDS = 0.8;

interface Jump {
  /** What the empty time boxes stand for: the two parts of a jump with one gravity. */
  usual: Pick<ProjectileValues, 'timeUp' | 'timeDown'>;
  /** From take-off to landing. */
  time: number;
  fit: Result<GravityFit>;
}

/** With drag a fit takes many flights, and playback renders the tool in every frame. */
const jumps = new WeakMap<ProjectileAnswer, Jump>();

function solveJump({ lab, document, calculation }: Space, { input, clock }: ProjectileAnswer): Jump {
  const { jumpTime = USUAL_JUMP_SECONDS, timeUp, timeDown, runSpeed } = document.shown;
  const height = calculation.field('jumpHeight');
  const jump = { ...input, apex: height.value ?? height.implied, fallGravityScale: 1 };
  const plain = lab.fitGravity({ ...jump, time: jumpTime }, { runSpeed });
  const usualUp = plain.ok ? plain.riseTime : jumpTime / 2;
  // A whole count of ticks has to stay whole, and seconds have to fit their box.
  const digits = clock.countsTicks ? 12 : 4;
  const usual = { timeUp: rounded(usualUp, digits), timeDown: rounded(jumpTime - usualUp, digits) };
  if (timeUp === undefined && timeDown === undefined) return { usual, time: jumpTime, fit: plain };
  const riseTime = timeUp ?? usualUp;
  const time = rounded(riseTime + (timeDown ?? jumpTime - usualUp), 12);
  return { usual, time, fit: lab.fitGravity({ ...jump, time }, { riseTime, runSpeed }) };
}

function jumpOf(workspace: Space, answer: ProjectileAnswer): Jump {
  const jump = jumps.get(answer) ?? solveJump(workspace, answer);
  jumps.set(answer, jump);
  return jump;
}

function jumpStats(fit: GravityFit, answer: ProjectileAnswer): Stat[] {
  const { clock, engine, input } = answer;
  const gravityText = (gravity: number): string =>
    clock.text(gravity, `${engine.unit}/s²`, engine.metresPerUnit < 0.1 ? 2 : 4);
  const items: (Stat | false)[] = [
    [`Take-off velocity (${clock.unit(`${engine.unit}/s`)})`, velocityText(fit.velocity, answer)],
    ['Gravity going up', gravityText(fit.riseGravity)],
    ['Gravity coming down', `${gravityText(fit.fallGravity)} (× ${short(fit.fallGravityScale, 5)})`],
    input.gravityScale !== 1 && ['The world’s gravity', gravityText(fit.gravity)],
    ['Peaks after', clock.text(fit.riseTime, 's', 3)],
    fit.gap !== undefined && ['Longest level gap', `${fixed(fit.gap)} ${engine.unit}`],
  ];
  return items.filter((item) => item !== false);
}

function hasProblem({ calculation }: Space): boolean {
  return JUMP.keys.some((key) => calculation.field(key).problem);
}

export function jumpReport(workspace: Space, answer: ProjectileAnswer): Stat[] {
  const { fit } = jumpOf(workspace, answer);
  return fit.ok ? jumpStats(fit, answer).map(([label, value]) => [`Jump: ${label}`, value]) : [];
}

function jumpResult(
  { document, calculation }: Space,
  answer: ProjectileAnswer,
  { fit, time }: Jump,
): unknown {
  const { clock } = answer;
  if (!fit.ok) return html`<p class="notice" id="no-jump">${clock.reworded(fit.error.message)}</p>`;
  const changes = {
    ...inBoxDigits({ gravity: fit.gravity, fallGravityScale: fit.fallGravityScale }),
    mode: 'time',
    time,
  } as const;
  const isLocked = Object.keys(changes).some((key) => document.isLocked(key));
  return html`${stats(jumpStats(fit, answer))}${warningList(fit.warnings.map((each) => clock.rewordedIn(each)))}
    <div class="row">${button('Use this jump', () => document.edit(changes), isLocked || calculation.failure !== undefined)}</div>`;
}

/** From a height and two times, the gravities and launch of a jump onto the target. */
export function jumpTool(workspace: Space, answer: ProjectileAnswer): TemplateResult {
  const { calculation } = workspace;
  const jump = jumpOf(workspace, answer);
  const times = (['timeUp', 'timeDown'] as const).map((key) =>
    calculation.field(key).implying(jump.usual[key]),
  );
  // A stored jump may give only its whole time, which then decides the boxes that are left empty.
  const whole = calculation.field('jumpTime');
  const showsWhole =
    whole.problem || (whole.value !== undefined && times.some(({ value }) => value === undefined));
  return html`<p class="hint jump-intro">Say how high a jump from the origin onto the target goes, and how long it takes to rise and to fall.</p>
    <div class="columns">${workspace.fields('jumpHeight')}${times.map((field) => fieldView(workspace, field))}
      ${showsWhole ? fieldView(workspace, whole) : nothing}${workspace.fields('runSpeed')}</div>
    ${hasProblem(workspace) ? nothing : jumpResult(workspace, answer, jump)}`;
}
