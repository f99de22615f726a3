/** The exhibit, as a visitor meets it. */
import { violationsIn } from './support/axe.ts';
import { expect, TABLET, test } from './support/kiosk.ts';
import { SLOW, slowUnless } from './support/slow.ts';

test.use(TABLET);

test(
  'the attract loop names the machine, plays a maze, draws and plots, and counts for nothing',
  SLOW,
  async ({ you, page, kiosk }) => {
    await kiosk.startWithPin();
    await kiosk.walkAway();
    await expect(kiosk.title).toHaveText('The pocket computer of 1981');
    await expect(page.locator('[data-key]')).toHaveCount(65);
    await kiosk.runUntil(you.lcd.filter({ hasText: 'CHEERS' }));
    await kiosk.runUntil(page.locator('#floor').filter({ hasText: /Row \d/ }));
    await kiosk.runUntil(page.getByRole('img', { name: 'Paper roll' }));
    await expect(page.getByText('plot in colour')).toBeVisible();
    await kiosk.runUntil(page.locator('#loupe'));

    await kiosk.openPanel('Best times');
    await expect(page.getByText('There are no best times')).toBeVisible();
    await you.button('Visits').click();
    await expect(page.getByText('No visits yet')).toBeVisible();
  },
);

test('the touch that ends the attract loop brings the cards, and chooses none', async ({
  you,
  page,
  kiosk,
}) => {
  await you.open('?kiosk');
  const { x, y } = await kiosk.cards.first().boundingBox();
  await kiosk.walkAway();
  await page.touchscreen.tap(x + 5, y + 5);
  await page.clock.runFor(500);
  await expect(kiosk.cards).toHaveCount(8);
  await kiosk.walkAway();
  await you.button('Deutsch').tap();
  await expect(kiosk.cards.nth(2)).toHaveText('Knobeln');
});

test("a screen reader's click during the warning keeps the work", async ({ you, page }) => {
  await page.clock.install();
  await you.open('?kiosk&app=basic');
  await you.type('12');
  await page.clock.fastForward(60_000);
  await expect(you.alert).toContainText('Still there');
  await you.key('3').evaluate((key) => key.click());
  await page.clock.runFor(20_000);
  await expect(you.lcd).toHaveText('123');
  await expect(you.alert).toBeEmpty();
});

test('each card leads to something to do, and back', async ({ you, kiosk }) => {
  await you.open('?kiosk');
  for (const [cards, shown] of [
    [['Labyrinth'], 'LEVEL 1'],
    [['Turtle'], 'Balloon'],
    [['Hand game'], 'ROUND 1'],
    [['Games', 'Hurdles'], 'HURDLES!'],
    [['Games', 'Tens'], 'MAKE 10!'],
    [['Games', 'Echo'], 'ECHO ME'],
    [['Plotter', 'Whirl'], 'A WHIRL'],
    [['Plotter', 'Name plate'], 'NAME?'],
  ]) {
    await kiosk.choose(...cards);
    await expect(you.lcd).toContainText(shown);
    await expect(kiosk.title).toHaveText(cards.at(-1));
    await kiosk.back();
  }
  await expect(kiosk.cards).toHaveCount(8);
  await expect(kiosk.litKeys).toHaveCount(0);
});

test('the lit keys lead to a first program, past a slip and a wrong mode', async ({ you, page, kiosk }) => {
  await you.open('?kiosk');
  await kiosk.choose('Games', 'Hurdles');
  await kiosk.back();
  await kiosk.choose('Your first program');
  const follow = async (taps) => {
    while (taps-- > 0) await kiosk.litKeys.tap();
  };
  await follow(4);
  await you.key('Z').tap();
  await expect(page.getByText('Not that one. Press P')).toBeVisible();
  await you.key('SHIFT').tap();
  await expect(kiosk.litKeys).toHaveAttribute('data-key', 'SHIFT');
  await follow(1 + 'PRINT RND 6\n20 GOTO 10\n'.length + 1);
  await you.key('MODE').tap();
  await follow(1 + 'RUN\n'.length);
  await expect(page.getByText('You have written a program!')).toBeVisible();
  await expect(you.lcd).toHaveText(/^ *[1-6]$/);
});

