import { readFileSync } from 'node:fs';
import { expect, test } from './support/visitor.ts';
import { SLOW } from './support/slow.ts';

test.use({ serviceWorkers: 'allow' });

const untilControlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test('after one visit, everything works with no network', async ({ you, page, site }) => {
  await you.open();
  await untilControlled(page);
  const manifest = await (await page.request.get(`${site.url}manifest.webmanifest`)).json();
  expect(manifest).toMatchObject({ display: 'standalone', start_url: './' });
  for (const { src } of manifest.icons) expect((await page.request.get(site.url + src)).ok()).toBe(true);
  site.close();

  await you.open('?app=basic&seed=1');
  await you.drop('a.bas', '10 LPRINT "OFFLINE"');
  await you.button('Editor').click();
  await expect(page.locator('.cm-content')).toContainText('OFFLINE');
  await you.button('Run').click();
  await expect.poll(you.paperText).toBe('OFFLINE\n');
  await you.button('Share').click();
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
});

test('the security policy forbids inline script', async ({ page, site }) => {
  await page.goto(site.url);
  await expect(page.addScriptTag({ content: 'window.breached = true' })).rejects.toThrow(
    /Content Security Policy/,
  );
});

test('a new version waits until the machine is idle', SLOW, async ({ you, page, site }) => {
  await page.clock.install();
  await you.open('?app=labyrinth');
  await untilControlled(page);
  await page.evaluate(() => {
    const { postMessage } = ServiceWorker.prototype;
    Object.assign(window, { isOld: true, toldWorker: [] });
    ServiceWorker.prototype.postMessage = function (message) {
      window.toldWorker.push(message);
      postMessage.call(this, message);
    };
  });
  site.extras.set('/sw.js', `${readFileSync('dist/web/sw.js')}\n// The next version.`);
  await page.clock.fastForward('01:00:00');
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null))
    .toBe(true);

  await page.clock.fastForward('05:00');
  // The page counts its tabs by their locks before it wakes a new worker. This query is answered after that one.
  await page.evaluate(() => navigator.locks.query());
  expect(await page.evaluate(() => [window.isOld, window.toldWorker])).toEqual([true, []]);

  await page.keyboard.press('Escape');
  await Promise.all([page.waitForEvent('load'), page.clock.fastForward('02:00')]);
  expect(await page.evaluate(() => window.isOld)).toBeUndefined();
});

test('a first installation that fails is tried again, with no reload', SLOW, async ({ you, page, site }) => {
  site.extras.set('/icon-512.png', (response) => {
    site.extras.clear();
    response.writeHead(503).end();
  });
  await you.open();
  await untilControlled(page);
  expect(site.extras.size).toBe(0);
});
