import { expect, test } from './support/visitor.ts';

test('the keyboard alone reaches every control, visibly, with no trap', async ({ you, page }) => {
  await you.open('?app=basic');
  await you.paste('10 END');
  await you.button('Editor').click();
  await page.locator('.cm-content').waitFor();
  const seen = new Map();
  for (let presses = 0; presses < 100; presses++) {
    await page.keyboard.press('Tab');
    const [name, outline] = await page.evaluate(() => {
      const { activeElement: focused } = document;
      const isText = focused.shadowRoot || focused === document.body;
      return [
        focused.dataset.key ?? focused.textContent,
        isText ? 'caret' : getComputedStyle(focused).outlineStyle,
      ];
    });
    seen.set(name, outline);
  }
  expect([...seen.keys()]).toEqual(
    expect.arrayContaining(['Labyrinth', 'Help', 'DEF', 'F5', 'RIGHT', 'Run']),
  );
  expect([...seen].filter(([, outline]) => outline === 'none')).toEqual([]);
  await you.key('7').focus();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Space');
  await expect(you.lcd).toHaveText('77');
});

test("a screen reader gets keys, messages, the position and each wall, but not the clock's ticks", async ({
  you,
  page,
}) => {
  await page.clock.install();
  await you.open();
  const announcer = page.locator('#announcer');
  await expect(announcer).toContainText('POCKET 1500');
  await you.button('F1, LABYRINTH').click();
  await you.button('F1, CLASSIC').click();
  await you.skipTo('Column 0, row 3. Walls: up, down, left.', announcer);
  await you.skipTo(/2s$/);
  await expect(announcer).toHaveText('Column 0, row 3. Walls: up, down, left.');
  await you.button('Up').click();
  await expect(announcer).toContainText('Wall, up!');

  await you.open('?app=basic');
  await you.paste('10 WAIT 20\n20 FOR I=1 TO 5:PRINT "TICK";I:NEXT I:WAIT:PRINT "TICK";I\n');
  await announcer.evaluate((region) => {
    window.said = [];
    new MutationObserver(() => window.said.push(region.textContent)).observe(region, { childList: true });
  });
  await you.type('run\n');
  await expect(announcer).toHaveText('TICK 6');
  const said = await page.evaluate(() => window.said.filter((text) => /TICK [345]/.test(text)));
  expect(said).toEqual([]);
});

test('reduced motion stops the fading, and the LCD has a high-contrast setting', async ({ you, page }) => {
  const shadesAfterKey = async () => {
    const glass = page.locator('.case canvas').nth(1);
    const atOnce = await glass.evaluate((canvas) => {
      window.dispatchEvent(new KeyboardEvent('keydown', { key: '8' }));
      return canvas.toDataURL();
    });
    await page.clock.runFor(400);
    return new Set([atOnce, await glass.evaluate((canvas) => canvas.toDataURL())]).size;
  };
  await page.clock.install();
  await you.open('?app=basic');
  expect(await shadesAfterKey()).toBe(2);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await you.open('?app=basic');
  expect(await shadesAfterKey()).toBe(1);

  const glassBrightness = async () => {
    const { x, y, width } = await you.lcd.boundingBox();
    return page
      .locator('.case canvas')
      .first()
      .evaluate(
        (canvas, [x, y]) => {
          const { left, top } = canvas.getBoundingClientRect();
          return canvas.getContext('2d').getImageData(x - left, y - top, 1, 1).data[1];
        },
        [x + width / 2, y],
      );
  };
  expect(await glassBrightness()).toBeLessThan(200);
  await you.choose('Settings');
  await page.getByLabel('High-contrast LCD').check();
  await expect.poll(glassBrightness).toBeGreaterThan(240);
});

test('the menu is a dozen Tabs from the start at most', async ({ you, page }) => {
  await you.open('?app=labyrinth&at=start');
  const visited = [];
  while (visited.length < 12) {
    await page.keyboard.press('Tab');
    visited.push(await page.evaluate(() => document.activeElement.textContent));
  }
  expect(visited).toContain('Menu');
});
