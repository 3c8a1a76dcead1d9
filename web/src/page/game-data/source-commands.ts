import type { Lab } from '../../core/lab.js';
import { lackNotices } from '../../sources/notices.js';
import { listInWords } from '../../text/format.js';
import type { Action } from '../../ui/menu.js';
import type { CalculatorTabs } from '../calculator-tabs.js';
import type { CurrentProject } from '../current-project.js';
import { reportingFaults } from '../file-faults.js';
import type { Notices } from '../notices.js';
import type { Connection } from './connection.js';
import type { GameData } from './game-data.js';
import { pickFiles, pickFolder } from './pickers.js';
import { saveSources } from './save-sources.js';

const NOT_READ = 'The game’s files were not read, and the open project is unchanged.';
const NOT_SAVED = 'The changes were not all saved.';
const MOST_LISTED_FAULTS = 5;

type Work = (connection: Connection) => Promise<void>;

/**
 * What a user can do with the files of the current project. Each asks for the files first if the page hasn't got them.
 */
export class SourceCommands {
  #serial = -1;

  constructor(
    private readonly lab: Lab,
    private readonly current: CurrentProject,
    private readonly tabs: CalculatorTabs,
    private readonly notices: Notices,
    private readonly gameData: GameData,
    private readonly saveDialog: HTMLDialogElement,
  ) {
    this.#warnIfDetached();
    current.open.subscribe(() => this.#warnIfDetached());
    addEventListener('focus', () => void this.#tellIfChanged());
  }

  save(): Promise<void> {
    const { lab, current, tabs, gameData, saveDialog } = this;
    if (saveDialog.open || !tabs.mayExport('The file') || !tabs.isFreeOfContradictions())
      return Promise.resolve();
    return this.#withFiles(
      `To save, Hitlab needs ${this.#fileNames} again.`,
      NOT_SAVED,
      async (connection) => {
        const outcome = await saveSources(lab, current, connection, saveDialog);
        if (!outcome) return;
        gameData.connect(connection, { warnings: [] });
        tabs.announce(outcome + tabs.leftOut('file'));
      },
    );
  }

  edit(): Promise<void> {
    const hasSources = this.current.open.state.project.sources.length > 0;
    const text = hasSources
      ? `Hitlab needs ${this.#fileNames} again.`
      : 'Choose the game’s files to add to this project. The project file belongs in their folder, or in one above it.';
    return this.#withFiles(text, NOT_READ, (connection) => this.gameData.edit(connection));
  }

  get #fileNames(): string {
    return listInWords([...new Set(this.current.open.state.project.sources.map(({ files }) => files))]);
  }

  #pickers(failure: string, work: Work): Action[] {
    const action = (label: string, pick: typeof pickFolder): Action => ({
      label,
      run: () =>
        void reportingFaults(this.notices, failure, async () =>
          work(await this.gameData.connectionTo(await pick())),
        ),
    });
    return [action('Open the folder…', pickFolder), action('Choose the files…', pickFiles)];
  }

  async #withFiles(text: string, failure: string, work: Work): Promise<void> {
    const { connection } = this.gameData;
    if (connection) await reportingFaults(this.notices, failure, () => work(connection));
    else this.notices.show('file', { text, actions: this.#pickers(failure, work) });
  }

  /** Warns that a link or a stored project holds the values as they were read, which may be out of date. */
  #warnIfDetached(): void {
    const { serial, state } = this.current.open;
    if (serial === this.#serial) return;
    this.#serial = serial;
    const { sources, sourceItems } = state.project;
    const faults = sourceItems.flatMap(({ name, problem }) =>
      problem ? `“${name}” is left out. ${problem}` : [],
    );
    const notice = {
      text: `These numbers are from ${this.#fileNames} as it was last read, with any changes made here.`,
      details: [
        ...faults.slice(0, MOST_LISTED_FAULTS),
        ...lackNotices(sourceItems).map(({ message }) => message),
      ],
      actions: this.#pickers(NOT_READ, (connection) => this.gameData.readAgain(connection)),
    };
    this.notices.show('sources', sources.length > 0 ? notice : undefined);
  }

  async #tellIfChanged(): Promise<void> {
    const changed = await this.gameData.changedFiles().catch(() => []);
    if (changed.length === 0) return;
    const run = (): void =>
      void this.#withFiles('', NOT_READ, async (connection) => {
        await connection.folder.listAgain();
        await this.gameData.readAgain(connection);
      });
    this.notices.show('sources', {
      text: `${listInWords(changed)} ${changed.length > 1 ? 'have' : 'has'} changed on disk, so these numbers may be out of date.`,
      actions: [{ label: 'Read again', run }],
    });
  }
}
