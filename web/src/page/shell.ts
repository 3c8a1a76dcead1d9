import { html, nothing, render } from 'lit';
import { CALCULATORS } from '../calculators/registry.js';
import { load } from '../core/lab.js';
import { copyText } from '../ui/clipboard.js';
import { undoByKey } from '../ui/element/keys.js';
import { SETTINGS } from '../ui/element/settings.js';
import { lend } from './borrowed.js';
import { EmbedDialog } from './embed-dialog.js';
import { FragmentHistory } from './fragment-history.js';
import { PageDocument } from './page-document.js';
import { SharedEngine } from './shared-engine.js';
import { Tabs } from './tabs.js';
import { connectThemeSwitch } from './theme-switch.js';

function part<Kind extends HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

function showLinkProblems(problems: readonly string[]): void {
  const notice = html`<div><p>Part of this link could not be read. The rest is shown, with defaults for what is missing.</p>
    <ul>${problems.map((problem) => html`<li>${problem}</li>`)}</ul></div>`;
  render(problems.length > 0 ? notice : nothing, part('link-problems'));
}

function address(search: string, hash: string): string {
  return Object.assign(new URL(location.href), { search, hash }).href;
}

async function copyLink(page: PageDocument): Promise<void> {
  const { current } = page;
  if (!current?.mayTake('The link')) return;
  const copied = await copyText(address('', page.fragment()), document.body);
  const unmended = [...page.workspaces.values()]
    .filter(({ calculation }) => calculation.problems.length > 0)
    .map(
      ({ calculation }) =>
        ` The ${calculation.descriptor.title} tab has a box to mend, which the link leaves out.`,
    );
  current.announce(
    copied
      ? `Link copied.${unmended.join('')}`
      : 'The browser did not allow copying. Copy the address instead.',
  );
}

function embed(page: PageDocument): void {
  const { current } = page;
  if (!current?.mayTake('The snippet')) return;
  const { calculation } = current;
  new EmbedDialog(part('embed-dialog'), calculation, page.fragment(calculation.descriptor.name)).open();
}

function connectLinks(tabs: Tabs, query: URLSearchParams): void {
  const page = new PageDocument(tabs);
  const engine = new SharedEngine(page.calculations);
  const open = (isFirst = false): void => {
    showLinkProblems(page.open(location.hash.slice(1), isFirst));
    engine.accept();
  };
  open(true);
  document.addEventListener('keydown', (event) => {
    if (page.current && !part<HTMLDialogElement>('embed-dialog').open)
      undoByKey(event, page.current.document);
  });

  if (query.has('embed')) {
    // A frame's history is its host's too, so a framed page writes none.
    addEventListener('hashchange', () => open());
    for (const element of page.elements) {
      for (const setting of SETTINGS) element.setAttribute(setting, query.get(setting) ?? '');
      if (element.workspace) element.embedding.initial = element.workspace.document.values;
    }
    return;
  }

  const fragmentHistory = new FragmentHistory(() => page.fragment(), open);
  const changed = (): void => {
    showLinkProblems([]);
    engine.follow();
    lend(page.calculations);
    fragmentHistory.changed();
  };
  tabs.onChoose = changed;
  for (const workspace of page.workspaces.values()) workspace.onToggle = changed;
  part('panels').addEventListener('hitlab-input', changed);
  part('copy-link').addEventListener('click', () => copyLink(page));
  part('embed').addEventListener('click', () => embed(page));
}

/** Runs Hitlab's own page: tabs, theme, links and the embed dialog. */
export function startShell(): void {
  const query = new URLSearchParams(location.search);
  const root = document.documentElement;
  const tabs = new Tabs(CALCULATORS, part('tabs'), part('panels'));
  root.classList.toggle('embedded', query.has('embed'));
  if (query.has('embed')) root.dataset.theme = query.get('theme') ?? '';
  else connectThemeSwitch(part('theme'));
  // The elements report a failure to start themselves.
  load().then(
    // A task apart from starting WebAssembly, and queued ahead of those for the elements' first answers.
    () => setTimeout(connectLinks, 0, tabs, query),
    () => {},
  );
}
