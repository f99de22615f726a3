import { expectAccessible } from './support/axe.ts';
import { expectToFit } from './support/composition.ts';
import { listen } from './support/ear.ts';
import { seeLoupe, studyLoupe, walkLegs } from './support/loupe.ts';
import { expect, test, TOUCH, visitorAt } from './support/visitor.ts';

const heading = (you, name) => you.page.getByRole('heading', { name });

async function tapThrough({ page, key }, route) {
  const boxes = {};
  for (const move of route) {
    const { x, y, width, height } = (boxes[move] ??= await key(move).boundingBox());
    await page.touchscreen.tap(x + width / 2, y + height / 2);
  }
}

test('Classic: read the maze off the LCD, hit a wall, reach the goal, and find the best time later', async ({
  you,
  page,
  site,
}) => {
  const beepsOf = await listen(page, site);
  await page.clock.install();
  await you.open('?seed=7');
  await you.click('DEF', 'A');
  await expect(you.lcd).toHaveText('CLASSIC');
  await page.clock.runFor(500);
  const route = await you.studyMaze(105);
  expect(route.length).toBeGreaterThanOrEqual(200);
  await page.clock.runFor(300);

  const beeps = await beepsOf(() => page.keyboard.press('ArrowUp'));
  expect(beeps.map(({ startMs }) => Math.round(startMs / 2) * 2)).toEqual([0, 194, 388]);
  for (const { hz, ms } of beeps) expect([Math.abs(hz - 3368) < 30, Math.round(ms)]).toEqual([true, 100]);

  await you.walk(route);
  await expect(you.lcd).toContainText('CHEERS');
  await you.skipTo(/^TIME ([\d.]+) +BEST \1$/);
  const [time] = (await you.lcd.textContent()).match(/[\d.]+/);
  await you.skipTo('AGAIN? (Y/N)');
  await you.open('?app=labyrinth');
  await you.choose('Best times');
  await expect(page.getByRole('listitem').first()).toHaveText(`1${time} s`);
});

