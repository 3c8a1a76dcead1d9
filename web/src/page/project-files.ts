import type { Lab } from '../core/lab.js';
import { dataOf } from '../project/data.js';
import { withNamedItems } from '../project/names.js';
import { LARGEST_PROJECT_BYTES, openProjectFile, TOO_LARGE } from '../project/read.js';
import { writeProject } from '../project/write.js';
import { quote } from '../text/parsed.js';
import type { CurrentProject } from './current-project.js';
import type { Notices } from './notices.js';
import type { TabsOnShow } from './tabs-on-show.js';

const USUAL_NAME = 'hitlab.json';
const FILE_TYPE = { description: 'Hitlab project', extensions: ['.json'], id: 'hitlab-project' };

/** It is loaded late, because it probes the top window, which an element must leave alone. */
const fileAccess = (): Promise<typeof import('browser-fs-access')> => import('browser-fs-access');

/** The file behind the project on show, with its text as it was read or written. */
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
    private readonly tabs: TabsOnShow,
    private readonly notices: Notices,
  ) {}

  choose(): Promise<void> {
    return this.#reporting('opened', async () => {
      const file = await (await fileAccess()).fileOpen(FILE_TYPE);
      await this.#open(file, file.handle);
    });
  }

  /** The browser empties a drop's data when its event ends, so both of these are asked for at once. */
  drop(
    item: DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemHandle | null> },
  ): Promise<void> {
    const [file, request] = [item.getAsFile(), item.getAsFileSystemHandle?.()];
    return this.#reporting('opened', async () => {
      const handle = await request?.catch(() => null);
      if (file)
        await this.#open(file, handle?.kind === 'file' ? (handle as FileSystemFileHandle) : undefined);
    });
  }

  save(how: 'in place' | 'as' | 'over changes' = 'in place'): Promise<void> {
    return this.#reporting('saved', async () => {
      const { current, tabs } = this;
      if (!tabs.mayTake('The file') || !tabs.isFreeOfContradictions()) return;
      const { serial, state } = current.open;
      const onDisk = this.#onDisk?.serial === serial ? this.#onDisk : undefined;
      if (how === 'in place' && onDisk && (await this.#askIfChanged(onDisk))) return;

      // A file that has Windows line ends keeps them, or every line would show in the diff.
      const text = writeProject(dataOf(withNamedItems(state.project))).replaceAll(
        '\n',
        onDisk?.text.includes('\r\n') ? '\r\n' : '\n',
      );
      const fileName = current.autosave.file ?? USUAL_NAME;
      const blob = new Blob([text], { type: 'application/json' });
      const handle = await (await fileAccess()).fileSave(
        blob,
        { ...FILE_TYPE, fileName },
        how === 'as' ? null : onDisk?.handle,
      );
      if (serial !== current.open.serial) return;
      this.#onDisk = { serial, handle, text };
      current.savedToFile(handle?.name ?? fileName, state.project);
      tabs.announce(
        `${handle ? `Saved to ${handle.name}` : `Downloaded ${fileName}`}.${tabs.leftOut('file')}`,
      );
    });
  }

  async #open(file: File, handle: FileSystemFileHandle | null = null): Promise<void> {
    const read =
      file.size > LARGEST_PROJECT_BYTES ? undefined : openProjectFile(this.lab, await file.arrayBuffer());
    if (!read?.ok) {
      const text = `${quote(file.name, 80)} was not opened, and the project on show is unchanged.`;
      this.notices.show('file', { text, details: [read?.error.message ?? TOO_LARGE] });
      return;
    }
    const text = await file.text();
    this.current.openFile(read.project, file.name);
    this.#onDisk = { serial: this.current.open.serial, handle, text };
    this.tabs.announce(`Opened ${file.name}.`);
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
          run: () => void this.#reporting('opened', async () => this.#open(await handle.getFile(), handle)),
        },
        { label: 'Overwrite it', run: () => void this.save('over changes') },
      ],
    });
    return true;
  }

  async #reporting(what: 'opened' | 'saved', work: () => Promise<void>): Promise<void> {
    this.notices.show('file');
    try {
      await work();
    } catch (thrown) {
      if (!(thrown instanceof DOMException)) throw thrown;
      // Closing the browser's dialog is no fault.
      if (thrown.name !== 'AbortError')
        this.notices.show('file', { text: `The file was not ${what}.`, details: [thrown.message] });
    }
  }
}
