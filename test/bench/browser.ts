import { chromium } from '@playwright/test';
import { findChromium } from '../../scripts/chromium.js';
import { hostSite } from '../e2e/support/site.ts';
import { visitorAt } from '../e2e/support/visitor.ts';

/** A new window keeps both cores busy for a while with the browser's own address bar. */
const WINDOW_SETTLES_MS = 2000;

/** Gives `work` a way to open fresh pages, and to measure the CPU time of the whole browser. */
export async function inBrowser(folder, work, args = []) {
  const [site, browser] = await Promise.all([
    hostSite(folder),
    chromium.launch({ executablePath: findChromium(), args }),
  ]);
  const devtools = await browser.newBrowserCDPSession();
  const cpuSeconds = async () =>
    (await devtools.send('SystemInfo.getProcessInfo')).processInfo.reduce(
      (sum, { cpuTime }) => sum + cpuTime,
      0,
    );

  async function visit(use, device = { viewport: { width: 1366, height: 800 } }) {
    const page = await browser.newPage({ serviceWorkers: 'block', ...device });
    try {
      await page.waitForTimeout(WINDOW_SETTLES_MS);
      return await use(visitorAt(page, site));
    } finally {
      await page.close();
    }
  }

  async function shareOfCore(seconds) {
    const before = await cpuSeconds();
    await new Promise((done) => setTimeout(done, seconds * 1000));
    return `${((((await cpuSeconds()) - before) / seconds) * 100).toFixed(1)}%`;
  }

  try {
    return await work({ visit, shareOfCore });
  } finally {
    await browser.close();
    site.close();
  }
}

/** The time from pasting a text until the LCD's text matches. */
export function untilLcdShows(you, pattern, pasted) {
  return you.page.evaluate(
    ([source, pasted]) =>
      new Promise((done) => {
        const [lcd, start] = [document.getElementById('lcd'), performance.now()];
        const look = () => new RegExp(source).test(lcd.textContent) && done(performance.now() - start);
        new MutationObserver(look).observe(lcd, { subtree: true, characterData: true, childList: true });
        const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', pasted);
        window.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
      }),
    [pattern.source, pasted],
  );
}
