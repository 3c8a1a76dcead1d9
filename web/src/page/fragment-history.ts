const SETTLE_MILLISECONDS = 900;
const RETRY_MILLISECONDS = 1000;

/**
 * Keeps the fragment current, with one history entry for each drag or burst of typing. A change is written at once,
 * so that a reload finds it. Browsers limit the rate of writes, so a held pointer or key writes when it is let go.
 */
export class FragmentHistory {
  readonly #fragment: () => string;
  #inBurst = false;
  #isHeld = false;
  #isBehind = false;
  #settleTimer?: ReturnType<typeof setTimeout>;
  #retryTimer?: ReturnType<typeof setTimeout>;

  constructor(fragment: () => string, onNavigate: () => void) {
    this.#fragment = fragment;
    addEventListener('popstate', () => {
      this.#inBurst = this.#isBehind = false;
      onNavigate();
    });
    addEventListener('pointerdown', () => this.#hold(true), true);
    addEventListener('keydown', ({ repeat }) => this.#hold(repeat), true);
    for (const type of ['pointerup', 'pointercancel', 'keyup', 'blur'])
      addEventListener(type, () => this.#hold(false), type !== 'blur');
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
    const hash = `#${this.#fragment()}`;
    try {
      if (hash !== location.hash) {
        history[this.#inBurst ? 'replaceState' : 'pushState'](null, '', hash);
        this.#inBurst = true;
      }
    } catch {
      // Past its limit Safari throws, and Chromium ignores the write.
    }
    this.#isBehind = hash !== location.hash;
    if (this.#isBehind) this.#retryTimer = setTimeout(() => this.#write(), RETRY_MILLISECONDS);
  }
}
