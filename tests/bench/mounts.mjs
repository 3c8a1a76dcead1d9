import { count, holds, megabytes, table } from './markdown.mjs';

const MOUNTS = 1000;
const WARM_UP_MOUNTS = 100;
/** Less than 1 KB a mount; one leaked element holds far more. */
const MOST_GROWTH = 1e6;
const ELEMENTS = {
  'hitlab-impact': ['chart', 'scene'],
  'hitlab-explosion': ['chart', 'kills', 'solve', 'map'],
  'hitlab-projectile': ['chart', 'range'],
  'hitlab-weapons': ['time', 'shots', 'damage', 'dps', 'chance'],
};

/** Runs in the page. Elements are stacked in sight, twenty at a time, and removed once all have drawn. */
async function cycle([tag, views, mounts]) {
  const UNDRAWN_WIDTH = 300;
  const hasDrawn = ({ shadowRoot }) =>
    (shadowRoot.querySelector('canvas')?.width ?? UNDRAWN_WIDTH) !== UNDRAWN_WIDTH;
  for (let mounted = 0; mounted < mounts; mounted += 20) {
    const elements = Array.from({ length: 20 }, (_, index) => {
      const element = document.createElement(tag);
      element.setAttribute('view', views[index % views.length]);
      element.style.cssText = 'position: fixed; top: 0; width: 400px; opacity: 0';
      return element;
    });
    document.body.append(...elements);
    const deadline = performance.now() + 30_000;
    while (!elements.every(hasDrawn)) {
      if (performance.now() > deadline) throw new Error(`A ${tag} did not draw.`);
      await new Promise(requestAnimationFrame);
    }
    document.body.replaceChildren();
  }
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 100)));
}

async function usageAfter(page, session, tag, mounts) {
  await page.evaluate(cycle, [tag, ELEMENTS[tag], mounts]);
  // A DOM node and its JavaScript wrapper can take a collection each.
  for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
  const { nodes, jsEventListeners: listeners } = await session.send('Memory.getDOMCounters');
  return { nodes, listeners, heap: (await session.send('Runtime.getHeapUsage')).usedSize };
}

export async function mountTable(withPage) {
  const rows = [];
  for (const tag of Object.keys(ELEMENTS)) {
    await withPage('blank.html', async (page) => {
      await page.addScriptTag({ url: '/hitlab.js' });
      const session = await page.context().newCDPSession(page);
      const before = await usageAfter(page, session, tag, WARM_UP_MOUNTS);
      const after = await usageAfter(page, session, tag, MOUNTS);
      const change = (key, format) => `${format(before[key])} → ${format(after[key])}`;
      const isFlat =
        after.heap - before.heap < MOST_GROWTH &&
        after.nodes <= before.nodes &&
        after.listeners <= before.listeners;
      rows.push([
        `\`<${tag}>\``,
        change('heap', megabytes),
        change('nodes', count),
        change('listeners', count),
        'flat',
        holds(isFlat),
      ]);
    });
  }
  return table(
    `${count(MOUNTS)} mounts and unmounts`,
    ['Element', 'JS heap', 'DOM nodes', 'Listeners', 'Target', 'Holds'],
    rows,
  );
}
