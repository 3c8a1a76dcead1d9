import { CALCULATORS } from '../calculators/registry.js';
import { type Lab, loadPageLab, type PageLab } from '../core/lab.js';
import type { CommonValues } from '../document/descriptor.js';
import { readLink, writeLink } from '../document/link.js';
import { OpenProject } from '../project/open-project.js';
import { newProject } from '../project/project.js';
import { REVIEW_TAB, stateOf } from '../project/state.js';
import { copyText } from '../ui/clipboard.js';
import { CalculatorElement, type SharedProject } from '../ui/element/calculator-element.js';
import { shortcutLetter, undoByKey } from '../ui/element/keys.js';
import { CalculatorTabs } from './calculator-tabs.js';
import { CurrentProject } from './current-project.js';
import { EmbedDialog } from './embed-dialog.js';
import { GameData } from './game-data/game-data.js';
import { GameFolder } from './game-data/game-folder.js';
import { droppedFiles, pickFiles, pickFolder } from './game-data/pickers.js';
import { SourceCommands } from './game-data/source-commands.js';
import { linkNotice } from './link-notice.js';
import { Notices } from './notices.js';
import { connectProjectBar } from './project-bar.js';
import { offerProjectCode } from './project-export.js';
import { ProjectFiles } from './project-files.js';
import { RecentDialog } from './recent-dialog.js';
import { startReview } from './review/review.js';
import { connectStarterRow } from './starter-row.js';
import { Tabs } from './tabs.js';
import { connectThemeSwitch } from './theme-switch.js';

type Elements = readonly CalculatorElement<CommonValues, unknown>[];

/** An address can't give `src`, since a link must not be able to start a request. */
const FRAME_SETTINGS = ['panels', 'lock', 'theme'];

function part<Kind extends HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

async function copyLink(current: CurrentProject, tabs: CalculatorTabs): Promise<void> {
  if (!tabs.mayExport('The link')) return;
  const hash = writeLink(current.snapshot);
  if (hash === undefined) {
    tabs.announce('This project is too large for a link. Save it as a file, and share that.');
    return;
  }
  const copied = await copyText(
    Object.assign(new URL(location.href), { search: '', hash }).href,
    document.body,
  );
  tabs.announce(
    copied
      ? `Link copied.${tabs.leftOut('link')}`
      : 'The browser did not allow copying. Copy the address instead.',
  );
}

function connectFiles(files: ProjectFiles, save: () => void): void {
  document.addEventListener('keydown', (event) => {
    if (shortcutLetter(event) !== 's') return;
    event.preventDefault();
    if (event.repeat || document.querySelector('dialog[open]')) return;
    if (event.shiftKey) void files.save('as');
    else save();
  });
  document.addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  document.addEventListener('drop', (event) => {
    const items = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === 'file');
    // A sheet or a log that is dropped on its own panel has been taken already.
    if (items.length === 0 || event.defaultPrevented) return;
    event.preventDefault();
    if (!document.querySelector('dialog[open]')) void files.open(() => droppedFiles(items));
  });
}

