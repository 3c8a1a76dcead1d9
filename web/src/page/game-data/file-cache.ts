import { ProjectFault } from '../../project/fault.js';
import type { Source } from '../../project/source.js';
import { pathsToSearch } from '../../sources/discovery.js';
import type { SourceDraft } from '../../sources/draft.js';
import type { Libraries } from '../../sources/libraries.js';
import type { GameFiles } from '../../sources/records.js';
import type { GameFolder } from './game-folder.js';

/** A search of a whole folder passes over larger files, which are levels and meshes far more often than weapons. */
const LARGEST_SEARCHED_BYTES = 150_000;

/** The files that the mapping dialog has read so far. */
export class FileCache implements GameFiles {
  readonly contents = new Map<string, Uint8Array>();

  constructor(
    private readonly folder: GameFolder,
    readonly libraries: Libraries,
  ) {}

  /** Reads a draft's files, and has it list their fields. With `proposes`, the undecided fields get proposals. */
  async survey(draft: SourceDraft, proposes: boolean): Promise<void> {
    const problem = await this.#load(draft.location);
    draft.survey(this, proposes);
    draft.problem = problem ?? draft.problem;
  }

  /** Gives the reason if the files can't be read. */
  async #load(source: Pick<Source, 'files'>): Promise<string | undefined> {
    try {
      for (const [path, bytes] of await this.folder.readFor([source], this.libraries))
        this.contents.set(path, bytes);
      return undefined;
    } catch (thrown) {
      if (thrown instanceof ProjectFault) return thrown.reason;
      if (thrown instanceof DOMException) return thrown.message;
      throw thrown;
    }
  }

  /** The files that may hold items. */
  async sample(): Promise<GameFiles> {
    const { folder, libraries } = this;
    const paths = pathsToSearch(folder.paths);
    const files = await Promise.all(paths.map((path) => folder.fileAt(path)));
    const small = paths.filter(
      (_, index) => paths.length <= 10 || (files[index]?.size ?? 0) <= LARGEST_SEARCHED_BYTES,
    );
    const read = await Promise.all(small.map((path) => folder.read([path])));
    return { contents: new Map(read.flatMap((contents) => [...contents])), libraries };
  }
}
