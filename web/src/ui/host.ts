import type { ReactiveControllerHost, ReactiveElement } from 'lit';
import type { Problem } from '../document/field.js';
import type { OpenProject } from '../project/open-project.js';
import type { Selection } from './selection.js';
import type { Surroundings } from './surroundings.js';

/** What pictures, fields, tables and panels need of the calculator that they are in. */
export interface Host extends Pick<ReactiveControllerHost, 'addController' | 'requestUpdate'> {
  readonly element: ReactiveElement;
  readonly surroundings: Surroundings;
  readonly selection: Selection;
  readonly project: OpenProject;
  /** Whether it is a tab of Hitlab's own page. An embed has no list of items, and never touches storage. */
  readonly isOnPage: boolean;
  announce(message: string): void;
  /** Scrolls to the invalid field and focuses it. */
  reveal(problem: Problem): Promise<void>;
  /** Whether what is on screen may be copied or saved. If not, it says why and reveals the cause. */
  mayExport(what: string): boolean;
  copy(what: string, text: () => string): Promise<void>;
}