function startPage(lab: PageLab, elements: Elements, tabList: Tabs, reviewPanel: HTMLElement): OpenProject {
  const notices = new Notices(part('notices'));
  const current = new CurrentProject(lab, notices, new Notices(part('link-problems')));
  const tabs = new CalculatorTabs(lab, current.open, elements);
  const gameData = new GameData(lab, current, tabs, notices, part('mapping-dialog'));
  const sources = new SourceCommands(lab, current, tabs, notices, gameData, part('save-dialog'));
  const files = new ProjectFiles(lab, current, tabs, notices, gameData);
  const save = (): void =>
    void (current.open.state.project.sources.length > 0 ? sources.save() : files.save());
  connectFiles(files, save);
  connectStarterRow(part('starter-row'), current, files);
  startReview({ lab, current, tabs, notices, gameData }, tabList, reviewPanel, part('rule-alert'));
  current.open.onSourceFile = (file, source) =>
    void files.open(async () => GameFolder.ofFiles([file]), source);
  connectProjectBar(part('project-bar'), current, [
    { label: 'New', run: () => current.startNew() },
    { label: 'Open…', run: () => void files.open(pickFiles) },
    { label: 'Open folder…', run: () => void files.open(pickFolder) },
    { label: 'Recent projects…', run: () => new RecentDialog(part('recent-dialog'), current).open() },
    { label: 'Game data…', run: () => void sources.edit() },
    { label: 'Save', keys: 'Ctrl+S', run: save },
    { label: 'Save As…', keys: 'Ctrl+Shift+S', run: () => void files.save('as') },
    { label: 'Export code…', run: () => offerProjectCode(lab, current.open, tabs, notices) },
  ]);
  part('copy-link').addEventListener('click', () => copyLink(current, tabs));
  part('embed').addEventListener('click', () => {
    const calculation = tabs.current?.calculation;
    if (!calculation) tabs.announce('Only a calculator can be embedded. Choose its tab first.');
    else if (tabs.mayExport('The snippet'))
      new EmbedDialog(part('embed-dialog'), calculation, current.autosave.file).open();
  });
  return current.open;
}

/** A frame's history and storage are its host's too, so a framed page writes to neither. */
function startFrame(lab: Lab, elements: Elements, query: URLSearchParams): OpenProject {
  const open = new OpenProject(stateOf(newProject(), CALCULATORS[0].name));
  const notices = new Notices(part('link-problems'));
  const showLink = (): void => {
    const link = readLink(lab, location.hash.slice(1), CALCULATORS);
    notices.show('link', linkNotice(link, ''));
    part('panels').hidden = !link.ok;
    if (!link.ok) return;
    const { state } = link.value;
    open.replace(state.tab === REVIEW_TAB ? { ...state, tab: CALCULATORS[0].name } : state);
    open.showSections(link.value.sections, 'outside');
  };
  showLink();
  addEventListener('hashchange', showLink);
  for (const element of elements)
    for (const setting of FRAME_SETTINGS) element.setAttribute(setting, query.get(setting) ?? '');
  return open;
}

function start(
  lab: PageLab,
  tabs: Tabs,
  elements: Elements,
  query: URLSearchParams,
  reviewPanel: HTMLElement,
): SharedProject {
  const isFramed = query.has('embed');
  const project = isFramed ? startFrame(lab, elements, query) : startPage(lab, elements, tabs, reviewPanel);
  const showTab = (): void => void (tabs.current !== project.state.tab && tabs.show(project.state.tab));
  showTab();
  project.subscribe(showTab);
  tabs.onChoose = (name) => project.showTab(name);
  document.addEventListener(
    'keydown',
    (event) => document.querySelector('dialog[open]') || undoByKey(event, project),
  );
  return { project, isFramed };
}

/** Runs Hitlab's own page: its project, tabs, theme, links and dialogs. */
export function startShell(): void {
  const query = new URLSearchParams(location.search);
  const root = document.documentElement;
  part('loading').remove();
  const review = { name: REVIEW_TAB, title: 'Review', content: document.createElement('div') };
  const shared = loadPageLab()
    // Opening the project runs in a task of its own, so that it doesn't add to the time that starting WebAssembly
    // blocks the page.
    .then((lab) => new Promise<PageLab>((resolve) => setTimeout(resolve, 0, lab)))
    .then((lab) => {
      const elements = [...part('panels').querySelectorAll('[role="tabpanel"] > *')].filter(
        (element): element is Elements[number] => element instanceof CalculatorElement,
      );
      return start(lab, tabs, elements, query, review.content);
    });
  // The elements wait for the project, and report a failure to start themselves.
  const tabs: Tabs = new Tabs(
    query.has('embed') ? CALCULATORS : [...CALCULATORS, review],
    part('tabs'),
    part('panels'),
    shared,
  );
  root.classList.toggle('embedded', query.has('embed'));
  if (query.has('embed')) root.dataset.theme = query.get('theme') ?? '';
  else connectThemeSwitch(part('theme'));
}
