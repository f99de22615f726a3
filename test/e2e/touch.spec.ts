import { studyLoupe } from './support/loupe.ts';
import { slowUnless } from './support/slow.ts';
import { expect, test, TOUCH } from './support/visitor.ts';

test.use({ ...TOUCH, viewport: { width: 1024, height: 768 } });

async function handOn(page) {
  const devtools = await page.context().newCDPSession(page);
  return (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
}

async function centreOf(locator, id = 0) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2, id };
}

test('several fingers at once, each on its nearest key', async ({ you, page }) => {
  await you.open('?app=basic');
  const touch = await handOn(page);
  const [one, two, z] = [
    await centreOf(you.key('1'), 0),
    await centreOf(you.key('2'), 1),
    await centreOf(you.key('Z')),
  ];
  await touch('touchStart', one);
  await touch('touchStart', one, two);
  await touch('touchEnd');
  await page.touchscreen.tap(z.x - 36, z.y + 5);
  await expect(you.lcd).toHaveText('12Z');
});

test('the computer does not zoom, scroll, select or open a menu', async ({ you, page }) => {
  await you.open();
  const devtools = await page.context().newCDPSession(page);
  const { x, y } = await centreOf(you.key('G'));
  await devtools.send('Input.synthesizePinchGesture', { x, y, scaleFactor: 2, gestureSourceType: 'touch' });
  await devtools.send('Input.synthesizeScrollGesture', { x, y, yDistance: -150, gestureSourceType: 'touch' });
  await you.lcd.dblclick();
  expect(await page.evaluate(() => [visualViewport.scale, scrollY, String(getSelection())])).toEqual([
    1,
    0,
    '',
  ]);
  const opensMenu = (element) =>
    element.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true }));
  expect(await you.key('G').evaluate(opensMenu)).toBe(false);
});

test('a swipe on the LCD moves through the maze', async ({ you, page }) => {
  await page.clock.install();
  await you.open('?app=labyrinth&at=easy');
  const touch = await handOn(page);
  const { x, y } = await centreOf(you.lcd);
  await you.skipTo(/\ds$/);
  await touch('touchStart', { x, y });
  await Promise.all([touch('touchMove', { x: x + 50, y }), touch('touchEnd')]);
  await expect(page.locator('#announcer')).toContainText('Column 1, row 3.');
});

/** A finger stays on a key for a moment, in which the page may change under it. */
async function tapUntil(you, key, shown) {
  const touch = await handOn(you.page);
  await touch('touchStart', await centreOf(you.key(key)));
  await shown.waitFor();
  await touch('touchEnd');
}

test.describe('on an upright tablet', () => {
  test.use({ viewport: { width: 820, height: 1100 } });

  test('level 1 is won by tapping the pad', async ({ you, page }) => {
    await you.open('?app=labyrinth&at=level-1');
    const { route } = await studyLoupe(page);
    expect(route).toContain('UP');
    for (const move of route) await you.key(move).tap();
    await expect(page.getByRole('heading', { name: /Level 1 cleared/ })).toBeVisible();
  });

  test('a key that vanishes under the finger clicks nothing in its place', async ({ you, page }) => {
    // Once Labyrinth has loaded, its pad replaces the keys before the browser has told of the whole touch.
    await you.open('?app=labyrinth&at=start');
    await you.key('F6').tap();
    await you.key('DEF').tap();
    await page.evaluate(() => {
      window.clicked = [];
      addEventListener(
        'click',
        ({ target }) => window.clicked.push((target.closest('button') ?? target).textContent),
        true,
      );
    });
    await tapUntil(you, 'A', page.locator('#loupe'));
    await you.button('Help').tap();
    await expect.poll(() => page.evaluate(() => window.clicked)).toEqual(['Help']);
  });
});

for (const [width, height] of [
  [768, 1024],
  [820, 1180],
  [360, 640],
]) {
  test(
    `the turtle's STOP and ~ lead home at ${width}x${height}, and no further`,
    slowUnless(width === 820),
    async ({ you, page }) => {
      await page.setViewportSize({ width, height });
      await you.open('?app=turtle');
      await you.type('5/3\n0,0,R\n');
      for (const key of ['BANK', 'BANK', 'F5', 'ENTER']) await you.key(key).tap();
      await expect(you.key('F6')).toHaveAccessibleName('F6, ~');
      await tapUntil(you, 'F6', page.getByRole('button', { name: 'F1, LABYRINTH' }));
      // Keys go to the machine after the touch's click, so this shows where that has left it.
      await page.keyboard.press('F3');
      await expect(page).toHaveURL(/app=rps/);
    },
  );
}

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test('the toolbar has at most three actions, and the menu has the rest', async ({ you, page }) => {
    for (const app of ['labyrinth', 'turtle', 'rps', 'basic']) {
      await you.open(`?app=${app}`);
      expect(await page.locator('header .actions button').count()).toBeLessThanOrEqual(3);
      await expect(page.locator('.hint')).not.toContainText(/F\d/);
    }
    await you.choose('Hand game');
    await expect(page).toHaveURL(/app=rps/);
  });

  test('there is a backspace, and the own keyboard takes the place of the keys', async ({ you, page }) => {
    await you.open('?app=basic');
    for (const key of '123') await you.key(key).tap();
    await you.button('Backspace').tap();
    await expect(you.lcd).toHaveText('12');

    await you.button("This device's keyboard").tap();
    await expect(page.locator('#typing')).toBeFocused();
    await expect(page.locator('#typing')).toHaveAttribute('inputmode', 'text');
    await expect(you.key('Q')).toHaveCount(0);
    await page.keyboard.insertText('*2');
    await page.keyboard.press('Enter');
    await expect(you.lcd).toHaveText('24');
    await you.button("This device's keyboard").tap();
    await expect(you.key('Q')).toBeVisible();
  });

  test("the link's bar leaves the keys large enough for a finger", async ({ you, page }) => {
    await you.open('?app=basic');
    await you.paste('10 END\n');
    await you.choose('Share');
    const link = await page.locator('dialog input').first().inputValue();
    await page.goto('about:blank');
    await page.goto(link);
    await you.button('RUN').waitFor();
    const { width, height } = await you.key('G').boundingBox();
    expect(Math.min(width, height)).toBeGreaterThan(33);
  });
});
