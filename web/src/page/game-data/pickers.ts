// The ways in which a user hands files to the page.
import { ensureString } from 'ensure-string';
import { LARGEST_PROJECT_BYTES } from '../../project/read.js';
import { isReadable } from '../../sources/data-file.js';
import { baseName, endingOf, PROJECT_FILE } from '../../sources/paths.js';
import { type Entry, GameFolder } from './game-folder.js';

/** The browser remembers the last folder under this name. */
export const PICKER_ID = 'hitlab-project';
const MOST_SNIFFED_FILES = 50;

/** It is loaded late, because it probes the top window, which an element must leave alone. */
export const fileAccess = (): Promise<typeof import('browser-fs-access')> => import('browser-fs-access');

export async function pickFiles(): Promise<GameFolder> {
  const files = await (await fileAccess()).fileOpen({ multiple: true, id: PICKER_ID });
  return GameFolder.ofFiles(files.map((file) => file.handle ?? file));
}

export async function pickFolder(): Promise<GameFolder> {
  const { supported, directoryOpen } = await fileAccess();
  // The library would open every file in the folder, and would not give the folder itself, where the project file goes.
  if (supported)
    return GameFolder.ofDirectory(
      await Reflect.get(window, 'showDirectoryPicker').call(window, { id: PICKER_ID }),
    );
  return GameFolder.ofUpload((await directoryOpen({ recursive: true })) as File[]);
}

type DroppedItem = DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemHandle | null> };

/** The browser empties a drop's data when its event ends, so everything is asked for before the first wait. */
export async function droppedFiles(items: readonly DroppedItem[]): Promise<GameFolder> {
  const hasFolder = items.some((item) => item.webkitGetAsEntry()?.isDirectory);
  const files = items.map((item) => item.getAsFile());
  const handles = await Promise.all(items.map((item) => item.getAsFileSystemHandle?.().catch(() => null)));
  const [first] = handles;
  if (first?.kind === 'directory' && handles.length === 1)
    return GameFolder.ofDirectory(first as FileSystemDirectoryHandle);
  if (hasFolder)
    throw new DOMException('This folder can’t be opened by dropping it. Use Open folder… in the File menu.');
  return GameFolder.ofFiles(
    files.flatMap((file, index): Entry | [] => (handles[index] as FileSystemFileHandle | null) ?? file ?? []),
  );
}

/** The project file that is nearest the top. One of another name is known by its "hitlab" field. */
export async function projectPathIn(folder: GameFolder): Promise<string | undefined> {
  const depthOf = (path: string): number => path.split('/').length;
  const [usual] = folder.paths
    .filter((path) => baseName(path) === PROJECT_FILE)
    .sort((a, b) => depthOf(a) - depthOf(b));
  if (usual !== undefined) return usual;
  const mayBeOne = (path: string): boolean =>
    depthOf(path) === 1 && (endingOf(path) === 'json' || (folder.isLoose && !isReadable(path)));
  for (const path of folder.paths.filter(mayBeOne).slice(0, MOST_SNIFFED_FILES)) {
    const bytes = await (await folder.fileAt(path))?.slice(0, LARGEST_PROJECT_BYTES).arrayBuffer();
    if (bytes && /"hitlab"\s*:\s*\d/.test(ensureString(bytes))) return path;
  }
  return undefined;
}
