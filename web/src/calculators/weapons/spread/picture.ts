// The enemy as the shooter sees it, to scale, under one shot's pattern.
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Weapon } from '../../../core/types.js';
import { Drawing } from '../../../ui/canvas/drawing.js';
import type { Ink, Pen } from '../../../ui/canvas/pen.js';
import type { Framing } from '../../../ui/canvas/picture.js';
import { Plot } from '../../../ui/canvas/plot.js';
import type { Workspace } from '../../../ui/element/workspace.js';
import { inputValue } from '../../../ui/form/input-value.js';
import type { View } from '../../../ui/view.js';
import type { WeaponsAnswer } from '../answer.js';
import type { WeaponsValues } from '../values.js';
import { duelText } from '../wording.js';
import { picturedShot, type Spread, spreadStats } from './figures.js';

/** A pattern that is wider than this many enemies is cut off, so that the enemy stays visible. */
const MOST_ENEMIES_ACROSS = 6;
const FAN_TICK_PIXELS = 12;

type Pattern = Weapon['spreadPattern'];

/** From the aim point to the edge. It fits the magazine's widest shot, so the scale stays still while bloom grows. */
function reachOf({ silhouette: { width, height, headSize }, shots }: Spread, pattern: Pattern): number {
  const enemy = Math.max(width / 2, (height + headSize) / 2);
  const widest = Math.max(...shots.map(({ radius }) => radius)) * (pattern === 'gaussian' ? 2 : 1);
  return 1.08 * Math.max(enemy, Math.min(widest, MOST_ENEMIES_ACROSS * enemy));
}

function keyText(pattern: Pattern, spread: Spread): string {
  if (picturedShot(spread).radius === 0) return 'Every pellet lands on the aim point.';
  return [
    'The dots show where pellets tend to land.',
    pattern === 'gaussian' ? 'The ring is one sigma.' : '',
    spread.shots.length > 1 ? 'The dashed lines are the first shot and the widest.' : '',
  ].join(' ');
}

export class SpreadPicture {
  readonly #drawing: Drawing;
  readonly #plot = new Plot();

  constructor(private readonly workspace: Workspace<WeaponsValues, WeaponsAnswer>) {
    this.#drawing = new Drawing(workspace, 'spread-picture');
  }

  view(answer: WeaponsAnswer, spread: Spread): unknown {
    const title = `Spread of ${duelText(answer)}`;
    const figures = spreadStats(answer, spread).map((stat) => stat.join(' '));
    const framing: Framing = {
      title,
      summary: `${title}. ${figures.join(', ')}.`,
      controlsBelow: this.#shotSlider(spread),
    };
    return [
      this.#drawing.view((pen) => this.#paint(pen, answer, spread), framing),
      html`<p class="hint">${keyText(answer.weapon.input.spreadPattern, spread)}</p>`,
    ];
  }

  #shotSlider({ shots, shot }: Spread): View {
    const { calculation, project } = this.workspace;
    const field = calculation.field('shot');
    if (shots.length < 2 || field.locked) return nothing;
    const end = (): void => project.endDrag();
    return html`<div class="row shot"><label for="shot">Shot ${shot} of ${shots.length}</label>
      <input id="shot" type="range" min="1" max=${shots.length} .value=${live(String(shot))}
        @input=${(event: Event) => field.set(Number(inputValue(event)))}
        @pointerdown=${() => project.startDrag()} @pointerup=${end} @pointercancel=${end} @change=${end}></div>`;
  }

  #paint(pen: Pen, { weapon, unit }: WeaponsAnswer, spread: Spread): void {
    const [plot, pattern, { palette }] = [this.#plot, weapon.input.spreadPattern, pen];
    const { silhouette, shots, pellets } = spread;
    const shoulders = (silhouette.height - silhouette.headSize) / 2;
    plot.centre(pen, reachOf(spread, pattern));
    plot.draw(pen, `Right of the aim point (${unit})`, `Above it (${unit})`, () => {
      const enemy = { fill: palette.border, stroke: palette.muted };
      this.#rectangle(pen, silhouette.width / 2, -shoulders, shoulders, enemy);
      this.#rectangle(pen, silhouette.headSize / 2, shoulders, shoulders + silhouette.headSize, enemy);
      const radii = shots.map(({ radius }) => radius);
      for (const radius of shots.length > 1 ? [Math.min(...radii), Math.max(...radii)] : [])
        this.#outline(pen, pattern, radius, { stroke: palette.muted, dash: [5, 4] });
      for (let at = 0; at < pellets.length; at += 2)
        pen.circle(plot.toPixel({ x: pellets[at] ?? 0, y: pellets[at + 1] ?? 0 }), 1.8, {
          fill: palette.second,
        });
      this.#outline(pen, pattern, picturedShot(spread).radius, { stroke: palette.accent, width: 2 });
    });
  }

  #rectangle(pen: Pen, halfWidth: number, bottom: number, top: number, ink: Ink): void {
    const corners = [
      { x: -halfWidth, y: bottom },
      { x: halfWidth, y: bottom },
      { x: halfWidth, y: top },
      { x: -halfWidth, y: top },
    ];
    pen.polygon(
      corners.map((corner) => this.#plot.toPixel(corner)),
      ink,
    );
  }

  #outline(pen: Pen, pattern: Pattern, radius: number, ink: Ink): void {
    const plot = this.#plot;
    if (pattern === 'square' || pattern === 'fan') {
      const halfHeight = pattern === 'square' ? radius : FAN_TICK_PIXELS / 2 / plot.scale;
      this.#rectangle(pen, radius, -halfHeight, halfHeight, ink);
    } else pen.circle(plot.toPixel({ x: 0, y: 0 }), radius * plot.scale, ink);
  }
}
