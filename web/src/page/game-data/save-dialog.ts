import { html, nothing, render, type TemplateResult } from 'lit';
import type { SourceChange } from '../../sources/results.js';
import { toCsv } from '../../text/csv.js';
import { copyText } from '../../ui/clipboard.js';
import { button, warningList } from '../../ui/parts.js';
import type { SavePlan } from './save-plan.js';

const MOST_SHOWN_CHANGES = 300;

/** Changed cells that stand one under another, which one paste can fill without touching any other. */
function runsOf(changes: readonly SourceChange[]): SourceChange[][] {
  const placeOf = ({ file, worksheet, cell = '' }: SourceChange): [column: string, row: number] => [
    `${file} ${worksheet} ${cell.replace(/\d+$/, '')}`,
    Number(cell.replace(/^\D+/, '')),
  ];
  const runs: SourceChange[][] = [];
  const ends = new Map<string, SourceChange[]>();
  for (const change of changes.filter(({ cell }) => cell).sort((a, b) => placeOf(a)[1] - placeOf(b)[1])) {
    const [column, row] = placeOf(change);
    const run = ends.get(`${column} ${row - 1}`) ?? [];
    if (run.push(change) === 1) runs.push(run);
    ends.set(`${column} ${row}`, run);
  }
  return runs;
}

function runView(run: readonly SourceChange[], dialog: HTMLDialogElement): TemplateResult {
  const [first, last] = [run[0], run.at(-1)];
  const cells = run.length > 1 ? `${first?.cell}:${last?.cell}` : first?.cell;
  // A spreadsheet reads a pasted number with the decimal mark of the user's own language.
  const decimal = (1.5).toLocaleString().includes(',') ? ',' : '.';
  const texts = run.map(({ after, key }) => [key === 'name' ? after : after.replace('.', decimal)]);
  const copy = async ({ currentTarget }: Event): Promise<void> => {
    const status = (currentTarget as HTMLElement).nextElementSibling;
    const isCopied = await copyText(toCsv(texts, { delimiter: '\t' }), dialog);
    status?.replaceChildren(isCopied ? 'Copied.' : 'The browser did not allow copying.');
  };
  return html`<li><button type="button" @click=${copy}>Copy ${cells} of ${first?.worksheet}</button> <span role="status"></span></li>`;
}

function changesView(changes: readonly SourceChange[]): unknown {
  if (changes.length === 0) return html`<p>No value in the game’s files changes.</p>`;
  const rows = changes.slice(0, MOST_SHOWN_CHANGES).map(
    ({ file, line, cell, item, field, before, after, note }) =>
      html`<tr><th scope="row">${item}: ${field}<span class="hint">${file}, ${cell ?? `line ${line}`}</span></th><td>${before || html`<span class="hint">not given</span>`}</td>
        <td><b>${after || 'empty'}</b></td></tr>${note ? html`<tr><td colspan="3" class="note">${note}</td></tr>` : nothing}`,
  );
  return html`<table aria-label="Changes"><thead><tr>${['Item and field', 'Now', 'New'].map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead><tbody>${rows}</tbody></table>
    ${changes.length > MOST_SHOWN_CHANGES ? html`<p>And ${changes.length - MOST_SHOWN_CHANGES} more.</p>` : nothing}`;
}

export interface SaveAnswer {
  writesProjectFile: boolean;
}

/** Shows what Save would change. It resolves to nothing if the user cancels. */
export function confirmSave(
  dialog: HTMLDialogElement,
  plan: SavePlan,
  writesInPlace: (path: string) => boolean,
): Promise<SaveAnswer | undefined> {
  const { changes, warnings, files, projectFile } = plan;
  let writesProjectFile = projectFile !== undefined && !projectFile.changedOnDisk;
  return new Promise((resolve) => {
    const show = (): void => {
      const paths = [...Object.keys(files), ...(projectFile && writesProjectFile ? [projectFile.path] : [])];
      const downloads = paths.filter((path) => !writesInPlace(path));
      const accept = (): void => {
        resolve({ writesProjectFile });
        dialog.close();
      };
      const toggle = (event: Event): void => {
        writesProjectFile = (event.target as HTMLInputElement).checked;
        show();
      };
      const ofProject = projectFile?.changedOnDisk
        ? html`<label class="notice"><input type="checkbox" @change=${toggle}>Overwrite ${projectFile.path}, which is not the version that was opened here.</label>`
        : projectFile &&
          html`<p>${projectFile.path} is ${projectFile.isNew ? 'created' : 'updated'}. It holds your answers about these files, and any values that they have no field for.</p>`;
      const runs = runsOf(changes);
      const where =
        downloads.length > 0
          ? `This browser can’t write ${downloads.length > 1 ? 'these files in place, so they come as a zip. Unpack it in the game’s folder' : `${downloads[0]} in place, so it is downloaded. Move it into the game’s folder`}.`
          : '';
      render(
        html`<div class="actions"><h2 id="save-title">Save these changes?</h2></div>${changesView(changes)}${warningList(warnings)}
          ${runs.length > 0 ? html`<ul class="runs">${runs.map((run) => runView(run, dialog))}</ul>` : nothing}${ofProject}
          <div class="actions closing"><p>${where}</p>${button(paths.length > 0 ? 'Cancel' : 'Close', () => dialog.close())}
            ${paths.length > 0 ? html`<button type="button" class="primary" @click=${accept}>${downloads.length === paths.length ? 'Download' : 'Write'} ${paths.length === 1 ? '1 file' : `${paths.length} files`}</button>` : nothing}</div>`,
        dialog,
      );
    };
    const close = (): void => {
      // The event comes late, and the dialog may by then be showing a newer plan.
      if (dialog.open) return;
      dialog.removeEventListener('close', close);
      render(nothing, dialog);
      resolve(undefined);
    };
    dialog.addEventListener('close', close);
    show();
    dialog.showModal();
  });
}
