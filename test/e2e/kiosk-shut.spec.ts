/** The kiosk stays shut. */
import { Random } from '../../src/machine/random.ts';
import { expect, PIN, TABLET, test } from './support/kiosk.ts';
import { SLOW } from './support/slow.ts';

test.use(TABLET);

const isKiosk = (page) => page.locator('html.kiosk');
const waysOut = (you) =>
  you.page
    .locator('a, input:not([type=range]), select')
    .or(you.button(/Settings|Share|Open file|Editor|Save|SVG|PNG|History|Copy|Print|Hand in/));

test('it takes the screen, keeps it awake, and offers no way out', async ({ you, page, kiosk }) => {
  await page.addInitScript(() => {
    window.locks = [];
    navigator.wakeLock.request = async () => window.locks[window.locks.push({ released: false }) - 1];
  });
  await you.open('?kiosk');
  await you.click('F4');
  await expect
    .poll(() => page.evaluate(() => [document.fullscreenElement?.tagName, window.locks.length]))
    .toEqual(['HTML', 1]);
  await page.evaluate(() => (window.locks[0].released = true));
  await you.setHidden(false);
  await expect.poll(() => page.evaluate(() => window.locks.length)).toBe(2);

  await you.drop('a.bas', '10 END');
  await you.type('lprint 1\n');
  await you.button('Tear off').waitFor();
  await expect(waysOut(you)).toHaveCount(0);
  await kiosk.holdLogo();
  await expect(page.getByRole('dialog')).toBeHidden();
});

test("the browser's shortcuts do nothing, and no text can be selected", async ({ you, page }) => {
  await page.addInitScript(() => {
    window.pressed = [];
    window.addEventListener('keydown', (event) => window.pressed.push(event), true);
  });
  await you.open('?kiosk');
  const shortcuts = ['Control+p', 'Control+o', 'Control+s', 'Meta+p', 'F5', 'Alt+ArrowLeft', 'F12', 'F1'];
  await you.button('Help').click();
  for (const keys of [...shortcuts, 'Tab']) await page.keyboard.press(keys);
  const passed = () => window.pressed.filter((event) => !event.defaultPrevented).map(({ key }) => key);
  await expect.poll(() => page.evaluate(passed)).toEqual(['Tab']);

  await page.getByText('Choose a card to begin').click({ clickCount: 3 });
  expect(await page.evaluate(() => getSelection().toString())).toBe('');
});

test('the PIN is tapped twice on our own pad, and nothing starts while it is half set', async ({
  you,
  page,
  kiosk,
}) => {
  await kiosk.setUp();
  await you.button('Set PIN').click();
  await kiosk.tapPin(PIN);
  await expect(page.getByRole('dialog').locator('input').or(you.button('Start the kiosk'))).toHaveCount(0);
  await kiosk.tapPin('4712');
  await expect(page.getByText('The two were not the same.')).toBeVisible();
  await you.button('Cancel').click();
  await expect(page.getByText('Without a PIN')).toBeVisible();
  await kiosk.setPin();
  await you.button('Close').click();
  await you.choose('Settings');
  expect(String(await you.download('Save a backup'))).not.toMatch(/\b4711\b/);
});

test('a PIN that cannot be stored is not called set, and no kiosk starts', async ({ you, page, kiosk }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await kiosk.setUp();
  await you.button('Set PIN').click();
  await kiosk.tapPin(PIN);
  await kiosk.tapPin(PIN);
  await you.button('Start the kiosk').click();
  await expect(you.alert).toContainText('not being saved');
  await expect(page.getByText('A PIN is set').or(isKiosk(page))).toHaveCount(0);
});

test('holding Space on the logo opens an empty pad, which also takes typed digits', async ({
  you,
  page,
  kiosk,
}) => {
  await kiosk.startWithPin();
  await you.button('Pocket 1500').focus();
  const holdSpace = async (repeats) => {
    for (let repeat = 0; repeat < repeats; repeat++) {
      await page.keyboard.down(' ');
      await page.clock.fastForward(100);
    }
  };
  await holdSpace(21);
  // The key goes on repeating once the pad is there.
  await page.getByRole('group', { name: 'PIN' }).waitFor();
  await holdSpace(9);
  await page.keyboard.up(' ');
  await expect(page.getByLabel('Digits tapped: 0')).toBeVisible();
  await you.type(`${PIN}\n`);
  await you.button('Leave the kiosk').click();
  await expect(you.button('Menu')).toBeVisible();
  await expect(isKiosk(page)).toHaveCount(0);
});

test('five wrong PINs bring a wait that outlasts a reload', SLOW, async ({ you, page, kiosk }) => {
  await kiosk.startWithPin();
  await kiosk.holdLogo();
  await page.getByText('Tap the PIN').waitFor();
  await you.type('0000\n'.repeat(5));
  await expect(page.getByText('That is not the PIN.')).toBeVisible();
  await you.reload();
  await kiosk.openPanel();
  await expect(page.getByText('Too many tries')).toBeVisible();
  await page.clock.fastForward(30_000);
  await kiosk.tapPin(PIN);
  await expect(you.button('Leave the kiosk')).toBeVisible();
});

