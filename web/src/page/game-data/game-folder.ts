import { zipSync } from 'fflate';
import { ProjectFault } from '../../project/fault.js';
import type { Source } from '../../project/source.js';
import { LARGEST_FILE_BYTES } from '../../sources/data-file.js';
import type { Libraries } from '../../sources/libraries.js';
import { baseName, folderOf, MOST_LISTED_FILES, matchingPaths, SKIPPED } from '../../sources/paths.js';
import { amountProblem } from '../../sources/records.js';
import { download } from '../../ui/download.js';

/** A handle can be read again and written in place. An uploaded file can be read only as it was. */
export type Entry = File | FileSystemFileHandle;

type Directory = FileSystemDirectoryHandle & {
  values(): AsyncIterable<FileSystemFileHandle | Directory>;
  requestPermission?(options: { mode: string }): Promise<string>;
};

async function listInto(entries: Map<string, Entry>, directory: Directory, prefix: string): Promise<void> {
  for await (const handle of directory.values()) {
    const path = prefix + handle.name;
    if (handle.kind === 'file') entries.set(path, handle);
    else if (!SKIPPED.test(`${path}/`)) await listInto(entries, handle, `${path}/`);
    if (entries.size > MOST_LISTED_FILES)
      throw new DOMException(
        `A folder can hold at most ${MOST_LISTED_FILES} files. Open one of its subfolders.`,
      );
  }
}

/** The files that a user has let the page see, by their paths from the project's folder. */
export class GameFolder {
  /** Each file as it was last read or written, and the time at which the disk says that it last changed. */
  readonly #known = new Map<string, { bytes: Uint8Array; modified: number | undefined }>();

  private constructor(
    private readonly entries: Map<string, Entry>,
    /** Files that were chosen one by one come without their folders. */
    readonly isLoose: boolean,
    private readonly root?: Directory,
  ) {}

  static ofFiles(files: readonly Entry[]): GameFolder {
    return new GameFolder(new Map(files.map((file) => [file.name, file])), true);
  }

