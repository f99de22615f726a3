import { expectAccessible } from './support/axe.ts';
import { expectToFit, isSampleSize, SIZES } from './support/composition.ts';
import { slowUnless } from './support/slow.ts';
import { expect, test } from './support/visitor.ts';

const NAMES = {
  Help: /^(Help|Hilfe)$/,
  Settings: /^(Settings|Einstellungen)$/,
  Share: /^(Share|Teilen)$/,
  Shelf: /^(Shelf|Regal)$/,
  History: /^(History|Verlauf)$/,
  Paper: /^(Paper|Papier)$/,
};

/** Walks through home, BASIC and the page's own dialogs, and calls `check` at each view. */
async function tour(you, check) {
  const { page } = you;
  const checkDialog = async (name) => {
    await you.choose(NAMES[name]);
    await page.locator('dialog:not(.menu, [data-loading]) .dialog-body > *').first().waitFor();
    await page.evaluate(() => document.querySelectorAll('details').forEach((part) => (part.open = true)));
    await check(name);
    const link = name === 'Share' && (await page.locator('dialog input').first().inputValue());
    await page.keyboard.press('Escape');
    return link;
  };
  await you.open();
  await check('home');
  await checkDialog('Help');
  await checkDialog('Settings');

  await you.open('?app=basic');
  await check('BASIC');
  await you.paste('10 END\n');
  await you.paste('10 LPRINT "A":CSAVE "A LONG NAME HERE"\n20 X=1/0\n');
  await page.getByRole('button', { name: /^(Dismiss|Ausblenden)$/ }).click();
  await you.type('run\n');
  await expect(you.lcd).toHaveText('ERROR 38 IN 20');
  await check('BASIC with paper and an error');
  for (const name of ['Help', 'Shelf', 'History', 'Paper']) await checkDialog(name);
  const { hash } = new URL(await checkDialog('Share'));
  await you.choose('Editor');
  await page.locator('.cm-content').waitFor();
  await check('the editor');

  for (const query of ['?app=basic', '?embed']) {
    await page.goto('about:blank');
    await you.open(query + hash);
    await you.button('RUN').waitFor();
    await check(`a link under ${query}`);
  }
}

for (const { isTouch, ...viewport } of [{ width: 320, height: 568, isTouch: true }, ...SIZES]) {
  for (const locale of ['en', 'de']) {
    test.describe(() => {
      test.use({ viewport, locale, hasTouch: isTouch, isMobile: isTouch });
      test(
        `the page fits ${viewport.width}x${viewport.height} in ${locale}`,
        slowUnless(isSampleSize(viewport) && locale === 'de'),
        ({ you, page }) => tour(you, (view) => expectToFit(page, view)),
      );
    });
  }
}

for (const colorScheme of ['light', 'dark']) {
  test(
    `home, BASIC and the dialogs have no axe violation in ${colorScheme}`,
    slowUnless(colorScheme === 'light'),
    async ({ you, page }) => {
      test.slow();
      await page.emulateMedia({ colorScheme });
      await tour(you, (view) => expectAccessible(page, view));
    },
  );
}
