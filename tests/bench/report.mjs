import os from 'node:os';
import { chromium } from '@playwright/test';
import { chromiumLaunchOptions } from '../../tools/toolchain/chromium.mjs';
import { hostSite } from './site.mjs';

const LOOPBACK_ONLY = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1';

function machine(browser) {
  const cores = `${os.availableParallelism()} cores of ${os.cpus()[0]?.model.trim()}`;
  const system = `${(os.totalmem() / 2 ** 30).toFixed(0)} GiB, ${os.type()} ${os.arch()}`;
  const versions = `Node ${process.versions.node}, Chromium ${browser.version()} (headless, no GPU)`;
  return `${cores}, ${system}. ${versions}. Load average at the start: ${os.loadavg()[0].toFixed(1)}.`;
}

/** Prints each section's Markdown as it is measured. A section is the module of that name beside this one. */
export async function printReport(sections) {
  const { executablePath, args } = await chromiumLaunchOptions({ full: true });
  const launchOptions = { executablePath, args: [...args, LOOPBACK_ONLY] };
  const site = await hostSite();
  let browser;
  /** Runs `work` on a new page at `path`. An error in the page spoils the figures, so it ends the run. */
  async function withPage(path, work) {
    const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    try {
      await page.goto(site.url + path);
      const result = await work(page);
      if (errors.length > 0) throw errors[0];
      return result;
    } finally {
      await page.close();
    }
  }
  try {
    browser = await chromium.launch(launchOptions);
    console.log(`\n${machine(browser)}`);
    for (const name of sections) {
      const { measure } = await import(`./${name}.mjs`);
      for await (const block of measure({ withPage, url: site.url, launchOptions }))
        console.log(`\n${block}`);
    }
  } finally {
    await browser?.close();
    await site.close();
  }
}
