import type { Libraries } from '../../sources/libraries.js';
import type { GameFolder } from './game-folder.js';

/** The game's files behind a project. A browser forgets them when the page is closed. */
export interface Connection {
  folder: GameFolder;
  libraries: Libraries;
  /** Where the project file is, or will be. */
  projectPath: string;
  /** The project file as it was last read or written, if it has been. */
  projectText?: string | undefined;
}
