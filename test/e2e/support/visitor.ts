import { test as base, expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { solve } from '../../solve.ts';
import { hostSite } from './site.ts';

export { expect };
export const TOUCH = { hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

export const untilFramesAreDrawn = (page, count) =>
  page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);

/** A person in front of the page. */
export function visitorAt(page, site) {
  const lcd = page.locator('#lcd');
  const key = (name) => page.locator(`[data-key="${name}"]`);
  const button = (name) => page.getByRole('button', { name, exact: typeof name === 'string' });

  /** The dots as rows of `#` and `.`, from a screenshot. */
  const seeDots = async (columns = 156) => {
    const png = (await page.screenshot({ clip: await lcd.boundingBox() })).toString('base64');
    return page.evaluate(
      async ([png, columns]) => {
        const image = await createImageBitmap(
          new Blob([Uint8Array.from(atob(png), (char) => char.charCodeAt(0))]),
        );
        const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
        context.drawImage(image, 0, 0);
        const { data, width, height } = context.getImageData(0, 0, image.width, image.height);
        const green = (x, y) =>
          data[
            4 * (Math.floor(((y + 0.4) * height) / 7) * width + Math.floor(((x + 0.4) * width) / 156)) + 1
          ];
        return Array.from({ length: 7 }, (_, y) =>
          Array.from({ length: columns }, (_, x) => (green(x, y) < 100 ? '#' : '.')).join(''),
        );
      },
      [png, columns],
    );
  };

  /** Drives the page's clock, which must be installed, until the LCD or another part shows this. */
  const skipTo = async (text, part = lcd) => {
    const shown = part.filter({ hasText: text });
    for (let step = 0; step < 120 && (await shown.count()) === 0; step++) await page.clock.runFor(250);
    await expect(part).toHaveText(text);
  };

  /** Reads the maze on show, skips to the mask, and gives the way through. */
  const studyMaze = async (columns) => {
    const route = solve(await seeDots(columns));
    await skipTo(/\ds$/);
    return route;
  };
  const walk = async (route) => {
    for (const move of route) await page.keyboard.press(`Arrow${move[0]}${move.slice(1).toLowerCase()}`);
  };

  return {
    ...{ page, lcd, key, button, seeDots, skipTo, studyMaze, walk },
    alert: page.getByRole('alert'),
    siteUrl: site.url,
    paperText: () => page.locator('#paper').textContent(),
    type: (text) => page.keyboard.type(text),
    /** A second press that comes too soon counts as a double tap. */
    giveUp: () =>
      expect(async () => {
        await page.keyboard.type('g');
        expect(await page.locator('.playing').count()).toBe(0);
      }).toPass({ intervals: [150] }),
    async open(ending = '') {
      await page.goto(site.url + ending);
      await key('F1').waitFor();
    },
    async reload() {
      await page.reload();
      await key('F1').waitFor();
    },
    /** Replaces all the text in the editor. */
    async retype(text) {
      await page.locator('.cm-content').press('Control+a');
      await page.keyboard.insertText(text);
    },
    /** Uses an action, from the toolbar or else from its menu. */
    async choose(name) {
      await key('F1').waitFor();
      await page.locator('main[aria-busy=false]').waitFor();
      if (!(await button(name).isVisible())) await button(/^Men[uü]$/).click();
      await button(name).click();
    },
    /** Brings back the newest version in History whose row has this text. */
    async bringBack(text) {
      await this.choose('History');
      const row = page.locator('.versions li').filter({ hasText: text }).first();
      await row.getByRole('button', { name: 'Bring back' }).click();
      await page.locator('.versions').waitFor({ state: 'hidden' });
    },
    async click(...names) {
      for (const name of names) await key(name).click();
    },
    paste: (text) =>
      page.evaluate((text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', text);
        document.activeElement.dispatchEvent(
          new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
        );
      }, text),
    drop: (name, content) =>
      page.evaluate(
        ([name, base64]) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(
            new File([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))], name),
          );
          document.body.dispatchEvent(
            new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
          );
        },
        [name, Buffer.from(content).toString('base64')],
      ),
    async download(name) {
      const [file] = await Promise.all([page.waitForEvent('download'), button(name).click()]);
      return readFileSync(await file.path());
    },
    setHidden: (hidden) =>
      page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, hidden),
  };
}

/** Every test also fails on an exception, a breach of the security policy, or a request to another host. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  site: async ({}, use) => {
    const site = await hostSite();
    await use(site);
    site.close();
  },
  you: async ({ page, context, site }, use) => {
    const faults = [];
    context.on('weberror', (error) => faults.push(error.error().stack));
    context.on(
      'console',
      (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()),
    );
    context.on(
      'request',
      (request) =>
        /^http/.test(request.url()) && !request.url().startsWith(site.url) && faults.push(request.url()),
    );
    await use(visitorAt(page, site));
    expect(faults).toEqual([]);
  },
});
