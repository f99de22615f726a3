import { expectAccessible } from './support/axe.ts';
import { expectToFit, isSampleSize, SIZES } from './support/composition.ts';
import { studyLoupe } from './support/loupe.ts';
import { SLOW, slowUnless } from './support/slow.ts';
import { expect, test } from './support/visitor.ts';

/** Walks through every view, and calls `check` at each. */
async function tour(you, check) {
  const { page } = you;
  const play = async (place) => {
    await you.open(`?app=labyrinth&at=${place}`);
    if (place === 'daily') {
      await check('the Daily card');
      await page.keyboard.press('Enter');
    }
    const { route } = await studyLoupe(page);
    await page.clock.runFor(12_000);
    await you.walk(['UP']);
    await check(`walking ${place}`);
    await you.paste(route.map((move) => ({ UP: 8, LEFT: 4, RIGHT: 6, DOWN: 2 })[move]).join(''));
    if (place === 'daily') await check('the second leg').then(you.giveUp);
    else await expect(you.lcd).toContainText('CHEERS');
    await page.clock.runFor(7000);
    await check(`after ${place}`);
  };
  await page.clock.install();
  await you.open(`?app=labyrinth&at=start`);
  await check('the start card');
  for (const place of ['level-1', 'daily', 'easy']) await play(place);
  await you.open(`?app=labyrinth&at=level-20`);
  await check('the look');
  await you.type('6');
  await you.giveUp();
  await check('after giving up');
}

for (const { isTouch, ...viewport } of SIZES) {
  for (const locale of ['en', 'de']) {
    test.describe(() => {
      test.use({
        viewport,
        locale,
        hasTouch: isTouch,
        isMobile: isTouch,
        deviceScaleFactor: isTouch ? 2 : 1,
      });
      test(
        `Labyrinth fits ${viewport.width}x${viewport.height} in ${locale}`,
        slowUnless(isSampleSize(viewport) && locale === 'de'),
        ({ you, page }) => tour(you, (view) => expectToFit(page, view)),
      );
    });
  }
}

for (const colorScheme of ['light', 'dark']) {
  test(`no view of Labyrinth has an axe violation in ${colorScheme}`, SLOW, async ({ you, page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await tour(you, (view) => expectAccessible(page, view));
    for (const dialog of ['Help', 'Best times']) {
      await you.choose(dialog);
      await page.getByRole('dialog').getByRole('heading', { level: 3 }).first().waitFor();
      await expectAccessible(page, dialog);
      await page.keyboard.press('Escape');
    }
  });
}
