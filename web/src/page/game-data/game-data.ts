import type { EngineKey } from '../../core/engines.js';
import type { Lab } from '../../core/lab.js';
import { withEngine } from '../../project/edits.js';
import { FileFault, ProjectFault } from '../../project/fault.js';
import { emptyProject, newProject, type Project } from '../../project/project.js';
import type { ReadProject } from '../../project/read.js';
import { type Source, sourcedLists } from '../../project/source.js';
import { stateOf, withProject } from '../../project/state.js';
import { formatProblem } from '../../sources/data-file.js';
import { discover, engineOfFiles, type Finding } from '../../sources/discovery.js';
import { SourceDraft } from '../../sources/draft.js';
import { baseName, PROJECT_FILE } from '../../sources/paths.js';
import { rereadSources } from '../../sources/read.js';
import { listInWords } from '../../text/format.js';
import type { CalculatorTabs } from '../calculator-tabs.js';
import type { CurrentProject } from '../current-project.js';
import type { Notices } from '../notices.js';
import type { Connection } from './connection.js';
import { FileCache } from './file-cache.js';
import type { GameFolder } from './game-folder.js';
import { loadLibraries } from './load-libraries.js';
import { MappingDialog, type MappingJob } from './mapping-dialog.js';
import { projectPathIn } from './pickers.js';

/** A new project keeps the enemies and the current fight, since weapons can't be compared without them. */
function startingProject(shown: Project, engine: EngineKey, sources: readonly Source[]): Project {
  const { enemies } =
    sourcedLists(shown.sources).includes('enemies') || shown.enemies.length === 0
      ? newProject(shown.engine)
      : shown;
  const lists = sourcedLists(sources);
  const kept = {
    fight: shown.fight,
    enemies: lists.includes('weapons') && !lists.includes('enemies') ? enemies : [],
  };
  return withEngine(stateOf({ ...emptyProject(shown.engine), ...kept }, ''), engine).project;
}

/** Keeps the current project in sync with the game's files, and lets the user say what those files hold. */
export class GameData {
  #connected?: Connection & { serial: number };

  constructor(
    private readonly lab: Lab,
    private readonly current: CurrentProject,
    private readonly tabs: CalculatorTabs,
    private readonly notices: Notices,
    private readonly dialog: HTMLDialogElement,
  ) {}

  get connection(): Connection | undefined {
    return this.#connected?.serial === this.current.open.serial ? this.#connected : undefined;
  }

  /** The current project has just been read from these files. */
  connect(connection: Connection, { warnings }: Pick<ReadProject, 'warnings'>): void {
    this.#connected = Object.assign(connection, { serial: this.current.open.serial });
    const details = warnings.map(({ message }) => message);
    this.notices.show(
      'sources',
      details.length > 0
        ? { text: 'Some of the game’s data was left out, or had to be assumed.', details }
        : undefined,
    );
  }

  /** The files of the current project, in a folder that a user has just chosen. */
  async connectionTo(picked: GameFolder): Promise<Connection> {
    const [libraries, found] = await Promise.all([loadLibraries(), projectPathIn(picked)]);
    const folder = await picked.around(found ?? '');
    folder.placeFor(this.current.open.state.project.sources, libraries);
    return {
      folder,
      libraries,
      projectPath: baseName(found ?? this.current.autosave.file ?? PROJECT_FILE),
    };
  }

  /** Takes the files' values where none was tuned. It throws a `ProjectFault`. */
  async readAgain(connection: Connection): Promise<void> {
    const { folder, libraries } = connection;
    const { current } = this;
    const contents = await folder.readFor(current.open.state.project.sources, libraries);
    const read = rereadSources(this.lab, current.open.state.project, { contents, libraries });
    current.showReread(read.project);
    this.connect(connection, read);
    this.tabs.announce('The game’s files are read again. Your changes are kept.');
  }

  /** The files of the project's items that have changed on disk since they were read. */
  async changedFiles(): Promise<string[]> {
    const paths = new Set(this.current.open.state.project.sourceItems.map(({ file }) => file));
    return (await this.connection?.folder.changedAmong([...paths])) ?? [];
  }

  /**
   * Makes a new project from files that have no project file. `known` is the mapping from the sheet panel, if there is
   * one. It throws a `ProjectFault`.
   */
  async start(folder: GameFolder, known?: Source): Promise<void> {
    const connection = { folder, libraries: await loadLibraries(), projectPath: PROJECT_FILE };
    const { files, findings, draft } = await this.#search(connection, known);
    const shown = this.current.open.state.project;
    const usual = engineOfFiles(draft.location.files);
    this.#ask({
      files,
      findings,
      drafts: [draft],
      engine: usual && !shown.engine.startsWith(usual) ? usual : shown.engine,
      isNew: true,
      projectFor: (engine, sources) => startingProject(shown, engine, sources),
      finish: (read) => {
        this.current.openUnsaved(read.project);
        this.connect(connection, { warnings: [] });
        this.tabs.announce(`Opened ${listInWords(read.project.sources.map((source) => source.files))}.`);
      },
    });
  }

  /** Changes the sources of the current project. It throws a `ProjectFault`. */
  async edit(connection: Connection): Promise<void> {
    const { open } = this.current;
    const { project } = withEngine(open.state, open.state.project.engine);
    const searched = project.sources.length > 0 ? undefined : await this.#search(connection);
    const files = searched?.files ?? new FileCache(connection.folder, connection.libraries);
    const drafts = project.sources.map((source) => new SourceDraft(source));
    for (const draft of drafts) await files.survey(draft, false);
    this.#ask({
      files,
      findings: searched?.findings ?? discover(await files.sample()).findings,
      drafts: searched ? [searched.draft] : drafts,
      engine: project.engine,
      isNew: false,
      projectFor: () => project,
      finish: (read) => {
        open.commit(withProject(open.state, read.project));
        this.connect(connection, { warnings: [] });
      },
    });
  }

  #ask(job: Omit<MappingJob, 'lab'>): void {
    new MappingDialog(this.dialog, { ...job, lab: this.lab }).open();
  }

  async #search(
    { folder, libraries }: Connection,
    known?: Source,
  ): Promise<{ files: FileCache; findings: Finding[]; draft: SourceDraft }> {
    const files = new FileCache(folder, libraries);
    const { findings, faults } = discover(await files.sample());
    const [best, [path = '']] = [known ?? findings[0], folder.paths];
    if (!best) {
      const problem = folder.isLoose && formatProblem(path);
      throw (
        faults[0] ??
        (problem
          ? new FileFault(path, problem)
          : new ProjectFault([], 'It holds no data file that Hitlab reads.'))
      );
    }
    const draft = new SourceDraft(best);
    await files.survey(draft, true);
    return { files, findings, draft };
  }
}
