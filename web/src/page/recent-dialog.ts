import { html, nothing, render, type TemplateResult } from 'lit';
import { isRecord } from '../core/shapes.js';
import { kindOf, LISTS } from '../project/project.js';
import type { CurrentProject } from './current-project.js';
import type { SavedProject } from './saved-projects.js';

type Entry = SavedProject & { id: string };

export const UNTITLED = 'Untitled project';

function titleOf({ project, file }: SavedProject): string {
  return (isRecord(project) && typeof project.name === 'string' && project.name) || file || UNTITLED;
}

function summaryOf({ project, savedAt, baseline }: SavedProject): string {
  const counts = LISTS.flatMap((list) => {
    const items = isRecord(project) ? project[list] : undefined;
    return Array.isArray(items) ? `${items.length} ${items.length === 1 ? kindOf(list).noun : list}` : [];
  });
  const time = new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' });
  return [time, counts.join(', '), baseline ? 'not saved to a file' : ''].filter(Boolean).join(' · ');
}

/** Lists the projects in the browser's storage, to open or remove. A removal can be undone until the dialog closes. */
export class RecentDialog {
  readonly #entries: Entry[];
  readonly #removed = new Set<string>();

  constructor(
    private readonly dialog: HTMLDialogElement,
    private readonly current: CurrentProject,
  ) {
    this.#entries = current.store.list();
  }

  open(): void {
    this.#show();
    const close = (): void => {
      for (const id of this.#removed) this.current.store.remove(id);
      if (!this.dialog.open) render(nothing, this.dialog);
    };
    this.dialog.addEventListener('close', close, { once: true });
    this.dialog.showModal();
  }

  #entryView(entry: Entry): TemplateResult {
    const { id } = entry;
    const [title, isRemoved, isOpen] = [
      titleOf(entry),
      this.#removed.has(id),
      id === this.current.autosave.id,
    ];
    const open = (): void => {
      this.dialog.close();
      this.current.openSaved(id);
    };
    const toggle = (): void => {
      if (!this.#removed.delete(id)) this.#removed.add(id);
      this.#show();
    };
    const action = isRemoved ? 'Undo' : 'Remove';
    return html`<li><button type="button" class="open" ?disabled=${isRemoved} @click=${open}><b>${title}</b><span>${isRemoved ? 'Removed' : summaryOf(entry)}</span></button>
      ${isOpen ? html`<span>Open now</span>` : html`<button type="button" aria-label=${`${action}: ${title}`} @click=${toggle}>${action}</button>`}</li>`;
  }

  #show(): void {
    const entries = this.#entries.map((entry) => this.#entryView(entry));
    render(
      html`<div class="actions"><h2 id="recent-title">Recent projects</h2><button type="button" @click=${() => this.dialog.close()}>Close</button></div>
        <p>${entries.length > 0 ? 'These are kept in this browser only. Clearing its site data removes them, so save a file of any that matters.' : 'There are none yet. A project is kept here from its first change.'}</p>
        ${entries.length > 0 ? html`<ul class="recent">${entries}</ul>` : nothing}`,
      this.dialog,
    );
  }
}