test('the story compares the machine with a phone, in either language', async ({ you, page, kiosk }) => {
  await you.open('?kiosk');
  await kiosk.choose('The story');
  const card = page.getByRole('article');
  for (const fact of ['1981', '195 × 86', '3.5 KB', '1,092 dots', '130 pounds', 'cassettes']) {
    await expect(card).toContainText(fact);
    await expect(card.locator('svg path').first()).toBeVisible();
    if (fact !== 'cassettes') await you.button('Next').tap();
  }
  await you.button('Deutsch').tap();
  await expect(card).toContainText('Musikkassetten');
});

test('a touch explains a part of the computer, and presses no key', async ({ you, page, kiosk }) => {
  await you.open('?kiosk');
  await kiosk.choose('What is what?');
  const explained = page.getByRole('heading', { level: 2 });
  await you.key('F1').tap();
  await expect(explained).toHaveText('Function keys');
  await you.key('OFF').tap();
  await expect(kiosk.litKeys).toHaveCount(2);
  await you.lcd.tap();
  await expect(explained).toHaveText('Display');
  await expect(you.lcd).toContainText('POCKET');
});

/** What is cut off, or outside the screen. */
function faultsOfLayout() {
  const parts =
    'header > *, footer p, .foyer li, .foyer .card, .lesson, .parts > *, .how-to-play, .case, .times-slide';
  return [...document.querySelectorAll(parts)].flatMap((part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    const isOutside = left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
    const isCut = part.matches('.card, .times-slide') && part.scrollHeight > part.clientHeight + 2;
    return isOutside || isCut ? [part.outerHTML.slice(0, 90)] : [];
  });
}

for (const [width, height, colorScheme] of [
  [1024, 768, 'light'],
  [744, 1133, 'dark'],
  [600, 960, 'light'],
  [360, 640, 'light'],
  [1920, 1080, 'dark'],
]) {
  test(
    `every screen fits ${width}x${height} in German, with no axe violation`,
    slowUnless(width === 1024),
    async ({ you, page, kiosk }) => {
      test.slow();
      await page.setViewportSize({ width, height });
      await page.emulateMedia({ colorScheme });
      const check = async () => {
        await expect.poll(() => page.evaluate(faultsOfLayout)).toEqual([]);
        expect(await violationsIn(page)).toEqual([]);
      };
      await you.open('?kiosk&lang=de&app=labyrinth');
      await check();
      await kiosk.back();
      await check();
      for (const cards of [
        ['Spiele'],
        ['Spiele', 'Zehner'],
        ['Dein erstes'],
        ['Die Geschichte'],
        ['Was ist was'],
      ]) {
        await kiosk.choose(...cards);
        await check();
        await kiosk.back();
      }
      await kiosk.walkAway();
      for (const showpiece of ['#loupe', '#floor', '.plotter']) {
        await kiosk.runUntil(page.locator(showpiece));
        await check();
      }
    },
  );
}

test("nothing of a visitor's machine stays in memory", SLOW, async ({ you, page, kiosk }) => {
  const devtools = await page.context().newCDPSession(page);
  // Each machine's folders hold maps, and no minifier renames those.
  const mapsAfterVisits = async () => {
    for (const cards of [['Labyrinth'], ['Turtle'], ['Hand game'], ['Games', 'Tens']]) {
      await kiosk.choose(...cards);
      await kiosk.walkAway();
      await you.type('q');
    }
    const objectGroup = 'maps';
    const { result } = await devtools.send('Runtime.evaluate', { expression: 'Map.prototype' });
    const { objects } = await devtools.send('Runtime.queryObjects', {
      prototypeObjectId: result.objectId,
      objectGroup,
    });
    await devtools.send('Runtime.releaseObjectGroup', { objectGroup });
    return Number(objects.description.match(/\d+/)[0]);
  };
  await you.open('?kiosk');
  await mapsAfterVisits();
  const settled = await mapsAfterVisits();
  expect(await mapsAfterVisits()).toBeLessThanOrEqual(settled);
});
