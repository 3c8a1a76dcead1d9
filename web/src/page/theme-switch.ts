const STORAGE_KEY = 'hitlab-theme';

/** Lets a user override the system's light or dark setting, and remembers it where storage is allowed. */
export function connectThemeSwitch(button: Element): void {
  const root = document.documentElement;
  try {
    root.dataset.theme = localStorage.getItem(STORAGE_KEY) ?? '';
  } catch {
    // Storage is blocked in some iframes; the system's setting still applies.
  }
  button.addEventListener('click', () => {
    const dark = root.dataset.theme
      ? root.dataset.theme === 'dark'
      : matchMedia('(prefers-color-scheme: dark)').matches;
    root.dataset.theme = dark ? 'light' : 'dark';
    try {
      localStorage.setItem(STORAGE_KEY, root.dataset.theme);
    } catch {
      // The choice then lasts until the page closes.
    }
  });
}