  static ofUpload(files: readonly File[]): GameFolder {
    const entries = files.map((file): [string, Entry] => [
      file.webkitRelativePath.replace(/^[^/]*\//, ''),
      file,
    ]);
    return new GameFolder(new Map(entries.filter(([path]) => !SKIPPED.test(path))), false);
  }

  static async ofDirectory(root: FileSystemDirectoryHandle): Promise<GameFolder> {
    const folder = new GameFolder(new Map(), false, root as Directory);
    await folder.listAgain();
    return folder;
  }

  get paths(): string[] {
    return [...this.entries.keys()];
  }

  async listAgain(): Promise<void> {
    if (!this.root) return;
    this.entries.clear();
    await listInto(this.entries, this.root, '');
  }

  /** The folder that holds this file. */
  async around(path: string): Promise<GameFolder> {
    const prefix = folderOf(path);
    if (prefix === '') return this;
    let { root } = this;
    for (const name of prefix.split('/').slice(0, -1))
      root = (await root?.getDirectoryHandle(name)) as Directory | undefined;
    const inside = [...this.entries].flatMap(([each, entry]): [string, Entry][] =>
      each.startsWith(prefix) ? [[each.slice(prefix.length), entry]] : [],
    );
    return new GameFolder(new Map(inside), false, root);
  }

  /** Takes in further files. */
  add(other: GameFolder): void {
    for (const [path, entry] of other.entries) {
      this.entries.set(path, entry);
      this.#known.delete(path);
    }
  }

  /** Gives each loose file the folder of the source whose pattern its name fits. */
  placeFor(sources: readonly Source[], libraries: Libraries): void {
    for (const { files } of this.isLoose ? sources : []) {
      const folder = folderOf(files)
        .replace(/^\.\/|\*\*\//g, '')
        .replace(/[*?]/g, '_');
      for (const name of matchingPaths(
        baseName(files),
        this.paths.filter((path) => !path.includes('/')),
        libraries,
      )) {
        const entry = this.entries.get(name) as Entry;
        this.entries.delete(name);
        this.entries.set(folder + name, entry);
      }
    }
  }

  handleAt(path: string): FileSystemFileHandle | undefined {
    const entry = this.entries.get(path);
    return entry instanceof File ? undefined : entry;
  }

  /** It gives undefined if it is not there or has been deleted since. */
  async fileAt(path: string): Promise<File | undefined> {
    const entry = this.entries.get(path);
    if (entry instanceof File || !entry) return entry;
    return entry
      .getFile()
      .catch((error: DOMException) => (error.name === 'NotFoundError' ? undefined : Promise.reject(error)));
  }

  /** The files as they are now. It throws a `ProjectFault` if they are too many or too large, before reading any. */
  async read(paths: readonly string[]): Promise<Map<string, Uint8Array>> {
    const tooMany = amountProblem(paths.map(() => 0));
    const files = tooMany ? [] : await Promise.all(paths.map((path) => this.fileAt(path)));
    const problem = tooMany ?? amountProblem(files.map((file) => file?.size ?? 0));
    if (problem) throw new ProjectFault([], problem);
    const read = await Promise.all(
      files.map((file, index) => file && this.#bytesOf(paths[index] ?? '', file)),
    );
    return new Map(paths.flatMap((path, index) => (read[index] ? [[path, read[index]]] : [])));
  }

  async readFor(
    sources: readonly Pick<Source, 'files'>[],
    libraries: Libraries,
  ): Promise<Map<string, Uint8Array>> {
    const read = await Promise.all(
      sources.map(({ files }) => this.read(matchingPaths(files, this.paths, libraries))),
    );
    return new Map(read.flatMap((contents) => [...contents]));
  }

  /** The paths whose files have changed on disk since they were last read. It compares times, and reads no content. */
  async changedAmong(paths: readonly string[]): Promise<string[]> {
    const watched = paths.filter((path) => this.handleAt(path) && this.#known.has(path));
    const files = await Promise.all(watched.map((path) => this.fileAt(path)));
    return watched.filter((path, index) => files[index]?.lastModified !== this.#known.get(path)?.modified);
  }

  writesInPlace(path: string): boolean {
    return this.root !== undefined || this.handleAt(path) !== undefined;
  }

  /** Writes in place what the browser allows, and downloads the rest. Returns the name of the download, if there is one. */
  async write(files: ReadonlyMap<string, Uint8Array>): Promise<string | undefined> {
    await this.root?.requestPermission?.({ mode: 'readwrite' });
    const downloads = [...files].filter(([path]) => !this.writesInPlace(path));
    for (const [path, bytes] of files) {
      const handle = this.handleAt(path) ?? (await this.root?.getFileHandle(path, { create: true }));
      const stream = await handle?.createWritable();
      await stream?.write(bytes as Uint8Array<ArrayBuffer>);
      await stream?.close();
      this.entries.set(path, handle ?? new File([bytes as Uint8Array<ArrayBuffer>], baseName(path)));
      this.#known.set(path, { bytes, modified: (await handle?.getFile())?.lastModified });
    }
    const [first] = downloads;
    if (!first) return undefined;
    const [name, bytes] =
      downloads.length === 1
        ? [baseName(first[0]), first[1]]
        : ['hitlab-changes.zip', zipSync(Object.fromEntries(downloads))];
    download(name, new Blob([bytes as Uint8Array<ArrayBuffer>]));
    return name;
  }

  async #bytesOf(path: string, file: File): Promise<Uint8Array> {
    // A browser refuses to read an uploaded file again once it has changed on disk.
    const known = this.handleAt(path) ? undefined : this.#known.get(path);
    // One byte past the limit is enough for the reader to refuse it.
    const part = file.size > LARGEST_FILE_BYTES ? file.slice(0, LARGEST_FILE_BYTES + 1) : file;
    const bytes = known?.bytes ?? new Uint8Array(await part.arrayBuffer());
    this.#known.set(path, { bytes, modified: file.lastModified });
    return bytes;
  }
}
