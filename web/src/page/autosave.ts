import { projectJson, type Snapshot, viewData } from '../document/snapshot.js';
import { projectFrom } from '../project/check.js';
import type { ProjectData } from '../project/data.js';
import { caught, ProjectFault } from '../project/fault.js';
import { emptyProject, LISTS, type Project } from '../project/project.js';
import { withoutTuning } from '../project/source-values.js';
import type { SavedProject, SavedProjects } from './saved-projects.js';

export interface Origin {
  /** That of a saved project, or of the history entry that the project comes from. */
  id?: string | undefined;
  saved?: SavedProject | undefined;
  file?: string;
  /** Whether it counts as unsaved from the start, as a project that was just made from a game's files does. */
  isUnsaved?: boolean;
}

function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}

/**
 * Keeps one project in the browser while it is worked on. A link or a new project is only stored once it is edited,
 * and work that another browser tab has stored is never overwritten.
 */
export class Autosave {
  id: string;
  file: string | undefined;
  /** Whether storage refused the latest attempt. */
  hasFailed = false;
  /**
   * These three hold the project as JSON: as it was opened or saved to a file, as this tab stored it, and as it was
   * last shown.
   */
  #baseline: string;
  #stored: string;
  #seen: string;
  readonly #opened: Project;
  #earlier?: Project;

  constructor(
    private readonly store: SavedProjects,
    project: Project,
    { id = newId(), saved, file = saved?.file, isUnsaved }: Origin,
  ) {
    this.id = id;
    this.file = file;
    this.#opened = project;
    this.#stored = this.#seen = projectJson(project);
    this.#baseline = saved ? JSON.stringify(saved.baseline ?? saved.project) : this.#stored;
    if (isUnsaved) this.#baseline = projectJson(emptyProject(project.engine));
    if (this.#baseline === this.#stored) this.#earlier = project;
  }

  /** The project as it was opened or last saved to a file. */
  get baseline(): ProjectData {
    return JSON.parse(this.#baseline);
  }

  /** The same, to compare with. One that was made from a game's files and never saved is compared with those files. */
  get earlier(): Project {
    this.#earlier ??= this.#storedBaseline() ?? withoutTuning(this.#opened);
    return this.#earlier;
  }

  /** Whether the project differs from its file, or from how it was opened. */
  get hasUnsavedChanges(): boolean {
    return this.#seen !== this.#baseline;
  }

  /** Whether storage holds a version that this tab has neither opened nor written. */
  get isOvertaken(): boolean {
    const saved = this.store.read(this.id);
    return saved !== undefined && JSON.stringify(saved.project) !== this.#stored;
  }

  /**
   * A move Back or Forward is not stored. Otherwise, leaving the site with Back would rewind the stored project to its
   * start.
   */
  navigatedTo(project: Project): void {
    this.#seen = projectJson(project);
  }

  /** Stores an edit, or a change of view of what is already stored. */
  update(snapshot: Snapshot): void {
    const json = projectJson(snapshot.state.project);
    const isStored = (): boolean => JSON.stringify(this.store.read(this.id)?.project) === json;
    if (json !== this.#seen || isStored()) this.write(snapshot);
  }

  savedToFile(name: string, project: Project): void {
    this.file = name;
    this.#baseline = projectJson(project);
    this.#earlier = project;
  }

  /** If another browser tab has stored a different version, this one continues in a copy. */
  write(snapshot: Snapshot): void {
    const json = projectJson(snapshot.state.project);
    if (this.isOvertaken) this.id = newId();
    this.#seen = json;
    this.hasFailed = !this.store.write(this.id, {
      savedAt: Date.now(),
      project: JSON.parse(json),
      view: viewData(snapshot),
      file: this.file,
      baseline: this.hasUnsavedChanges ? JSON.parse(this.#baseline) : undefined,
    });
    this.#stored = json;
  }

  #storedBaseline(): Project | undefined {
    const stored = caught(() => projectFrom(this.baseline));
    if (stored instanceof ProjectFault) return undefined;
    const isPlaceholder = this.#opened.sources.length > 0 && LISTS.every((list) => stored[list].length === 0);
    return isPlaceholder ? undefined : stored;
  }
}
