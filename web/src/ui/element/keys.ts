function originOf(event: Event): Element | undefined {
  const [origin] = event.composedPath();
  return origin instanceof Element ? origin : undefined;
}

/** Docs themes bind plain keys such as / and s, and can't tell that they were typed into a shadow root. */
export function keepTypingInside(event: KeyboardEvent): void {
  const typing = originOf(event)?.matches('input, select, textarea');
  const plain = !event.ctrlKey && !event.metaKey && event.key !== 'Escape' && event.key !== 'Tab';
  if (plain && (typing || event.defaultPrevented)) event.stopPropagation();
}

/** The letter that was pressed with Ctrl, or with Cmd on a Mac, unless the event has been used already. */
export function shortcutLetter(event: KeyboardEvent): string | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.defaultPrevented) return undefined;
  // In a script other than Latin, only the key's place tells which one it is.
  return (/^[a-z]$/i.test(event.key) ? event.key : event.code.replace('Key', '')).toLowerCase();
}

/** Ctrl+Z, and Ctrl+Shift+Z or Ctrl+Y. A text box keeps its own undo, unless it is a cell of a grid. */
export function undoByKey(event: KeyboardEvent, project: { undo(): void; redo(): void }): void {
  const letter = shortcutLetter(event);
  const isRedo = (letter === 'z' && event.shiftKey) || (letter === 'y' && event.ctrlKey);
  if (
    (letter !== 'z' && !isRedo) ||
    originOf(event)?.matches('input[type="text"]:read-write:not(.grid *), textarea')
  )
    return;
  event.preventDefault();
  event.stopPropagation();
  project[isRedo ? 'redo' : 'undo']();
}