test('?kiosk=off gets past a forgotten PIN with all data, but Back to it does not', async ({
  you,
  page,
  kiosk,
}) => {
  await you.open('?app=turtle');
  await you.type('3/3\n0,0,r\n');
  await kiosk.startWithPin();
  await you.open('?kiosk=off&app=turtle');
  await expect(page.locator('#floor')).toContainText('Floor 3/3');
  await you.open('?kiosk');
  await page.goBack();
  await you.key('F1').waitFor();
  await expect(isKiosk(page)).toHaveCount(1);
});

test('after a touch, Back leads nowhere even without a PIN', async ({ you, page, kiosk }) => {
  await you.open();
  await you.open('?kiosk');
  await kiosk.choose('Hand game');
  const goBackAndBeReturned = () =>
    new Promise((resolve) => {
      const { index } = navigation.currentEntry;
      addEventListener('popstate', () => navigation.currentEntry.index === index && resolve());
      history.back();
    });
  for (let tries = 0; tries < 3; tries++) await page.evaluate(goBackAndBeReturned);
  await expect(kiosk.title).toHaveText('Hand game');
});

test.describe(() => {
  // A fake clock hides the timing entries by which the page tells a launch from a reload.
  test.use({ hasFakeClock: false });

  test('the installed app stays a kiosk, until it is launched three times in a minute', async ({
    you,
    page,
    kiosk,
  }) => {
    await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
    await kiosk.setUp();
    await kiosk.start();
    for (const kiosks of [1, 1, 0]) {
      await you.open();
      await expect(isKiosk(page)).toHaveCount(kiosks);
    }
  });
});

test(
  "a reset takes the visitor's work and language, keeps the best times, and spares the owner's",
  SLOW,
  async ({ you, page, kiosk }) => {
    await you.open('?app=turtle');
    await you.type('3/3\n0,0,r\nfd 2\n');
    await you.open('?kiosk&app=labyrinth');
    await expect(you.lcd).toHaveText('EASY');
    await you.walk(await you.studyMaze(35));
    await you.skipTo(/INITIALS/);
    await you.click('A', 'D', 'A', 'ENTER');
    await kiosk.back();
    await you.click('F2');
    await expect(you.lcd).toContainText('FLOOR');
    await you.type('\n\nfd 5 display\n');
    await you.button('Deutsch').click();
    await kiosk.walkAway();

    await you.type('q');
    await you.click('F2');
    await expect(you.lcd).toContainText('FLOOR');
    await expect.poll(you.paperText).toBe('');
    await you.open('?kiosk&app=labyrinth');
    await you.button('Best times').click();
    await expect(page.getByRole('dialog')).toContainText(/1ADA[\d.]+\ss/);
    await you.open('?app=turtle');
    await expect(page.locator('#floor')).toContainText('Floor 3/3. Row 0: 0 to 2.');
    await you.choose('History');
    await page.locator('dialog:not([data-loading]) .dialog-body > *').first().waitFor();
    await expect(page.locator('.versions li')).toHaveCount(0);
  },
);

test('random touches and keys never lead out', SLOW, async ({ you, page, context, site, kiosk }) => {
  test.slow();
  site.extras.set(
    '/exhibit.json',
    '{ "version": 1, "title": "Ours", "publicAddress": "https://museum.example/" }',
  );
  await kiosk.startWithPin();
  const escapes = [];
  for (const event of ['download', 'filechooser', 'popup', 'dialog', 'load'])
    page.on(event, () => escapes.push(event));
  await page.evaluate(() => (window.print = () => (document.title = 'printed')));
  const random = new Random(1500);
  const keys = [
    ...'ar15 ',
    'Enter',
    'Escape',
    'Tab',
    'Shift+Tab',
    'ArrowRight',
    'F1',
    'F2',
    'F3',
    'F4',
    'F5',
  ];
  keys.push('Control+p', 'Control+o', 'Control+r', 'Alt+ArrowLeft', 'Backspace');
  const upTo = (count) => random.pick([...Array(count).keys()]);
  const seen = new Set();
  for (let step = 0; step < 900; step++) {
    if (step % 60 === 0) {
      await page.keyboard.press('Escape');
      await expect(page.locator('dialog')).toHaveCount(0);
      await you.button('Pocket 1500').dispatchEvent('click');
      await expect(kiosk.cards).toHaveCount(8);
      await kiosk.cards.nth((step / 60) % 8).dispatchEvent('click');
    } else if (step % 3 === 0) await page.keyboard.press(random.pick(keys));
    else await page.touchscreen.tap(upTo(1180), step % 10 === 1 ? upTo(70) : upTo(820));
    if (step % 5 > 0) continue;
    seen.add(await page.evaluate(() => document.querySelector('.companion > *')?.className));
    expect(await waysOut(you).allTextContents()).toEqual([]);
  }
  expect(seen.size).toBeGreaterThan(6);
  expect([escapes, context.pages().length, page.url(), await page.title()]).toEqual([
    [],
    1,
    `${site.url}?kiosk`,
    'Ours',
  ]);
});
