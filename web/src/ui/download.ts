import { type Cell, toCsv } from '../text/csv.js';

export function fileName(title: string, extension: string): string {
  return `hitlab-${title
    .toLowerCase()
    .match(/[a-z\d]+/g)
    ?.join('-')}.${extension}`;
}

export function download(name: string, blob: Blob): void {
  const href = URL.createObjectURL(blob);
  // A link that is never attached can't be caught by a host's router.
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 30_000);
}

/** Each piece is whole lines, without the last one's end. */
export function downloadCsvText(title: string, pieces: readonly string[]): void {
  // Excel needs the byte-order mark to read UTF-8.
  download(
    fileName(title, 'csv'),
    new Blob(['\ufeff', ...pieces.map((piece) => `${piece}\r\n`)], { type: 'text/csv' }),
  );
}

export function downloadCsv(title: string, rows: readonly (readonly Cell[])[]): void {
  downloadCsvText(title, [toCsv(rows)]);
}

/** On the theme's background, since light text on a clear one can't be read in most viewers. */
export function downloadPng(title: string, canvas: HTMLCanvasElement, background: string): void {
  const copy = Object.assign(document.createElement('canvas'), {
    width: canvas.width,
    height: canvas.height,
  });
  const context = copy.getContext('2d');
  if (!context) return;
  context.fillStyle = background;
  context.fillRect(0, 0, copy.width, copy.height);
  context.drawImage(canvas, 0, 0);
  copy.toBlob((blob) => blob && download(fileName(title, 'png'), blob));
}
