import { html, nothing, render } from 'lit';
import { button, iconButton } from '../ui/parts.js';
import type { CurrentProject } from './current-project.js';
import { GameFolder } from './game-data/game-folder.js';
import { pickFiles, pickFolder } from './game-data/pickers.js';
import type { ProjectFiles } from './project-files.js';
import { STARTERS } from './starters.js';

/** The numbers are made up. */
const EXAMPLE_FILE = `name,damage,rpm,falloff_start,falloff_end,min_damage
Pistol,37,480,12,30,15
Carbine,27,600,25,50,15
Revolver,58,150,40,70,52
`;

/** Keeps the row of jobs current. A first visit and New show it, and opening other work hides it. */
export function connectStarterRow(
  container: HTMLElement,
  current: CurrentProject,
  files: ProjectFiles,
): void {
  let asksForFiles = false;
  const ask = (isAsking: boolean): void => {
    asksForFiles = isAsking;
    show();
  };
  const close = (): void => {
    current.offersStarters = false;
    ask(false);
    document.querySelector<HTMLElement>('[role="tab"][aria-selected="true"]')?.focus();
  };
  const example = async (): Promise<GameFolder> =>
    GameFolder.ofFiles([new File([EXAMPLE_FILE], 'weapons.csv')]);
  const filesLine = (): unknown =>
    html`<div class="notice" id="starter-files">
      <p>Hitlab reads JSON, YAML, CSV, INI, Excel, Godot and Unity files, and writes your tuning back. They stay on your computer.</p>
      <div class="actions">${button('Choose a folder…', () => void files.open(pickFolder))}
        ${button('Choose files…', () => void files.open(pickFiles))}${button('Try an example', () => void files.open(example))}</div></div>`;
  const show = (): void => {
    asksForFiles &&= current.offersStarters;
    const jobs = STARTERS.map((starter) => {
      const start = (): void => {
        asksForFiles = false;
        current.start(starter);
      };
      return html`<button type="button" aria-pressed=${current.open.sections.includes(starter.marker)} @click=${start}>${starter.label}</button>`;
    });
    render(
      current.offersStarters
        ? html`<nav class="starters" aria-label="Start with a job"><div><span>Start with a job:</span>${jobs}
            <button type="button" aria-expanded=${asksForFiles} @click=${() => ask(!asksForFiles)}>Open my game’s files</button></div>
            ${iconButton('Hide the jobs', '×', close)}</nav>${asksForFiles ? filesLine() : nothing}`
        : nothing,
      container,
    );
  };
  current.onStatus.add(show);
  show();
}
