import { Linter } from 'eslint';
import { expect, test } from './support/visitor.ts';

const MAIN_SCRIPT = '**/assets/index-*.js';
const noticeOn = (page) => page.getByRole('alert').filter({ hasText: 'Pocket 1500' });
const untilUsable = (page) => page.waitForFunction(() => performance.getEntriesByName('usable').length > 0);

const refusing = (files) => (page) => page.route(files, (route) => route.abort());
const withMainScript = (edit) => (page) =>
  page.route(MAIN_SCRIPT, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: edit(await response.text()) });
  });

for (const [cause, arrange, advice] of [
  ['the main script cannot be fetched', refusing(MAIN_SCRIPT), 'Check the connection'],
  ["the kiosk's script cannot be fetched", refusing(/assets\/(?!index-).*\.js$/), 'Check the connection'],
  ['the main script cannot be read', withMainScript((code) => `${code} #`), /too old.*Safari 16\.4/],
  [
    'there is no OffscreenCanvas',
    (page) => page.addInitScript(() => delete window.OffscreenCanvas),
    /too old.*Safari 16\.4/,
  ],
  ['the main script throws', withMainScript(() => 'throw new Error("Oops")'), /Load the page again.*Oops/],
  [
    'the start fails once it has emptied the page',
    withMainScript(() => '(async () => { await 0; document.body.replaceChildren(); throw "Oops"; })()'),
    /Load the page again.*Oops/,
  ],
]) {
  test(`it says what to do if ${cause}`, async ({ page, site }) => {
    await arrange(page);
    await page.goto(`${site.url}?kiosk`);
    await expect(noticeOn(page)).toContainText(advice);
    await expect(noticeOn(page)).toHaveCSS('position', 'fixed');
  });
}

test('the notice stays over a page that has started without its styles', async ({ page, site }) => {
  await refusing('**/assets/index-*.css')(page);
  await page.goto(site.url);
  await untilUsable(page);
  await expect(noticeOn(page)).toContainText('Check the connection');
});

test.describe('in an Austrian browser', () => {
  test.use({ locale: 'de-AT' });

  for (const [query, label] of [
    ['', 'Neu laden'],
    ['?app=rps&lang=en', 'Load again'],
    ['?lang=xx', 'Load again'],
  ]) {
    test(`"${query}" offers "${label}", which starts the page`, async ({ you, page }) => {
      await refusing(MAIN_SCRIPT)(page);
      await page.goto(you.siteUrl + query);
      await page.unroute(MAIN_SCRIPT);
      await you.button(label).click();
      await expect(you.key('F1')).toBeVisible();
      await expect(noticeOn(page)).toBeHidden();
    });
  }
});

test('an error before or after a good start leaves no notice', async ({ page, site }) => {
  await withMainScript((code) => `reportError(new Error("Early")); ${code}`)(page);
  await page.goto(site.url);
  await untilUsable(page);
  await expect(noticeOn(page)).toBeHidden();

  await page.unroute(MAIN_SCRIPT);
  await page.reload();
  await untilUsable(page);
  await page.evaluate(() => reportError(new Error('Late')));
  await expect(noticeOn(page)).toBeHidden();
});

test("the page's first script is ES5", async ({ you, page }) => {
  await you.open();
  const script = await page.locator('script').first().textContent();
  expect(script).toContain('could not start');
  expect(new Linter().verify(script, { languageOptions: { ecmaVersion: 5, sourceType: 'script' } })).toEqual(
    [],
  );
});
