import type { Lab } from '../core/lab.js';
import type { Source } from '../project/source.js';
import { withoutTuning } from '../project/source-values.js';
import { baseName, PROJECT_FILE } from '../sources/paths.js';
import { listInWords } from '../text/format.js';
import { quote } from '../text/parsed.js';
import type { CalculatorTabs } from './calculator-tabs.js';
import type { CurrentProject } from './current-project.js';
import { reportingFaults } from './file-faults.js';
import type { GameData } from './game-data/game-data.js';
import { GameFolder } from './game-data/game-folder.js';
import { fileAccess, PICKER_ID, pickFiles, pickFolder, projectPathIn } from './game-data/pickers.js';
import type { Notices } from './notices.js';
import { projectFileIn, projectOf, sourceFilesIn } from './project-in-folder.js';
import { projectText } from './project-text.js';

const FILE_TYPE = { description: 'Hitlab project', extensions: ['.json'], id: PICKER_ID };

const notOpened = (what: string): string => `${what} was not opened, and the open project is unchanged.`;

/** The file behind the current project, with its text as it was read or written. */
interface OnDisk {
  serial: number;
  handle: FileSystemFileHandle | null;
  text: string;
}

/** Opens and saves project files: in place where the browser allows it, and otherwise by upload and download. */
export class ProjectFiles {
  #onDisk?: OnDisk;

  constructor(
    private readonly lab: Lab,
    private readonly current: CurrentProject,
    private readonly tabs: CalculatorTabs,
    private readonly notices: Notices,
    private readonly gameData: GameData,
  ) {}

  /** Opens the project among the files. If there is none, it asks what they hold, and makes one. */
  async open(pick: () => Promise<GameFolder>, known?: Source): Promise<void> {
    let picked: GameFolder | undefined;
    await reportingFaults(this.notices, notOpened('It'), async () => {
      picked = await pick();
    });
    const folder = picked;
    if (!folder) return;
    const [only, other] = folder.paths;
    const what =
      folder.isLoose && only && !other
        ? quote(only, 80)
        : folder.isLoose
          ? 'That set of files'
          : 'The folder';
    await reportingFaults(this.notices, notOpened(what), async () => {
      const path = await projectPathIn(folder);
      if (path === undefined) await this.gameData.start(folder, known);
      else await this.#openProject(await folder.around(path), baseName(path));
    });
  }

  /** Writes the project file alone. */
  save(how: 'in place' | 'as' | 'over changes' = 'in place'): Promise<void> {
    return reportingFaults(this.notices, 'The file was not saved.', async () => {
      const { current, tabs } = this;
      if (!tabs.mayExport('The file') || !tabs.isFreeOfContradictions()) return;
      const { serial, state } = current.open;
      const onDisk = this.#onDisk?.serial === serial ? this.#onDisk : undefined;
      if (how === 'in place' && onDisk && (await this.#askIfChanged(onDisk))) return;

      const text = projectText(state.project, onDisk?.text);
      const fileName = current.autosave.file ?? PROJECT_FILE;
      const blob = new Blob([text], { type: 'application/json' });
      const handle = await (await fileAccess()).fileSave(
        blob,
        { ...FILE_TYPE, fileName },
        how === 'as' ? null : onDisk?.handle,
      );
      if (serial !== current.open.serial) return;
      this.#onDisk = { serial, handle, text };
      current.savedToFile(handle?.name ?? fileName, withoutTuning(state.project));
      const ofSources =
        state.project.sources.length > 0
          ? ' The values of the game’s files are not in it. Save writes those.'
          : '';
      tabs.announce(
        `${handle ? `Saved to ${handle.name}` : `Downloaded ${fileName}`}.${ofSources}${tabs.leftOut('file')}`,
      );
    });
  }

  async #openProject(folder: GameFolder, name: string): Promise<void> {
    const file = await projectFileIn(folder, name);
    const bytes = await file.arrayBuffer();
    const { absent, contents, libraries } = await sourceFilesIn(folder, bytes);
    if (folder.isLoose && absent.length > 0) return this.#askForSources(folder, name, absent);
    const read = projectOf(this.lab, bytes, { contents, libraries });

    const text = await file.text();
    this.current.openFile(read.project, name);
    this.#onDisk = { serial: this.current.open.serial, handle: folder.handleAt(name) ?? null, text };
    if (read.project.sources.length > 0)
      this.gameData.connect({ folder, libraries, projectPath: name, projectText: text }, read);
    this.tabs.announce(`Opened ${name}.`);
  }

  /** A browser gives the page only the files that were chosen, and not those beside them. */
  #askForSources(folder: GameFolder, name: string, absent: readonly Source[]): void {
    const withMore = async (): Promise<GameFolder> => {
      folder.add(await pickFiles());
      return folder;
    };
    this.notices.show('file', {
      text: `${quote(name, 80)} reads ${listInWords(absent.map(({ files }) => files))}, so it can’t be opened by itself.`,
      actions: [
        { label: 'Open its folder…', run: () => void this.open(pickFolder) },
        { label: 'Choose those files…', run: () => void this.open(withMore) },
      ],
    });
  }

  /** A teammate's change may have been pulled since the file was read. Returns whether a question is now open. */
  async #askIfChanged({ handle, text }: OnDisk): Promise<boolean> {
    const file = await handle?.getFile().catch(() => undefined);
    if (!handle || !file || (await file.text()) === text) return false;
    this.notices.show('file', {
      text: `${quote(file.name, 80)} has changed on disk since it was opened, so nothing was saved. Your version is among the recent projects.`,
      actions: [
        {
          label: 'Open the changed file',
          run: () => void this.open(async () => GameFolder.ofFiles([handle])),
        },
        { label: 'Overwrite it', run: () => void this.save('over changes') },
      ],
    });
    return true;
  }
}
