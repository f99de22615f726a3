import { expectAccessible } from './support/axe.ts';
import { expectToFit, isSampleSize, SIZES } from './support/composition.ts';
import { slowUnless } from './support/slow.ts';
import { expect, test, TOUCH } from './support/visitor.ts';

test.describe('on a small phone', () => {
  test.use({ ...TOUCH, viewport: { width: 360, height: 640 } });

  test('a match is played with the drawn hands, and a double tap is one round', async ({ you, page }) => {
    const caption = page.getByRole('region', { name: 'Score' }).getByRole('heading');
    await page.clock.install();
    await you.open('?app=rps&seed=1');
    await you.button(/^rock/i).dblclick();
    await expect(caption).toHaveText('Rock beats scissors');
    await you.skipTo(/^ROUND 2.*\[1:0\]$/);
    await you.choose('Lizard and Spock');
    await expect(you.lcd).toHaveText(/L\/K\? +\[1:0\]$/);
    await you.button(/^Spock/).tap();
    await you.key('F4').tap();
    await you.skipTo(/match/, caption);
    await you.button(/^paper/i).tap();
    await you.skipTo(/^ROUND 2/);
    await you.reload();
    await expect(you.lcd).toContainText('R/P/S/L/K?');
  });
});

for (const { isTouch, ...viewport } of SIZES) {
  test.describe(() => {
    test.use({ viewport, hasTouch: isTouch, isMobile: isTouch });
    test(
      `the hand game fits ${viewport.width}x${viewport.height}`,
      slowUnless(isSampleSize(viewport)),
      async ({ you, page }) => {
        await page.clock.install();
        for (const language of ['en', 'de']) {
          await you.open(`?app=rps&seed=1&lang=${language}`);
          await expectToFit(page, 'three moves');
          await page.keyboard.press('F6');
          await you.type('rps');
          await page.clock.runFor(6000);
          await expectToFit(page, 'five moves, after the match');
        }
      },
    );
  });
}

for (const colorScheme of ['light', 'dark']) {
  test(
    `the hand game has no axe violation in ${colorScheme}`,
    slowUnless(colorScheme === 'dark'),
    async ({ you, page }) => {
      await page.emulateMedia({ colorScheme });
      await page.clock.install();
      await you.open('?app=rps&seed=1');
      await you.type('r');
      await you.skipTo(/^ROUND 2/);
      await expectAccessible(page, 'the match');
      await you.choose('Help');
      await page.getByRole('heading', { name: 'Lizard and Spock' }).waitFor();
      await expectAccessible(page, 'Help');
    },
  );
}
