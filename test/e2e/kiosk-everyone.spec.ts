/** The kiosk for visitors who reach low, see little or only pass by, and the faults between its settings and its site. */
import { inflateRawSync } from 'node:zlib';
import { expect, PIN, TABLET, test } from './support/kiosk.ts';
import { SLOW, slowUnless } from './support/slow.ts';
import { qrTextIn } from './support/qr.ts';

const exhibitWith = (more) => JSON.stringify({ version: 1, title: 'Site', ...more });
const host = (site, more = {}) => site.extras.set('/exhibit.json', exhibitWith(more));
const words = (count) => 'Wonderful calculating machines '.repeat(9).slice(0, count);

function fakeVoices() {
  window.spoken = [];
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  const voices = [
    { name: 'remote', lang: 'en-GB', localService: false },
    { name: 'own', lang: 'en-GB', localService: true },
  ];
  const speak = ({ text, voice }) => window.spoken.push(`${voice.name}: ${text}`);
  Object.defineProperty(window, 'speechSynthesis', {
    value: { speak, cancel() {}, getVoices: () => voices },
  });
}

test.describe('on a tablet', () => {
  test.use(TABLET);

  test('the bottom edge has Back, the language, and large text with a voice, which ends with the visit', async ({
    you,
    page,
    kiosk,
  }) => {
    await page.addInitScript(fakeVoices);
    await you.open('?kiosk');
    const textSize = () =>
      kiosk.cards.first().evaluate((card) => parseFloat(getComputedStyle(card).fontSize));
    const heard = () => page.evaluate(() => window.spoken.join('\n'));
    const usual = await textSize();
    await you.button('Large text and voice').tap();
    await expect.poll(textSize).toBeGreaterThan(1.3 * usual);
    await expect.poll(heard).toMatch(/own: .*Labyrinth\. .*Turtle\./);
    await kiosk.choose('Hand game');
    for (const name of ['Back', 'Deutsch', 'Large text and voice'])
      expect((await you.button(name).boundingBox()).y).toBeGreaterThan(750);
    await you.key('F1').tap();
    await expect.poll(heard).toMatch(/rock/i);
    expect(await heard()).not.toContain('remote');

    await kiosk.walkAway();
    await page.evaluate(() => (window.spoken = []));
    await page.touchscreen.tap(500, 400);
    await expect.poll(textSize).toBe(usual);
    await page.clock.runFor(1000);
    expect(await heard()).toBe('');
  });

  test('a solved task goes home as the drawing that it is', async ({ you, page, kiosk, site }) => {
    host(site, { publicAddress: 'https://example.org/' });
    await you.open('?kiosk');
    await expect(kiosk.title).toHaveText('Site');
    await kiosk.choose('Turtle');
    await you.type('forward 5\n');
    await kiosk.runUntil(page.locator('.stars .earned'));
    await you.button('Take it home').click();
    const packed = Buffer.from((await qrTextIn(page)).split('#v1.')[1], 'base64url');
    const { work } = JSON.parse(inflateRawSync(packed.subarray(4)).toString());
    expect(work.source).toMatch(/^\d+\/\d+\n\d+\/\d+,\d\nFORWARD 5/i);
    expect(work.drawing.rows.some(Boolean)).toBe(true);
  });
});

test("the attract loop shows the curator's card and a QR code, and asks no touch of a screen without", async ({
  you,
  page,
  kiosk,
  site,
}) => {
  host(site, {
    publicAddress: 'https://example.org/',
    cards: [{ title: 'Ours', text: 'A gift.' }],
    settings: { offered: ['rps'] },
  });
  await you.open('?kiosk');
  await expect(kiosk.title).toHaveText('Site');
  await kiosk.walkAway();
  await expect(kiosk.invitation).toHaveText('Press a key or click to play');
  await kiosk.runUntil(page.locator('.chapter', { hasText: 'A gift.' }));
  await kiosk.runUntil(page.locator('.chapter .qr'));
  expect(await qrTextIn(page)).toBe('https://example.org/');
});

