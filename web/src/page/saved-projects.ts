// The projects in the browser's storage. Each has a key of its own, so that saving one can't touch another.
import { isRecord } from '../core/shapes.js';

const PREFIX = 'hitlab-project:';
const LAST_KEY = 'hitlab-last-project';

export interface SavedProject {
  /** In milliseconds since 1970. */
  savedAt: number;
  /** The data of a project file, and that of a link's view. Both are checked when the project is opened. */
  project: unknown;
  view: unknown;
  /** The name of the file that it was opened from or saved to. */
  file?: string | undefined;
  /** The project as it was when it was opened or last saved to a file, if it has changed since. */
  baseline?: unknown;
}

export function isKeyOf(id: string, key: string | null): boolean {
  return key === PREFIX + id;
}

/** Storage can be blocked, in which case even naming `localStorage` throws. */
function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export class SavedProjects {
  /** What storage refused, which is then kept for as long as the page is open. */
  readonly #refused = new Map<string, SavedProject>();

  /** The project that was worked on last, in any browser tab. */
  get lastId(): string | undefined {
    return attempt(() => localStorage.getItem(LAST_KEY)) || undefined;
  }

  set lastId(id: string | undefined) {
    attempt(() => (id ? localStorage.setItem(LAST_KEY, id) : localStorage.removeItem(LAST_KEY)));
  }

  /** An entry that is not even JSON has no project, and so is refused when it is opened. */
  read(id: string): SavedProject | undefined {
    const text = attempt(() => localStorage.getItem(PREFIX + id));
    if (this.#refused.has(id) || !text) return this.#refused.get(id);
    const parsed: unknown = attempt(() => JSON.parse(text));
    const { savedAt, project, view, file, baseline } = isRecord(parsed)
      ? parsed
      : ({} as Record<string, unknown>);
    return {
      savedAt: Number(savedAt) || 0,
      project,
      view,
      file: typeof file === 'string' ? file : undefined,
      baseline,
    };
  }

  /** Returns whether storage took it. */
  write(id: string, saved: SavedProject): boolean {
    try {
      localStorage.setItem(PREFIX + id, JSON.stringify(saved));
    } catch {
      this.#refused.set(id, saved);
      return false;
    }
    this.#refused.delete(id);
    this.lastId = id;
    return true;
  }

  remove(id: string): void {
    this.#refused.delete(id);
    attempt(() => localStorage.removeItem(PREFIX + id));
  }

  /** The newest comes first. None is ever dropped to make room. */
  list(): (SavedProject & { id: string })[] {
    const keys = attempt(() => Object.keys(localStorage)) ?? [];
    const ids = keys.flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
    return [...new Set([...ids, ...this.#refused.keys()])]
      .flatMap((id) => {
        const saved = this.read(id);
        return saved ? { ...saved, id } : [];
      })
      .sort((a, b) => b.savedAt - a.savedAt);
  }
}
