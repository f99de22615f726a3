import { listen } from './support/ear.ts';
import { expect, test, untilFramesAreDrawn } from './support/visitor.ts';

const press = (page, init) =>
  page.evaluate((init) => {
    const event = new KeyboardEvent('keydown', { ...init, bubbles: true, cancelable: true });
    document.activeElement.dispatchEvent(event);
    document.activeElement.dispatchEvent(new KeyboardEvent('keyup', { ...init, bubbles: true }));
    return event.defaultPrevented;
  }, init);

test('the keyboard goes by the character, whatever the layout', async ({ you, page }) => {
  await you.open('?app=turtle');
  await you.type('\n\n');
  await press(page, { key: 'z', code: 'KeyY' });
  await press(page, { key: '1', code: 'Digit1', shiftKey: true });
  await press(page, { key: 'ä', code: 'Quote' });
  await press(page, { key: '~', code: 'BracketRight', ctrlKey: true, altKey: true });
  await press(page, { key: '[', code: 'Digit5', altKey: true });
  await press(page, { key: 'Dead', code: 'KeyN', altKey: true });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Input.imeSetComposition', { text: '~', selectionStart: 1, selectionEnd: 1 });
  await devtools.send('Input.insertText', { text: '~' });
  await expect(you.lcd).toHaveText('>Z1Ä~[~');
  await press(page, { key: '€', code: 'KeyE', ctrlKey: true, altKey: true });
  await expect(you.alert).toContainText('"€"');
});

test("editing keys edit, and the browser's shortcuts are left alone", async ({ you, page }) => {
  await you.open('?app=basic');
  await you.type('1234');
  for (const key of ['Backspace', 'Home', 'Delete', 'End', '9']) await page.keyboard.press(key);
  for (const shortcut of [
    { key: 'F5' },
    { key: 'r', ctrlKey: true },
    { key: 'l', metaKey: true },
    { key: 'ArrowLeft', altKey: true },
  ]) {
    expect(await press(page, shortcut)).toBe(false);
  }
  await expect(you.lcd).toHaveText('239');
});

test('Escape closes what is open before it is BREAK, and ENTER reaches the machine after a click', async ({
  you,
  page,
}) => {
  await you.open('?app=turtle');
  await you.button('Help').click();
  await expect(page.getByRole('dialog')).toContainText('SETPOS x y d');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await you.choose('Sound');
  await page.keyboard.press('Enter');
  await expect(you.lcd).toContainText('START');
  await page.keyboard.press('Escape');
  await expect(you.lcd).toContainText('POCKET 1500');
});

test('a key sinks while it is held, and comes up when the window loses focus', async ({ you, page }) => {
  await you.open();
  const look = async () => page.screenshot({ clip: await you.key('Q').boundingBox() });
  const up = await look();
  await page.keyboard.down('q');
  expect((await look()).equals(up)).toBe(false);
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  expect((await look()).equals(up)).toBe(true);
});

test('pasted lines are typed without loss, and a strange character is named', async ({ you }) => {
  await you.open('?app=turtle');
  await you.paste('9/1\r\n0,0,R\r\n');
  await you.paste(`${'up down '.repeat(40)}fd 2\r\n${'LEFT\r\n'.repeat(400)}FD\u00a01 DISPLAY\r\n`);
  await expect.poll(you.paperText).toBe('XXXX     \n');
  await you.paste('FD 1 ☃\n');
  await expect(you.alert).toContainText('"☃" (U+2603)');
});

test('sound: none before a gesture or when muted, and it follows the volume', async ({ you, page, site }) => {
  const beepsOf = await listen(page, site);
  await page.clock.install();
  await you.open('?app=labyrinth');
  const firstKey = async () => {
    await you.skipTo(/1s$/);
    await you.type('q');
  };
  expect(await beepsOf(firstKey, { mayBeSilent: true })).toEqual([]);
  const wall = () => page.keyboard.press('ArrowUp');
  const [{ peak }] = await beepsOf(wall);

  await you.choose('Sound');
  expect(await beepsOf(wall, { mayBeSilent: true })).toEqual([]);
  await you.choose('Settings');
  await page.getByLabel('Volume').first().fill('30');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect((await beepsOf(wall))[0].peak).toBeCloseTo(peak / 2);
});

for (const app of ['home', 'basic']) {
  test(`waiting for a key draws no frame: ${app}`, async ({ you, page, context, browser }) => {
    // The clock drives the page's timers. Frames stay the browser's own, since they are what is counted.
    await context.addInitScript(() => (window.real = { requestAnimationFrame, cancelAnimationFrame }));
    await context.clock.install();
    await context.addInitScript(() => Object.assign(window, window.real));
    await you.open(`?app=${app}`);
    const metronome = await browser.newPage();
    const framesDuring = async (work) => {
      await browser.startTracing(page, { categories: ['cc', 'devtools.timeline'] });
      await page.evaluate(() => console.timeStamp('ours'));
      await work();
      await page.clock.runFor(1200);
      // While another page draws its frames, this one would draw any that it has asked for.
      await untilFramesAreDrawn(metronome, 10);
      const { traceEvents } = JSON.parse(await browser.stopTracing());
      const ours = traceEvents.find(({ args }) => args?.data?.message === 'ours').pid;
      return traceEvents.filter(({ name, pid }) => pid === ours && name === 'ProxyMain::BeginMainFrame')
        .length;
    };
    expect(await framesDuring(() => you.type('\n'))).toBeGreaterThan(0);
    await expect.poll(() => framesDuring(() => {}), { timeout: 10_000 }).toBe(0);
    await metronome.close();
  });
}

test('a numeric pad, a dead key on Windows, Safari composing, and a Cyrillic layout', async ({
  you,
  page,
}) => {
  await you.open('?app=basic');
  await you.type('1');
  await press(page, { key: ',', code: 'NumpadDecimal' });
  await you.type('5*2');
  await press(page, { key: 'Dead', code: 'Backquote' });
  expect(await press(page, { key: '1', code: 'Digit1' })).toBe(false);
  await page.keyboard.insertText('^1');
  await press(page, { key: 'Enter', code: 'Enter', keyCode: 229 });
  await you.type('0+');
  await press(page, { key: 'к', code: 'KeyR' });
  await expect(you.lcd).toHaveText('1.5*2^10+R');
});

test('a pasted line is a program in RUN mode and is stored in PRO mode; a pasted sum is typed', async ({
  you,
}) => {
  await you.open('?app=basic');
  await you.paste('10 PRINT "A":GOTO 10');
  await you.type('run\n');
  await expect(you.lcd).toHaveText('A');
  await you.click('ON', 'MODE');
  await you.paste('4 CLS\n6 PRINT "B"');
  await expect(you.lcd).toHaveText('6:PRINT "B"');
  await you.click('MODE');
  await you.paste('6×7\n');
  await expect(you.lcd).toHaveText('42');
});
