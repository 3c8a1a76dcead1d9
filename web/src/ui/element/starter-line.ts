import { html, nothing } from 'lit';
import type { CommonValues } from '../../document/descriptor.js';
import { starterSection } from '../../document/tool-sections.js';
import { button, iconButton } from '../parts.js';
import type { View } from '../view.js';
import type { Workspace } from './workspace.js';

/** Says what to try in the running starter, and what comes next once that is done. */
export function starterLine<Values extends CommonValues, Answer>(workspace: Workspace<Values, Answer>): View {
  const { starter, calculation, sections } = workspace;
  if (!starter) return nothing;
  const { answer, failure } = calculation;
  const isDone = answer !== undefined && !failure && starter.isDone(answer);
  const { text, section } = starter.next;
  return html`<div class="starter ${isDone ? 'done' : ''}">
    <p id="task" aria-live="polite"><b>${isDone ? 'Done.' : 'Try this:'}</b> ${isDone ? text : starter.task}
      ${isDone ? button(section.title, () => void workspace.goToSection(section.id, 'start')) : nothing}</p>
    ${iconButton('Close the starter and show all inputs', '×', () => sections.show(starterSection(starter), false))}</div>`;
}
