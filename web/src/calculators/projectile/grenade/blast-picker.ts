import { html } from 'lit';
import { withChosenChanged } from '../../../project/edits.js';
import { chosenItem } from '../../../project/state.js';
import type { Workspace } from '../../../ui/element/workspace.js';
import { pickerView } from '../../../ui/form/list-picker.js';
import type { View } from '../../../ui/view.js';
import type { ProjectileAnswer } from '../answer.js';
import type { ProjectileValues } from '../values.js';

/**
 * Chooses which of the project's blasts the projectile sets off. An embed gets its blast from the host page instead.
 */
export function blastPicker({ project, isOnPage }: Workspace<ProjectileValues, ProjectileAnswer>): View {
  if (!isOnPage) return html`<span class="hint">The blast:</span>`;
  const names = project.state.project.blasts.map(({ name }) => name);
  const { blast } = chosenItem(project.state, 'projectiles');
  const picker = pickerView({
    id: 'blast',
    noun: 'Blast',
    names: [...names, 'None chosen: the default blast'],
    selected: typeof blast === 'string' ? names.indexOf(blast) : names.length,
    select: (index) =>
      project.commit(
        withChosenChanged(project.state, 'projectiles', { blast: names[index], explosion: undefined }),
      ),
  });
  return html`<div class="field choice"><label for="blast">Blast</label>${picker}</div>`;
}