for (const [width, height] of [
  [1024, 768],
  [960, 600],
  [768, 1024],
]) {
  test(
    `the longest texts leave every card whole at ${width} x ${height}`,
    slowUnless(height === 600),
    async ({ you, page, kiosk, site }) => {
      const program = (last) => ({ title: words(59) + last, about: words(100), source: '10 END' });
      host(site, { title: words(60), welcome: words(160), programs: [program('A'), program('B')] });
      await page.setViewportSize({ width, height });
      await you.open('?kiosk');
      await expect(kiosk.cards).toHaveCount(10);
      const overflow = () => page.locator('.cards').evaluate((list) => list.scrollHeight - list.clientHeight);
      await expect.poll(overflow).toBeLessThan(2);
      await you.button('Large text and voice').click();
      await expect.poll(overflow).toBeLessThan(2);
    },
  );
}

test("an exhibit that is opened while the host fails stands, and with none the site's is followed again", async ({
  you,
  page,
  kiosk,
  site,
}) => {
  const shows = (title) => expect(page.getByRole('dialog')).toContainText(title);
  const answer = (status) => site.extras.set('/exhibit.json', (response) => response.writeHead(status).end());
  answer(503);
  await kiosk.setUp();
  await kiosk.pick(you.button('Open an exhibit file'), 'own.json', exhibitWith({ title: 'Opened' }));
  await expect(you.alert).toContainText('Undo');
  host(site);
  await kiosk.setUp();
  await expect(you.button(/site's/)).toBeVisible();
  await shows('Opened');

  answer(404);
  await kiosk.setUp();
  await you.button(/^Remove/).click();
  await expect(you.alert).toContainText('Undo');
  host(site);
  await kiosk.setUp();
  await shows('Site');
});

test("typing in the form leaves the tablet's own settings, and the form names them", async ({
  you,
  page,
  kiosk,
  site,
}) => {
  host(site, { settings: { volume: 80 } });
  await kiosk.setUp();
  await expect(page.getByRole('dialog')).toContainText('Site');
  await page.getByRole('dialog').getByRole('button', { name: 'Settings' }).click();
  await page.getByLabel('Volume').fill('20');
  await page.getByLabel('Offer Turtle').uncheck();
  await page.locator('.tabs button').first().click();
  await you.button('Edit the exhibit').click();
  await page.getByLabel('Title (English)').fill('Sites');
  await expect(page.getByText('own settings differ: Turtle is off · Volume 20')).toBeVisible();
  await expect(page.locator('.exhibit-preview')).not.toContainText('Turtle');
});

test(
  'the panel outlasts a search for a file, keeps the focus, counts no visit and fits a small phone',
  SLOW,
  async ({ you, page, kiosk }) => {
    await page.setViewportSize({ width: 360, height: 700 });
    await kiosk.startWithPin();
    await kiosk.holdLogo();
    await you.type('0000');
    await you.button('OK').press('Enter');
    await expect(page.locator('.dialog-body')).toBeFocused();
    await kiosk.tapPin(PIN);
    await you.button('Exhibit').click();
    await Promise.all([page.waitForEvent('filechooser'), you.button('Open an exhibit file').click()]);
    await page.clock.fastForward(100_000);
    await page.clock.runFor(11_000);
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.mouse.click(3, 400);
    await kiosk.openPanel('Visits');
    await expect(page.locator('.visits')).toHaveCount(0);

    await page.keyboard.press('Escape');
    await you.button('Deutsch').click();
    await kiosk.openPanel('Besuche');
    await expect(page.locator('.visits')).toBeVisible();
    expect(
      await page.locator('.binder-sheet').evaluate((sheet) => sheet.scrollWidth - sheet.clientWidth),
    ).toBe(0);
  },
);
