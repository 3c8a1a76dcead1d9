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

/** Ctrl+Z, and Ctrl+Shift+Z or Ctrl+Y, with Cmd for Ctrl on a Mac. A text box keeps its own undo. */
export function undoByKey(event: KeyboardEvent, document: { undo(): void; redo(): void }): void {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.defaultPrevented) return;
  // In a script other than Latin, only the key's place tells which one it is.
  const letter = /^[a-z]$/i.test(event.key)
    ? event.key.toLowerCase()
    : event.code.replace('Key', '').toLowerCase();
  const isRedo = (letter === 'z' && event.shiftKey) || (letter === 'y' && event.ctrlKey);
  if ((letter !== 'z' && !isRedo) || originOf(event)?.matches('input[type="text"]:read-write, textarea'))
    return;
  event.preventDefault();
  event.stopPropagation();
  document[isRedo ? 'redo' : 'undo']();
}
