/** The offset at which each line starts, whichever line ends the text has. */
export function lineStartsIn(text: string): number[] {
  return [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (found) => found.index + found[0].length)];
}

/** Gives a function from an offset to its line, counted from 1. The text is scanned only when a line is first asked for. */
export function lineFinder(text: string): (offset: number) => number {
  let starts: number[] | undefined;
  return (offset) => {
    starts ??= lineStartsIn(text);
    let [low, high] = [0, starts.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (Number(starts[middle]) <= offset) low = middle + 1;
      else high = middle;
    }
    return low;
  };
}
