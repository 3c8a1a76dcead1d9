const SETTLE_MILLISECONDS = 900;
const RETRY_MILLISECONDS = 1000;

export interface HistoryEntry {
  /** The id of the saved project that the entry belongs to. A link from elsewhere has none. */
  project?: string | undefined;
  /** A project that is too large for a link has none. */
  fragment?: string | undefined;
}

/**
 * Keeps the fragment current, with one history entry for each drag or burst of typing. A change is written at once,
 * so that a reload finds it. Browsers limit the rate of writes, so a held pointer or key writes when it is let go.
 */
export class FragmentHistory {
  readonly #current: () => HistoryEntry;
  #inBurst = false;
  #isHeld = false;
  #isBehind = false;
  #settleTimer?: ReturnType<typeof setTimeout>;
  #retryTimer?: ReturnType<typeof setTimeout>;

  constructor(current: () => HistoryEntry, onNavigate: () => void) {
    this.#current = current;
    addEventListener('popstate', () => {
      this.#inBurst = this.#isBehind = false;
      onNavigate();
    });
    addEventListener('pointerdown', () => this.#hold(true), true);
    addEventListener('keydown', ({ repeat }) => this.#hold(repeat), true);
    for (const type of ['pointerup', 'pointercancel', 'keyup', 'blur'])
      addEventListener(type, () => this.#hold(false), type !== 'blur');
  }

  /**
   * The entry that the browser is on. After Back or Forward to the bare address, that is the link which it was labelled
   * with, and the address then shows it too.
   */
  entry(isFirst: boolean): HistoryEntry {
    const { project, fragment: hidden }: HistoryEntry = history.state ?? {};
    if (!isFirst && !location.hash && hidden) this.#record('replaceState', { project }, `#${hidden}`);
    return { project, fragment: location.hash.slice(1) };
  }

  /** Leaves the address as it is. */
  label(entry: HistoryEntry): void {
    this.#record('replaceState', entry, location.href);
  }

  /** Makes an entry of its own, as opening another project does. */
  push(): void {
    this.#inBurst = false;
    this.#isBehind = true;
    this.#write();
    this.#inBurst = false;
  }

  changed(): void {
    this.#isBehind = true;
    if (!this.#isHeld || !this.#inBurst) this.#write();
    this.#settleLater();
  }

  #hold(isHeld: boolean): void {
    this.#isHeld = isHeld;
    if (!isHeld) this.#write();
    this.#settleLater();
  }

  #settleLater(): void {
    clearTimeout(this.#settleTimer);
    if (this.#isHeld) return;
    this.#settleTimer = setTimeout(() => {
      this.#inBurst = false;
    }, SETTLE_MILLISECONDS);
  }

  #write(): void {
    clearTimeout(this.#retryTimer);
    if (!this.#isBehind) return;
    const { project, fragment } = this.#current();
    const { href } = Object.assign(new URL(location.href), { hash: fragment ?? '' });
    const isRecorded = (): boolean => href === location.href && history.state?.project === project;
    if (!isRecorded()) {
      this.#record(this.#inBurst ? 'replaceState' : 'pushState', { project }, href);
      this.#inBurst = true;
    }
    this.#isBehind = !isRecorded();
    if (this.#isBehind) this.#retryTimer = setTimeout(() => this.#write(), RETRY_MILLISECONDS);
  }

  #record(method: 'pushState' | 'replaceState', entry: HistoryEntry, address: string): void {
    try {
      history[method](entry, '', address);
    } catch {
      // Past its limit Safari throws, and Chromium ignores the write.
    }
  }
}
