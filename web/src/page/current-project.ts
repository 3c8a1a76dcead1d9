import { CALCULATORS } from '../calculators/registry.js';
import type { PageLab } from '../core/lab.js';
import { readLink, writeLink } from '../document/link.js';
import { projectJson, type Snapshot, snapshotFrom } from '../document/snapshot.js';
import { GRID } from '../document/tool-sections.js';
import { faultText } from '../project/check.js';
import { dataOf } from '../project/data.js';
import { caught, ProjectFault } from '../project/fault.js';
import { OpenProject } from '../project/open-project.js';
import { type ListKey, newProject, type Project } from '../project/project.js';
import { withoutTuning } from '../project/source-values.js';
import { stateOf, withProject } from '../project/state.js';
import { writeProject } from '../project/write.js';
import { Autosave, type Origin } from './autosave.js';
import { FragmentHistory, type HistoryEntry } from './fragment-history.js';
import { linkNotice } from './link-notice.js';
import type { Notices } from './notices.js';
import { isKeyOf, SavedProjects } from './saved-projects.js';
import { type PageStarter, readStarterLink, STARTERS } from './starters.js';

const NOT_KEPT =
  'The browser’s storage is full or blocked, so your changes are not kept there. Save them to a file, or remove some recent projects.';

/** Which project the page shows. It keeps the address bar and the browser's storage in step with it. */
export class CurrentProject {
  readonly open = new OpenProject(stateOf(newProject(), CALCULATORS[0].name));
  readonly store = new SavedProjects();
  autosave = new Autosave(this.store, this.open.state.project, {});
  /** Whether the row of starters is shown. */
  offersStarters = false;
  /** Called when the project may have been saved, or have become unsaved. */
  readonly onStatus = new Set<() => void>();
  readonly #history = new FragmentHistory(
    () => this.#settle(),
    () => this.#navigate(false),
  );

  constructor(
    private readonly lab: PageLab,
    private readonly notices: Notices,
    private readonly linkNotices: Notices,
  ) {
    this.#navigate(true);
    this.open.subscribe((cause) => {
      if (cause !== 'user' && cause !== 'navigation') return;
      if (cause === 'user') linkNotices.show('link');
      this.#history.changed();
    });
    addEventListener('storage', ({ key }) => isKeyOf(this.autosave.id, key) && this.#warnIfOvertaken());
    addEventListener('beforeunload', (event) => {
      if (this.autosave.hasFailed && this.autosave.hasUnsavedChanges) event.preventDefault();
    });
  }

  get snapshot(): Snapshot {
    return { state: this.open.state, sections: this.open.sections };
  }

  startNew(): void {
    const { project, tab } = this.open.state;
    this.#startWith({ state: stateOf(newProject(project.engine), tab), sections: [] });
    this.store.lastId = undefined;
  }

  /** A starter that is only looked at doesn't replace the project that the next visit opens. */
  start(starter: PageStarter): void {
    this.#startWith(starter.snapshot(this.lab, this.open.state.project.engine));
  }

  openSaved(id: string): void {
    const found = this.#read(id);
    if (!found) return;
    this.offersStarters = false;
    this.#switchTo(found.snapshot, found);
    this.store.lastId = id;
  }

  openFile(project: Project, file: string): void {
    // A file that is opened again unchanged doesn't need a second place among the recent projects.
    const twin = this.store
      .list()
      .find(
        (saved) =>
          saved.file === file && !saved.baseline && JSON.stringify(saved.project) === projectJson(project),
      );
    this.#openAndKeep(project, { id: twin?.id, file });
  }

  /** Shows a project that was just made from a game's files. */
  openUnsaved(project: Project): void {
    this.#openAndKeep(project, { isUnsaved: true });
  }

  /** Shows the project with what its sources hold now. That is no change to save. */
  showReread(project: Project): void {
    const { open, autosave } = this;
    const wasSaved = writeProject(autosave.baseline) === writeProject(dataOf(open.state.project));
    open.commit(withProject(open.state, project));
    if (wasSaved && autosave.file) this.savedToFile(autosave.file, withoutTuning(project));
  }

  savedToFile(name: string, project: Project): void {
    this.autosave.savedToFile(name, project);
    this.#write();
  }

  #startWith(snapshot: Snapshot): void {
    this.offersStarters = true;
    this.#switchTo(snapshot, {});
  }

  /**
   * Opens a project and stores it. The current tab stays if the project has items for it. In a project with sources,
   * only their items count.
   */
  #openAndKeep(project: Project, origin: Origin): void {
    const isFilled = (list: ListKey): boolean =>
      project.sources.length > 0
        ? project.sources.some(({ as }) => (as === 'enemies' ? 'weapons' : as) === list)
        : project[list].length > 0;
    const filled = CALCULATORS.filter(({ binding }) => isFilled(binding.list)).map(({ name }) => name);
    const tab = filled.find((name) => name === this.open.state.tab) ?? filled[0] ?? this.open.state.tab;
    const kept = this.open.sections.filter((id) => !STARTERS.some(({ marker }) => marker === id));
    // A game's arsenal is a table already, so it opens as one.
    const grid = project.sources.some(({ as }) => as === 'weapons') ? [`weapons.${GRID}`] : [];
    this.offersStarters = false;
    this.#switchTo({ state: stateOf(project, tab), sections: [...new Set([...kept, ...grid])] }, origin);
    this.#write();
  }

  #notifyStatus(): void {
    for (const listener of this.onStatus) listener();
  }

  #write(): void {
    this.#withAutosave((autosave) => autosave.write(this.snapshot));
    this.#history.label({ project: this.autosave.id });
  }

  #withAutosave(work: (autosave: Autosave) => void): void {
    const { autosave, notices } = this;
    const { id, hasFailed } = autosave;
    work(autosave);
    if (autosave.id !== id)
      notices.show('tabs', {
        text: 'Your changes here are kept as a copy. Both versions are in File, under Recent projects.',
      });
    if (autosave.hasFailed !== hasFailed)
      notices.show('storage', autosave.hasFailed ? { text: NOT_KEPT } : undefined);
    this.#notifyStatus();
  }

  /** Saves the project, and gives the history entry that leads back to it. */
  #settle(): HistoryEntry {
    this.#withAutosave((autosave) => autosave.update(this.snapshot));
    return { project: this.autosave.id, fragment: writeLink(this.snapshot) };
  }

  #switchTo(snapshot: Snapshot, origin: Origin): void {
    this.linkNotices.show('link');
    this.#show(snapshot, origin);
    this.#history.push();
  }

  #show({ state, sections }: Snapshot, origin: Origin): void {
    this.autosave = new Autosave(this.store, state.project, origin);
    this.open.replace(state);
    this.open.showSections(sections, 'outside');
    for (const topic of ['file', 'storage']) this.notices.show(topic);
    this.#warnIfOvertaken();
    this.#notifyStatus();
  }

  #warnIfOvertaken(): void {
    const { id, isOvertaken } = this.autosave;
    const text =
      'This browser holds another version of this project, as it was last edited. Changes that you make here will be kept as a copy.';
    this.notices.show(
      'tabs',
      isOvertaken
        ? { text, actions: [{ label: 'Open that version', run: () => this.openSaved(id) }] }
        : undefined,
    );
  }

  /** An entry that can't be read is left in storage, since a newer Hitlab may have written it. */
  #read(id: string | undefined): (Origin & { snapshot: Snapshot }) | undefined {
    const saved = id === undefined ? undefined : this.store.read(id);
    if (!saved) return undefined;
    const snapshot = caught(() => snapshotFrom(saved, CALCULATORS));
    if (!(snapshot instanceof ProjectFault)) return { id, saved, snapshot };
    const text = 'A project in the browser’s storage could not be opened. It has been left as it is.';
    this.notices.show('damaged', { text, details: [faultText(snapshot, saved.project)] });
    return undefined;
  }

  /** Shows what the address says: a link's project, or for the bare address the one that was worked on last. */
  #navigate(isFirst: boolean): void {
    const entry = this.#history.entry(isFirst);
    const link = entry.fragment
      ? (readStarterLink(this.lab, entry.fragment) ?? readLink(this.lab, entry.fragment, CALCULATORS))
      : undefined;
    this.linkNotices.show('link', link && linkNotice(link, 'Your own project is shown instead.'));
    if (link?.ok && entry.project === this.autosave.id) {
      this.#step(link.value);
    } else if (link?.ok) {
      this.#show(link.value, {
        id: entry.project,
        saved: entry.project ? this.store.read(entry.project) : undefined,
      });
    } else if (isFirst || !link) {
      const found = this.#read(entry.project) ?? this.#read(this.store.lastId);
      if (isFirst) this.offersStarters = !found;
      if (found) this.#show(found.snapshot, found);
    }
    // An address without a fragment keeps its link in the history state. Back can then return to it, and a bookmark of
    // it has no fragment.
    const fragment = entry.fragment ? undefined : writeLink(this.snapshot);
    this.#history.label({ project: this.autosave.id, fragment });
  }

  /** Back or Forward within one project is a step to undo. */
  #step({ state, sections }: Snapshot): void {
    const present = this.open.state;
    const isSame = projectJson(state.project) === projectJson(present.project);
    this.open.commit(
      isSame ? { ...present, tab: state.tab, chosen: state.chosen, views: state.views } : state,
      'outside',
    );
    this.open.showSections(sections, 'outside');
    this.autosave.navigatedTo(state.project);
    this.#notifyStatus();
  }
}
