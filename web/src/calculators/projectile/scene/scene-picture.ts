import { html, nothing, type TemplateResult } from 'lit';
import { defaultsOf } from '../../../core/row.js';
import type { Scene } from '../../../core/types.js';
import { UP } from '../../../core/vector.js';
import { Drawing } from '../../../ui/canvas/drawing.js';
import type { Pen } from '../../../ui/canvas/pen.js';
import type { Workspace } from '../../../ui/element/workspace.js';
import { segmented } from '../../../ui/parts.js';
import type { ProjectileAnswer } from '../answer.js';
import type { Moment, Playback } from '../playback.js';
import { cameraRows, type ProjectileValues } from '../values.js';
import { stopText } from '../wording.js';
import { AimControls } from './aim-controls.js';
import { CameraControls } from './camera-controls.js';
import { paintShot } from './paint.js';
import { SceneControls } from './scene-controls.js';
import { solidsOf } from './solids.js';
import { type Framed, frameOf, Viewpoint } from './viewpoint.js';

/** The scene to shoot at, through a side, top or orbiting camera. */
export class ScenePicture {
  readonly #drawing: Drawing;
  readonly #camera: CameraControls;
  readonly #controls: AimControls;
  readonly #editor: SceneControls;
  #wantsEditor = false;
  #framed?: Framed;

  constructor(
    private readonly workspace: Workspace<ProjectileValues, ProjectileAnswer>,
    playback: Playback,
  ) {
    this.#drawing = new Drawing(workspace, 'scene');
    this.#camera = new CameraControls(workspace);
    this.#controls = new AimControls(workspace, this.#camera, playback);
    this.#editor = new SceneControls(workspace, this.#camera);
  }

  view(answer: ProjectileAnswer, scene: Scene, moment: Moment | undefined): TemplateResult {
    const { lab, document } = this.workspace;
    const [controls, editor, editing] = [this.#controls, this.#editor, this.#editing];
    const paint = (pen: Pen): void => {
      const values = { ...document.values, up: answer.input.up };
      const viewpoint = new Viewpoint(lab, values, answer.engine, this.#frame(answer, scene), pen);
      this.#camera.viewpoint = viewpoint;
      const selected = editing ? editor.selected : undefined;
      paintShot(pen, { answer, scene, viewpoint, cursor: controls.cursor, moment, selected });
      if (editing) for (const { pixel } of editor.handles()) pen.handle(pixel);
    };
    const picture = this.#drawing.view(paint, {
      title: 'Scene',
      summary: `A scene with ${scene.objects.length} objects. ${answer.aimed ? stopText(answer.aimed) : 'The target is out of reach.'}`,
      controls: this.#toolbar(answer),
      gestures: editing ? editor.gestures(answer, scene) : controls.aiming(answer, scene),
    });
    const form = editing
      ? html`<div class="editor" @focusin=${() => this.#showEditor(true)}>${editor.view(answer)}</div>`
      : nothing;
    return html`${picture}${form}`;
  }

  /** The editor stays open while one of its fields is invalid. */
  get #editing(): boolean {
    const isInvalid = (key: 'objects' | 'ground' | 'dummies'): boolean => {
      const { problem, locked, hidden } = this.workspace.calculation.field(key);
      return problem !== undefined && !locked && !hidden;
    };
    return this.#wantsEditor || (['objects', 'ground', 'dummies'] as const).some(isInvalid);
  }

  /**
   * The camera's frame is frozen under the pointer, and only grows after a click. Otherwise the picture would jump at
   * each aim.
   */
  #frame({ input, engine, aimed, dummies }: ProjectileAnswer, { objects }: Scene): Framed {
    const old = this.#framed;
    if (old && (this.#drawing.pressed || this.workspace.document.previewing)) return old;
    const flown = aimed?.aftermath?.bouncing?.points ?? aimed?.chosen.path ?? [];
    const kept = old && this.#controls.cursor ? [old.low, old.high] : [input.target];
    const points = [input.origin, ...kept, ...flown.map(({ position }) => position)];
    this.#framed = frameOf(points, solidsOf(objects, dummies, UP[input.up ?? engine.up]));
    return this.#framed;
  }

  #showEditor(wanted: boolean): void {
    this.#wantsEditor = wanted;
    this.workspace.requestUpdate();
  }

  #toolbar({ engine }: ProjectileAnswer): TemplateResult {
    const { document, calculation } = this.workspace;
    const [projection, onHit] = [calculation.field('projection'), calculation.field('onHit')];
    const cameras = engine.dimensions === 3 ? (projection.row.choices ?? []) : [];
    const editing = this.#editing;
    const reset = (): void => {
      this.#framed = undefined;
      document.edit(defaultsOf(cameraRows));
    };
    return html`${segmented('On a hit', onHit.row.choices ?? [], onHit.value, (key) => onHit.take(key), onHit.locked)}
      ${segmented('Camera', cameras, projection.value, (key) => projection.take(key), projection.locked)}
      ${this.#camera.zoom.buttons(reset)}
      ${document.isLocked('objects') ? nothing : html`<button type="button" aria-pressed=${editing} @click=${() => this.#showEditor(!editing)} aria-label="Edit scene">Edit</button>`}`;
  }
}
