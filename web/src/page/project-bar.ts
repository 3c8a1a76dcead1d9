import { html, render } from 'lit';
import { live } from 'lit/directives/live.js';
import { nameRow } from '../project/items/kind.js';
import { inputValue } from '../ui/form/input-value.js';
import { type Action, Menu } from '../ui/menu.js';
import type { Autosave } from './autosave.js';
import type { CurrentProject } from './current-project.js';
import { UNTITLED } from './recent-dialog.js';

function statusOf({ hasUnsavedChanges, hasFailed, file }: Autosave): string {
  if (hasUnsavedChanges)
    return hasFailed ? 'Unsaved changes, not kept' : 'Unsaved changes, kept in this browser';
  return file ? `Saved as ${file}` : 'No changes';
}

/** Keeps the header's part about the project current: its name, whether it is saved, and the File menu. */
export function connectProjectBar(
  container: HTMLElement,
  current: CurrentProject,
  actions: readonly Action[],
): void {
  const { open } = current;
  const menu = new Menu(() => show());
  const rename = (event: Event): void =>
    open.type('project name', () => ({
      ...open.state,
      project: { ...open.state.project, name: inputValue(event) || undefined },
    }));
  const show = (): void => {
    const { autosave } = current;
    const status = statusOf(autosave);
    render(
      html`${menu.view('File', 'File', actions)}<div class="project">
        <input type="text" aria-label="Project name" autocomplete="off" spellcheck="false" maxlength=${nameRow.max} placeholder=${UNTITLED}
          .value=${live(open.state.project.name ?? '')} @input=${rename} @change=${() => open.endTyping()}>
        <span id="save-status" class=${autosave.hasUnsavedChanges ? 'unsaved' : ''} title=${status}>${status}</span></div>`,
      container,
    );
  };
  current.onStatus.add(show);
  show();
}