test.describe('on a small phone', () => {
  test.use({
    ...TOUCH,
    viewport: { width: 360, height: 640 },
    permissions: ['clipboard-read', 'clipboard-write'],
  });

  test('a stranger wins the first level by touch, and finds the ladder there after a reload', async ({
    you,
    page,
  }) => {
    await you.open();
    await you.key('F1').tap();
    await you.button('Play level 1').tap();
    const { route } = await studyLoupe(page);
    expect(route.length).toBe(8);
    await tapThrough(you, route);
    await expect(heading(you, /Level 1 cleared/)).toBeVisible();
    await expect(page.getByRole('list', { name: '3 of 3 stars' })).toBeVisible();
    await you.button('Next level').tap();
    await expect(page).toHaveURL(/at=level-2$/);
    await you.open('?app=labyrinth&at=start');
    await expect(you.button('Play level 2')).toBeVisible();
    await expect(you.button('Level 3, 0 of 3 stars')).toBeDisabled();
  });

  test('a Daily is played by touch through a slip and a reload, and its result spoils nothing', async ({
    you,
    page,
  }) => {
    await page.clock.install({ time: new Date(2027, 2, 1, 12) });
    const tap = (route) => tapThrough(you, route);
    await you.open();
    await you.button('Daily #60 · not played yet').tap();
    await you.button('Start').tap();
    await tap(['UP', 'UP', ...(await studyLoupe(page)).route]);
    const { route, rows } = await studyLoupe(page);
    await tap(route.slice(0, 5));
    await you.key('F3').tap();
    await you.reload();
    await expect(page.getByText('Your attempt waits in leg 2 of 5.')).toBeVisible();
    await you.button('Go on').tap();
    expect([rows, (await seeLoupe(page)).lines.join('').replace(/[^.]/g, '').length < 20]).toEqual([1, true]);
    await tap(route.slice(5));
    await walkLegs(page, 1, tap);
    await studyLoupe(page);
    await you.giveUp();
    await you.button('Share result').tap();
    const [title, result, link] = (await page.evaluate(() => navigator.clipboard.readText())).split('\n');
    expect([title, link]).toEqual([
      'Pocket 1500 Labyrinth · Daily #60',
      `${you.siteUrl}?app=labyrinth&at=daily`,
    ]);
    expect(result).toMatch(/^🟨🟩🟩⬛⬛ 3\/5 · \d+\.\d s · 🔥 1$/u);
    const [toast, down] = [await page.locator('.toast').boundingBox(), await you.key('DOWN').boundingBox()];
    expect(toast.y).toBeGreaterThan(down.y + down.height);
    await you.open();
    await expect(you.button('Daily #60 · 3/5 · streak 1')).toBeVisible();
  });

  test('the calendar has each result, and plays an earlier day as practice', async ({ you, page }) => {
    await page.clock.install({ time: new Date(2027, 2, 1, 12) });
    await you.open('?app=labyrinth&at=daily');
    await you.button('Start').tap();
    await walkLegs(page, 1, you.walk);
    await you.giveUp();
    await you.button('Calendar').tap();
    await expect(you.button(/^March 1, Daily #60, 1 of 5 legs in/)).toBeVisible();
    await expect(you.button('March 2')).toBeDisabled();
    await expect(page.getByRole('dialog').locator('.spread dd')).toHaveText(['0', '1', '0', '0', '0', '0']);
    await expectToFit(page, 'the calendar');
    await expectAccessible(page, 'the calendar');
    await you.button('The month before').tap();
    await you.button(/^February 14/).tap();
    await expect(page).toHaveURL(/at=daily-45$/);
    await you.button('Practise').tap();
    await you.giveUp();
    await you.button('Levels').first().tap();
    await you.choose('Calendar');
    await expect(page.getByRole('dialog').locator('.figures dd')).toHaveText(['1', '1', '1']);
  });

  test('Classic has dots of 8 px, and the loupe hides what the LCD hides', async ({ you, page }) => {
    await page.clock.install();
    await you.open('?app=labyrinth');
    const { route, dotPixels } = await studyLoupe(page);
    expect([route.length >= 200, dotPixels >= 8]).toEqual([true, true]);
    await you.skipTo(/\ds$/);
    expect((await seeLoupe(page)).lines.join('')).toMatch(/^#+a#+g#+$/);
  });

  test('Play view switches between the pad and the whole keypad', async ({ you, page }) => {
    await you.open('?app=labyrinth&at=start');
    await expect(page.locator('[data-key]')).toHaveCount(10);
    await you.choose('Play view');
    await expect(page.locator('[data-key]')).toHaveCount(65);
    await expectToFit(page, 'the start card with the whole keypad');
  });

  test('a swipe on the loupe moves, and a wall shows and vibrates', async ({ you, page }) => {
    await page.addInitScript(() => (navigator.vibrate = () => (window.shakes = (window.shakes ?? 0) + 1)));
    await you.open('?app=labyrinth&at=level-1');
    await studyLoupe(page);
    const { y } = await page.locator('#loupe').boundingBox();
    const touch = await page.context().newCDPSession(page);
    const swipeRight = async () => {
      const at = (x) => ({ touchPoints: [{ x, y: y + 20 }] });
      await Promise.all([
        touch.send('Input.dispatchTouchEvent', { type: 'touchStart', ...at(100) }),
        touch.send('Input.dispatchTouchEvent', { type: 'touchMove', ...at(160) }),
        touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] }),
      ]);
    };
    await swipeRight();
    await swipeRight();
    await expect.poll(async () => (await seeLoupe(page)).lines[3]).toBe('.ar###g');
    await expect.poll(() => page.evaluate(() => window.shakes)).toBe(1);
  });
});

test('another tab knows the attempt, and a card that was hidden over midnight shows the new day', async ({
  you,
  context,
  site,
}) => {
  await context.clock.install({ time: new Date(2027, 2, 1, 23, 55) });
  const other = visitorAt(await context.newPage(), site);
  await other.open('?app=labyrinth&at=daily');
  await you.open('?app=labyrinth&at=daily');
  await you.button('Start').click();
  await expect(other.button('Go on')).toBeVisible();
  await you.giveUp();
  await you.reload();
  await expect(you.button('Practise')).toBeVisible();
  await you.setHidden(true);
  await context.clock.fastForward('06:00');
  await you.setHidden(false);
  await expect(you.lcd).toHaveText('DAILY #61  READY?');
});

