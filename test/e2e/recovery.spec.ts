import { listen } from './support/ear.ts';
import { slowUnless } from './support/slow.ts';
import { expect, test } from './support/visitor.ts';

/** Longer than the LCD's dots take to fade. */
const FADING_MS = 300;

test('a lost graphics context is drawn again', async ({ you, page }) => {
  await page.clock.install();
  await you.open();
  await page.clock.runFor(FADING_MS);
  const look = () => page.locator('.case').screenshot();
  const before = await look();
  const canvases = page.locator('.case canvas');
  await canvases.evaluateAll((all) => all.forEach((canvas) => canvas.getContext('2d').reset()));
  expect((await look()).equals(before)).toBe(false);
  await canvases.evaluateAll((all) =>
    all.forEach((canvas) => canvas.dispatchEvent(new Event('contextrestored'))),
  );
  expect((await look()).equals(before)).toBe(true);
});

for (const width of [360, 777, 1900]) {
  test(
    `at ${width} pixels, an LCD that was drawn change by change equals one drawn whole`,
    slowUnless(width === 777),
    async ({ you, page }) => {
      await page.setViewportSize({ width, height: 900 });
      await page.clock.install();
      await you.open('?app=basic');
      const glass = page.locator('.case canvas').nth(1);
      const look = async () => {
        await page.clock.runFor(FADING_MS);
        return glass.evaluate((canvas) => canvas.toDataURL());
      };
      await you.type('gprint 127;127;85\n8888\nmwmwm');
      await page.keyboard.press('Backspace');
      await you.type('hh');
      await expect(you.lcd).toHaveText(/^MWMWHH/);
      const inParts = await look();
      await glass.dispatchEvent('contextrestored');
      expect(await look()).toBe(inParts);
    },
  );
}

test('it draws with no WebGL at all, and asks for none', async ({ you, page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    window.kinds = new Set();
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      window.kinds.add(kind);
      return kind === '2d' ? getContext.call(this, kind, ...rest) : null;
    };
  });
  await you.open();
  expect(await you.seeDots(5)).toEqual(['####.', '#...#', '#...#', '####.', '#....', '#....', '#....']);
  expect(await page.evaluate(() => [...window.kinds])).toEqual(['2d']);
});

for (const interruption of ['suspended', 'interrupted']) {
  test(`sound comes back after the audio context is ${interruption}`, async ({ you, page, site }) => {
    const beepsOf = await listen(page, site);
    await you.open('?app=basic');
    expect(await beepsOf(() => you.type('beep 2\n'))).toHaveLength(2);
    await page.evaluate(async (state) => {
      await window.audio.suspend();
      // As on iOS, an interrupted context does not resume.
      if (state === 'interrupted')
        Object.defineProperties(window.audio, { state: { value: state }, resume: { value: async () => {} } });
    }, interruption);
    await you.type('beep 2');
    expect(await beepsOf(() => you.type('\n'))).toHaveLength(2);
  });
}

test("Labyrinth's clock ignores a hidden page, a day's sleep and a changed clock", async ({ you, page }) => {
  await page.clock.install();
  await you.open('?app=labyrinth');
  await page.clock.runFor(6000);
  await you.setHidden(true);
  await page.clock.runFor(600_000);
  await you.setHidden(false);
  await page.clock.fastForward('24:00:00');
  await page.clock.setSystemTime(new Date(2001, 0, 1));
  await you.type('6');
  await expect(you.lcd).toHaveText(/^\s*1?\ds$/);
  await expect(page.locator('#announcer')).toContainText('Column 1, row 3');
});

test('an exception in a program leads home with a message', async ({ you, page }) => {
  await you.open('?app=rps');
  await page.evaluate(() => {
    const { repeat } = String.prototype;
    String.prototype.repeat = function (count) {
      if (String(this) === '. ') throw new Error('a fault');
      return repeat.call(this, count);
    };
  });
  await you.type('r');
  await expect(you.alert).toContainText('The program failed and was closed');
  await you.click('F2');
  await expect(you.lcd).toContainText('FLOOR');
});

test('a part of the page that cannot be fetched gives a message, and freezes nothing', async ({
  you,
  page,
}) => {
  await you.open('?app=basic');
  await page.route('**/assets/*.js', (route) => route.fulfill({ status: 404 }));
  for (const name of ['Help', 'Editor', 'Turtle']) {
    await you.button(name).click();
    await expect(you.alert).toContainText('could not be fetched');
    await expect(page.getByRole('dialog')).toBeHidden();
    await you.button('Dismiss').click();
  }
  await you.click('F4');
  await you.type('6*7\n');
  await expect(you.lcd).toHaveText('42');
});

test('a hidden page that is woken once a minute keeps BASIC up to time', async ({ you, page }) => {
  await page.clock.install();
  await you.open('?app=basic');
  await you.paste('10 WAIT 64\n20 N=N+1:PRINT N:GOTO 20');
  await you.type('run\n');
  await you.setHidden(true);
  for (let minute = 0; minute < 10; minute++) await page.clock.fastForward(60_000);
  await expect(you.lcd).toHaveText(/^\s*5[4-9]\d$/);
});
