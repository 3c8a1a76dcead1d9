import { html, nothing, type TemplateResult } from 'lit';
import { defaultsOf } from '../../../core/row.js';
import type { FlightState, Scene, Vec3 } from '../../../core/types.js';
import { plus, tidy, times, UP } from '../../../core/vector.js';
import { roundStep } from '../../../text/rounding.js';
import { Drawing } from '../../../ui/canvas/drawing.js';
import type { Pen } from '../../../ui/canvas/pen.js';
import type { Workspace } from '../../../ui/element/workspace.js';
import { ObjectEditor } from '../../../ui/form/object-editor.js';
import { iconButton, segmented } from '../../../ui/parts.js';
import type { ProjectileAnswer } from '../answer.js';
import type { Playback } from '../playback.js';
import { cameraRows, type ProjectileValues } from '../values.js';
import { stopText } from '../wording.js';
import { paintRange } from './paint.js';
import { RangeControls } from './range-controls.js';
import { type Framed, frameOf, Viewpoint } from './viewpoint.js';

/** The scene to shoot at, through a side, top or orbiting camera. */
export class RangePicture {
  readonly #drawing: Drawing;
  readonly #editor: ObjectEditor;
  readonly #controls: RangeControls;
  #wantsEditor = false;
  #framed?: Framed;

  constructor(
    private readonly workspace: Workspace<ProjectileValues, ProjectileAnswer>,
    playback: Playback,
  ) {
    this.#drawing = new Drawing(workspace, 'range');
    this.#editor = new ObjectEditor(workspace, () => workspace.calculation.field('objects'));
    this.#controls = new RangeControls(workspace, this.#editor, playback);
  }

  view(answer: ProjectileAnswer, scene: Scene, moment: FlightState | undefined): TemplateResult {
    const { lab, document } = this.workspace;
    const controls = this.#controls;
    const editing = this.#editing;
    const paint = (pen: Pen): void => {
      const values = { ...document.values, up: answer.input.up };
      const viewpoint = new Viewpoint(lab, values, answer.engine, this.#frame(answer, scene), pen);
      controls.viewpoint = viewpoint;
      const selected = editing ? this.#editor.selected : undefined;
      paintRange(pen, { answer, scene, viewpoint, cursor: controls.cursor, moment, selected });
    };
    const picture = this.#drawing.view(paint, {
      title: 'Range',
      summary: `A range with ${scene.objects.length} objects. ${answer.aimed ? stopText(answer.aimed) : 'The target is out of reach.'}`,
      controls: this.#toolbar(answer),
      gestures: editing ? controls.editing(scene) : controls.aiming(answer, scene),
    });
    return html`${picture}${editing ? this.#editorView(answer) : nothing}`;
  }

  /** The editor can't be closed over a box that needs mending. */
  get #editing(): boolean {
    const needsMending = (key: 'objects' | 'ground'): boolean => {
      const { problem, locked } = this.workspace.calculation.field(key);
      return problem !== undefined && !locked;
    };
    return this.#wantsEditor || needsMending('objects') || needsMending('ground');
  }

  /** Holds still under a drag, or the picture would chase the pointer. */
  #frame({ input, engine }: ProjectileAnswer, { objects }: Scene): Framed {
    if (!this.#framed || !this.#drawing.pressed) {
      const points = [input.origin, this.#controls.framedTarget];
      this.#framed = frameOf(points, objects, UP[input.up ?? engine.up], 5 / engine.metresPerUnit);
    }
    return this.#framed;
  }

  #showEditor(wanted: boolean): void {
    this.#wantsEditor = wanted;
    this.workspace.requestUpdate();
  }

  #toolbar({ engine }: ProjectileAnswer): TemplateResult {
    const { document, calculation } = this.workspace;
    const projection = calculation.field('projection');
    const cameras = engine.dimensions === 3 ? (projection.row.choices ?? []) : [];
    const editing = this.#editing;
    return html`${segmented('Camera', cameras, projection.value, (key) => projection.take(key), projection.locked)}
      <span class="icons">${iconButton('Zoom out', '−', () => this.#controls.zoom(-1))}${iconButton('Zoom in', '+', () => this.#controls.zoom(1))}
        ${iconButton('Reset the camera', '⌂', () => document.edit(defaultsOf(cameraRows)))}</span>
      ${document.isLocked('objects') ? nothing : html`<button type="button" aria-pressed=${editing} @click=${() => this.#showEditor(!editing)} aria-label="Edit scene">Edit</button>`}`;
  }

  #editorView({ input, engine }: ProjectileAnswer): TemplateResult {
    const span = roundStep(2 / engine.metresPerUnit);
    const place = (): Vec3 =>
      tidy(plus(input.origin, plus([2 * span, 0, 0], times(span / 2, UP[input.up ?? engine.up]))));
    return html`<div class="editor" @focusin=${() => this.#showEditor(true)}>${this.#editor.objectsView(span, place)}
      <div class="row">${this.workspace.fields('ground')}</div></div>`;
  }
}