test('home turns to the new Daily within a minute of waking from sleep', async ({ you, page }) => {
  await page.clock.install({ time: new Date(2027, 2, 1, 12) });
  await you.open();
  await page.clock.setSystemTime(new Date(2027, 2, 2, 8));
  await page.clock.runFor(60_000);
  await expect(you.button(/^Daily #61/)).toBeVisible();
});

test("a reload at a level's result leads to the ladder, where there is still a run to share, and Back leads home", async ({
  you,
  page,
}) => {
  await you.open();
  await you.click('F1');
  for (const level of [1, 2]) {
    await you.button(`Play level ${level}`).click();
    await walkLegs(page, 1, you.walk);
    await you.button('Levels').click();
  }
  await you.button('Play level 3').click();
  await walkLegs(page, 1, you.walk);
  await you.button('Next level').waitFor();
  await you.reload();
  await expect(you.lcd).toHaveText('LEVEL 4 ---  READY?');
  await you.choose('Share');
  await expect(page.getByRole('dialog')).toContainText('races your ghost');
  await page.keyboard.press('Escape');
  await page.evaluate(() => history.back());
  await expect(you.lcd).toContainText('POCKET 1500');
});

for (const [timezoneId, title] of [
  ['Pacific/Auckland', 'DAILY #61'],
  ['America/Los_Angeles', 'DAILY #60'],
]) {
  test.describe(() => {
    test.use({ timezoneId });
    test(`the Daily goes by the calendar in ${timezoneId}`, async ({ you, page }) => {
      await page.clock.install({ time: new Date('2027-03-01T20:00Z') });
      await you.open('?app=labyrinth&at=daily');
      await expect(you.lcd).toContainText(title);
    });
  });
}

test('a friend races the ghost of a link, and leaves the duel for good', async ({ you, page }) => {
  await you.open('?app=labyrinth&at=level-3');
  const { route } = await studyLoupe(page);
  await you.walk(route);
  await you.button('Challenge').click();
  const link = await page.getByRole('dialog').getByRole('textbox').first().inputValue();
  await page.goto('about:blank');
  await page.goto(link);
  await expect(you.lcd).toHaveText(/^DUEL .*READY\?$/);
  await you.button('Start').click();
  expect((await studyLoupe(page)).route).toEqual(route);
  await you.walk(route.slice(0, 1));
  await expect(you.lcd).toHaveText(/-9 \d+s$/);
  await you.walk(route.slice(1));
  await expect(heading(you, /Your friend was .* faster/)).toBeVisible();
  await you.click('F2');
  await you.reload();
  await expect(you.lcd).toHaveText('EASY');
});

test('a dialog during the look covers the maze on both displays', async ({ you, page }) => {
  await you.open('?app=labyrinth&at=level-20');
  await studyLoupe(page);
  await you.choose('Best times');
  // The page shows through around a dialog, so this one is taken off to see all that lies behind it.
  await page.getByRole('dialog').evaluate((dialog) => (dialog.style.display = 'none'));
  expect((await seeLoupe(page)).lines).toEqual([]);
  expect((await you.seeDots(105)).join('')).not.toContain('.');
  await page.keyboard.press('Escape');
  await expect.poll(async () => (await seeLoupe(page)).lines.join('')).toMatch(/g/);
});

test('a gamepad plays, and is polled only while there is one', async ({ you, page }) => {
  await page.addInitScript(() => {
    Object.assign(window, { polls: 0, pad: null });
    navigator.getGamepads = () => (window.polls++, [window.pad]);
  });
  const hold = async (button, axes = [0, 0]) => {
    const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === button }));
    const polls = await page.evaluate((pad) => ((window.pad = pad), window.polls), { buttons, axes });
    await page.waitForFunction((polls) => window.polls > polls, polls);
  };
  await page.clock.install();
  await you.open('?app=labyrinth&at=start');
  await page.waitForFunction(() => window.polls > 0);
  await page.clock.runFor(500);
  expect(await page.evaluate(() => window.polls)).toBe(1);
  await page.evaluate(() => {
    window.pad = { buttons: [{ pressed: true }], axes: [] };
    dispatchEvent(new Event('gamepadconnected'));
  });
  for (const move of (await studyLoupe(page)).route) {
    await (move === 'RIGHT' ? hold(undefined, [1, 0.2]) : hold({ UP: 12, DOWN: 13 }[move]));
    await hold();
  }
  await expect(you.lcd).toContainText('CHEERS');
});

test('a gamepad that comes during a walk with the keys is taken up after it', async ({ you, page }) => {
  await you.open('?app=labyrinth&at=start');
  await you.type('\n');
  const { route } = await studyLoupe(page);
  await you.walk(route.slice(0, 1));
  await page.evaluate(() => {
    navigator.getGamepads = () => ((window.isPolled = true), [{ buttons: [], axes: [] }]);
  });
  await you.walk(route.slice(1));
  await page.waitForFunction(() => window.isPolled);
});

test.describe('on an upright tablet', () => {
  test.use({ ...TOUCH, viewport: { width: 820, height: 1100 } });

  test('the real case stays where it is, and a level is won on the arrows over its number keys', async ({
    you,
    page,
  }) => {
    const keys = page.locator('[data-key]');
    await you.open();
    const atHome = await you.lcd.boundingBox();
    await you.key('F1').tap();
    await you.button('Play level 1').waitFor();
    await expect(keys).toHaveCount(65);
    await you.button('Play level 1').tap();
    const { route, lines } = await studyLoupe(page);
    // The player's dot blinks.
    await expect.poll(() => you.seeDots(7)).toEqual(lines.map((line) => line.replace(/[ag]/g, '#')));
    expect(await you.lcd.boundingBox()).toEqual(atHome);
    await tapThrough(
      you,
      route.map((move) => ({ UP: 8, LEFT: 4, RIGHT: 6, DOWN: 2 })[move]),
    );
    await expect(heading(you, /Level 1 cleared/)).toBeVisible();
    await expect(keys).toHaveCount(65);
  });
});
