import { gzipSync } from 'node:zlib';
import { expect, test, TOUCH } from './support/visitor.ts';

/** Opens the page on a line that brings its first script and its words only when told to. */
async function openSlowly({ page, siteUrl }, query) {
  let bring;
  const brought = new Promise((resolve) => (bring = resolve));
  await page.route(/\/assets\/index-.*\.js$|\/words\//, (route) => brought.then(() => route.continue()));
  await page.goto(siteUrl + query, { waitUntil: 'commit' });
  return bring;
}

const placesOf = (page) =>
  page.locator('.brand, main h2, .case, .cards li, .games').evaluateAll(async (parts) => {
    await document.fonts.ready;
    return parts.map((part) => {
      const { x, y, width, height } = part.getBoundingClientRect();
      return [x, y, width, height].map(Math.round);
    });
  });

for (const [name, device] of Object.entries({
  desktop: {},
  phone: { ...TOUCH, viewport: { width: 360, height: 700 } },
})) {
  test.describe(() => {
    test.use({ ...device, locale: 'de-AT' });

    test(`on a ${name}, a poster of home stands where the page then comes`, async ({ you, page }) => {
      const bringScript = await openSlowly(you, '');
      await expect(page.locator('main h2')).toContainText('Taschencomputer');
      const before = await placesOf(page);
      bringScript();
      await expect(you.lcd).toContainText('POCKET 1500');
      expect(await placesOf(page)).toEqual(before);
    });
  });
}

for (const app of ['labyrinth', 'turtle', 'rps', 'basic']) {
  test(`an address of ${app} has that program asked for before the first script comes`, async ({
    you,
    page,
  }) => {
    const bringScript = await openSlowly(you, `?app=${app}`);
    await page.locator('.case').waitFor();
    const broughtAtMs = await page.evaluate(() => performance.now());
    bringScript();
    await page.waitForFunction(() => performance.getEntriesByName('usable').length > 0);
    const startsMs = await page.evaluate(
      (app) =>
        performance
          .getEntriesByType('resource')
          .filter(({ name }) => name.split('/').at(-1).includes(app))
          .map(({ startTime }) => startTime),
      app,
    );
    expect(startsMs.length).toBeGreaterThan(0);
    expect(Math.max(...startsMs)).toBeLessThan(broughtAtMs);
  });
}

test('home takes under 190 KB until its keys work, even with gzip alone', async ({ you, page }) => {
  await you.open();
  await page.waitForFunction(() => performance.getEntriesByName('usable').length > 0);
  const urls = await page.evaluate(() => {
    const [usable] = performance.getEntriesByName('usable');
    const files = performance.getEntriesByType('resource');
    return files.filter(({ startTime }) => startTime < usable.startTime).map(({ name }) => name);
  });
  let bytes = 0;
  for (const url of new Set([you.siteUrl, ...urls]))
    bytes += gzipSync(await (await page.request.get(url)).body()).length;
  expect(bytes).toBeLessThan(190_000);
});
