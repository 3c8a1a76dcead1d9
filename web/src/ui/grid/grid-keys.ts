// Where a key moves the focus in a grid.

/** `row` counts the rows as they are sorted, and `column` counts the cells that can be focused. */
export interface Position {
  row: number;
  column: number;
}

export interface GridSize {
  rows: number;
  columns: number;
  /** How far Page Up and Page Down move. */
  pageRows: number;
}

/** Left and Right move the caret, until it is at that end of the text or all of the text is selected. */
function leavesText({ key, target }: KeyboardEvent): boolean {
  const { selectionStart: start, selectionEnd: end, value, readOnly } = target as HTMLInputElement;
  if (typeof start !== 'number' || readOnly || (start === 0 && end === value.length)) return true;
  return start === end && start === (key === 'ArrowLeft' ? 0 : value.length);
}

/** Tab runs along the rows, and leaves the grid at either end. */
function tabbed({ row, column }: Position, step: number, { rows, columns }: GridSize): Position | undefined {
  const cell = row * columns + column + step;
  return cell < 0 || cell >= rows * columns
    ? undefined
    : { row: Math.floor(cell / columns), column: cell % columns };
}

/** Gives undefined for a key that the browser should handle. The position may lie outside the grid. */
export function movedBy(event: KeyboardEvent, from: Position, size: GridSize): Position | undefined {
  const { key, shiftKey, ctrlKey, metaKey } = event;
  const { row, column } = from;
  const reach = ctrlKey || metaKey ? Infinity : 1;
  if (event.altKey || event.isComposing) return undefined;
  switch (key) {
    case 'Tab':
      return tabbed(from, shiftKey ? -1 : 1, size);
    case 'Enter':
      return { row: row + (shiftKey ? -1 : 1), column };
    case 'ArrowUp':
    case 'ArrowDown':
      return { row: row + (key === 'ArrowUp' ? -reach : reach), column };
    case 'PageUp':
    case 'PageDown':
      return { row: row + (key === 'PageUp' ? -size.pageRows : size.pageRows), column };
    case 'ArrowLeft':
    case 'ArrowRight':
      if (shiftKey || !leavesText(event)) return undefined;
      return { row, column: column + (key === 'ArrowLeft' ? -reach : reach) };
    default:
      return undefined;
  }
}
