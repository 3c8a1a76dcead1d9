/** With the full-width letters and brackets of East Asian keyboards as ASCII. */
export function narrowed(text: string): string {
  return text.replace(/[！-～]/g, (letter) => letter.normalize('NFKC'));
}

/** The fewest letters added, removed, changed or swapped that turn one word into the other. */
function editDistance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, column) => column)];
  const at = (row: number, column: number): number => rows[row]?.[column] ?? Number.POSITIVE_INFINITY;
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    rows.push(row);
    for (let j = 1; j <= b.length; j++) {
      const swapped =
        a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? at(i - 2, j - 2) + 1 : Number.POSITIVE_INFINITY;
      row.push(
        Math.min(
          at(i - 1, j) + 1,
          at(i, j - 1) + 1,
          at(i - 1, j - 1) + Number(a[i - 1] !== b[j - 1]),
          swapped,
        ),
      );
    }
  }
  return at(a.length, b.length);
}

/** The known word that `word` is probably a typo for. Short words must nearly match, or every word would. */
export function nearMiss(word: string, known: readonly string[]): string | undefined {
  return known.find((candidate) => {
    const allowed = candidate.length < 4 ? 0 : candidate.length < 10 ? 1 : 2;
    return Math.abs(word.length - candidate.length) <= allowed && editDistance(word, candidate) <= allowed;
  });
}
