import { sheetText } from './inputs.mjs';

/** Runs in the page: from the file's arrival to the frame after its table shows. */
function watch(input) {
  const tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: 'longtask' });
  const root = input.getRootNode();
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  window.sheetRun = (async () => {
    await new Promise((resolve) => root.addEventListener('change', resolve, { capture: true, once: true }));
    const start = performance.now();
    while (!root.querySelector('#sheet-summary, #sheet-problem')) await frame();
    const time = performance.now() - start;
    await frame();
    const problem = root.querySelector('#sheet-problem');
    if (problem) throw new Error(problem.textContent);
    // The task that delivers the file is the test driver's own.
    const durations = tasks.filter(({ startTime }) => startTime > start).map(({ duration }) => duration);
    return { time, longestTask: Math.max(0, ...durations) };
  })();
}

/** Times a sheet on the page. `longestTask` is 0 if none reached 50 ms, the least that the browser reports. */
export async function timeSheetOnPage(page, calculator, rows) {
  const name = calculator === 'aim' ? 'Projectile' : 'Impact';
  await page.getByRole('tab', { name }).click();
  const panel = page.getByRole('tabpanel', { name });
  await panel.locator('summary', { hasText: 'Calculate a whole sheet' }).click();
  const input = panel.locator('#sheet-file');
  await input.evaluate(watch);
  await input.setInputFiles({
    name: 'sheet.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(sheetText(calculator, rows)),
  });
  return page.evaluate(() => window.sheetRun);
}

/** Sorts the sheet shown by its names, and saves it. Gives the longest task of the two, or 0 as above. */
export async function timeSortAndSave(page) {
  await page.evaluate(() => {
    window.longestTask = 0;
    new PerformanceObserver((list) => {
      window.longestTask = Math.max(window.longestTask, ...list.getEntries().map(({ duration }) => duration));
    }).observe({ type: 'longtask' });
  });
  const panel = page.getByRole('tabpanel');
  await panel.locator('.sheet thead button').first().click();
  await panel.locator('.sheet [aria-sort]').waitFor();
  await Promise.all([
    page.waitForEvent('download'),
    panel.getByRole('button', { name: /^Save CSV: .* sheet/ }).click(),
  ]);
  return page.evaluate(() => window.longestTask);
}
