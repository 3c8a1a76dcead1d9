// Working in the grid, with a short list and a long one side by side.
import { load } from 'hitlab';
import { count, duration, holds, table } from './markdown.mjs';
import { projectText } from './project.mjs';
import { median } from './timing.mjs';

const MOST_MILLISECONDS = 16;

/** Runs in the page. Each time includes the layout that the action causes. */
async function timeActions(text) {
  const element = document.querySelector('hitlab-weapons');
  const find = (selector) => element.shadowRoot.querySelector(selector);
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const transfer = new DataTransfer();
  transfer.items.add(new File([text], 'hitlab.json'));
  document.body.dispatchEvent(
    new DragEvent('drop', { dataTransfer: transfer, bubbles: true, cancelable: true }),
  );
  while (!find('[aria-label="Damage of Gun 0"]')) await frame();

  const timed = async (rounds, act) => {
    const times = [];
    for (let round = 0; round < rounds; round++) {
      await frame();
      const start = performance.now();
      act(round);
      await element.updateComplete;
      find('.grid table').getBoundingClientRect();
      times.push(performance.now() - start);
    }
    return times;
  };
  const scroller = find('.grid .scroll');
  const send = (event) => element.shadowRoot.activeElement.dispatchEvent(event);
  const scroll = await timed(60, (round) => {
    scroller.scrollTop = 100 * round;
    scroller.dispatchEvent(new Event('scroll'));
  });
  scroller.scrollTop = 0;
  await frame();
  await frame();
  find('[aria-label="Damage of Gun 0"]').focus();
  const arrow = await timed(60, () =>
    send(new KeyboardEvent('keydown', { key: 'ArrowDown', bubbles: true })),
  );
  const keystroke = await timed(15, (round) => {
    element.shadowRoot.activeElement.value = String(30 + round);
    send(new InputEvent('input', { bubbles: true }));
  });
  const rows = JSON.parse(text).weapons.length;
  const paste = await timed(3, (round) => {
    const clipboardData = new DataTransfer();
    const lines = Array.from(
      { length: rows },
      (_, row) => `Gun ${row}\t${20 + round + (row % 30)}\t${400 + (row % 300)}`,
    );
    clipboardData.setData('text/plain', ['Name\tDamage\tFire Rate', ...lines].join('\n'));
    send(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  if (!find('.grid [role="status"]').textContent.includes(`Pasted ${rows} rows`))
    throw new Error('The paste failed.');
  return { scroll, arrow, keystroke, paste };
}

export async function* measure({ withPage }) {
  await load();
  const rows = [];
  for (const weapons of [100, 1000]) {
    const times = await withPage('#start=guns', async (page) => {
      await page.locator('.grid').first().waitFor();
      return page.evaluate(timeActions, projectText(weapons, 3));
    });
    const [scroll, arrow, keystroke, paste] = Object.values(times).map(median);
    rows.push([
      count(weapons),
      ...[scroll, arrow, keystroke, paste].map(duration),
      `scrolls and moves in ${MOST_MILLISECONDS} ms`,
      holds(Math.max(scroll, arrow) <= MOST_MILLISECONDS),
    ]);
  }
  yield table(
    'The grid',
    ['Weapons', 'A scroll', 'An arrow key', 'A keystroke', 'Pasting every row', 'Target', 'Holds'],
    rows,
  );
}
