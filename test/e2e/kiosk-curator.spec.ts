/** The curator's own exhibit: made in the form, opened from a file, or put beside the site. */
import { violationsIn } from './support/axe.ts';
import { expect, TABLET, test } from './support/kiosk.ts';
import { SLOW } from './support/slow.ts';

test.use(TABLET);

const exhibit = (fields) => JSON.stringify({ version: 1, ...fields });
const WORKSHEET = 'worksheet: Ours\n\ntask: Mast\ntext: Draw it.\nfloor: 3/3 1,0,D\n.X.\n.X.\n.X.\n';
const SCRIPTED_LOGO =
  '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20" onload="alert(1)"><rect width="40" height="20"/></svg>';
const MARKUP = '<img src=x onerror=alert(1)><b>Ours</b>';

test('an exhibit is made in the form, and its file runs on another tablet', async ({ you, page, kiosk }) => {
  await kiosk.setUp();
  await you.button('Edit the exhibit').click();
  const preview = page.locator('.exhibit-preview');
  const item = (name) => page.getByRole('group', { name });
  await expect(you.button('Save exhibit.json')).toBeDisabled();
  await page.getByLabel('Title (English)').pressSequentially('Pocket power');
  await page.getByLabel('Welcome').fill('Hands on!');
  await kiosk.pick(you.button('Choose a picture'), 'logo.svg', SCRIPTED_LOGO, 'image/svg+xml');
  await expect(preview).toContainText('Pocket powerHands on!');
  await expect(preview.locator('.logo')).toHaveAttribute('src', /^data:image\/png/);

  await you.button('Add a card').click();
  await expect(page.getByText('Card 1, Title: This is missing.')).toBeVisible();
  await item('Card 1').getByLabel('Title').fill('Our own machine');
  await expect(preview).toContainText('Our own machine');
  await you.button('Add a BASIC program').click();
  await kiosk.pick(item('BASIC program 1').getByText('Open file'), 'Hello.bas', '10 PRINT "HELLO MUSEUM"');
  await you.button('Add a worksheet').click();
  await kiosk.pick(item('Worksheet 1').getByText('Open file'), 'Ships.txt', WORKSHEET);
  await page.getByLabel('Offer Hand game').uncheck();
  await you.button('Deutsch').click();
  await page.getByLabel('Title (Deutsch)').first().fill('Taschenkraft');
  expect(await violationsIn(page)).toEqual([]);
  const file = await you.download('Save exhibit.json');

  await you.button('Done').click();
  await you.button('Remove the exhibit').click();
  await expect(page.getByText('shows the built-in exhibit')).toBeVisible();
  expect(await violationsIn(page)).toEqual([]);
  await kiosk.pick(you.button('Open an exhibit file'), 'exhibit.json', file);
  await expect(you.alert).toContainText('saved on this tablet');
  await kiosk.start();
  await expect(kiosk.title).toHaveText('Pocket power');
  await expect(kiosk.cards).toContainText(['Hello', 'Ships', 'Labyrinth', 'Turtle', 'Games']);
  await expect(you.button('Hand game')).toHaveCount(0);
  for (const [card, shown] of [
    ['Hello', you.lcd.filter({ hasText: 'HELLO MUSEUM' })],
    ['Ships', you.lcd.filter({ hasText: 'Mast' })],
    ['The story', page.getByRole('heading', { name: 'Our own machine' })],
  ]) {
    await kiosk.choose(card);
    await expect(shown).toBeVisible();
    await kiosk.back();
  }
  await you.button('Deutsch').click();
  await expect(kiosk.title).toHaveText('Taschenkraft');
  await expect(page.getByText('Hands on!')).toBeVisible();
});

test('the form loses nothing: not to a reload, a double tap, a file or the site', async ({
  you,
  page,
  site,
  kiosk,
}) => {
  await kiosk.setUp();
  await you.button('Edit the exhibit').click();
  for (const title of ['First', 'Second']) {
    await you.button('Add a card').click();
    await page.getByLabel('Title (English)').last().fill(title);
  }
  await you.button('Remove').first().dblclick();
  await expect(page.getByLabel('Title (English)').last()).toHaveValue('Second');
  await you.button('Undo').click();

  site.extras.set('/exhibit.json', exhibit({ title: 'Hosted' }));
  await kiosk.setUp();
  await expect(page.getByText('This tablet shows “Hosted”')).toBeVisible();
  await kiosk.pick(you.button('Open an exhibit file'), 'a.json', exhibit({ title: 'Opened' }));
  await you.button('Undo').click();
  await you.button('Edit the exhibit').click();
  await expect(page.getByLabel('Title (English)').nth(1)).toHaveValue('First');
  await expect(page.getByLabel('Title (English)').nth(2)).toHaveValue('Second');
});

test('a faulty file names its fault and changes nothing, and text stays text', async ({
  you,
  page,
  kiosk,
}) => {
  await kiosk.setUp();
  const open = (fields) => kiosk.pick(you.button('Open an exhibit file'), 'ours.json', exhibit(fields));
  await open({ title: MARKUP, welcome: MARKUP, cards: [{ title: MARKUP, text: MARKUP }] });
  await expect(you.alert).toContainText('saved on this tablet');
  await open({ title: 'Next', logo: 'https://museum.example/logo.png' });
  await expect(you.alert).toContainText('ours.json was not loaded. Logo: It must be a whole PNG or JPEG');
  await kiosk.start();
  await expect(page.getByText(MARKUP)).toHaveCount(2);
  await kiosk.choose('The story');
  await expect(page.getByText(MARKUP)).toHaveCount(2);
});

test('a file dropped at home stands, although the site has an earlier one', async ({ you, site, kiosk }) => {
  site.extras.set('/exhibit.json', exhibit({ title: 'Hosted' }));
  await you.open();
  await you.drop('exhibit (1).json', exhibit({ title: 'Dropped' }));
  await expect(you.alert).toContainText('saved on this tablet');
  await you.choose('Kiosk');
  await expect(you.page.getByRole('dialog')).toContainText(/shows “Dropped”.*follows each change/);
  await kiosk.start();
  await expect(kiosk.title).toHaveText('Dropped');
  await kiosk.setUp();
  await you.button("Use the site's exhibit").click();
  await expect(you.page.getByText('shows “Hosted”')).toBeVisible();
});

test('the fullest exhibit leaves every card whole and within reach', async ({ you, page, site, kiosk }) => {
  const text = (length) => 'Wide words '.repeat(60).slice(0, length);
  const dozen = (fields) => Array(12).fill({ title: text(60), ...fields });
  const programs = dozen({ about: text(100), source: '10 PRINT "LAST"' });
  const worksheets = dozen({ about: text(100), source: WORKSHEET });
  site.extras.set('/exhibit.json', exhibit({ title: text(60), welcome: text(160), programs, worksheets }));
  const cramped = (cards) =>
    cards.filter((card) => card.scrollHeight > card.clientHeight + 2 || card.clientWidth < 150);
  for (const viewport of [TABLET.viewport, { width: 600, height: 960 }]) {
    await page.setViewportSize(viewport);
    await you.open('?kiosk');
    await expect(kiosk.cards).toHaveCount(9);
    expect(await page.locator('.foyer li').evaluateAll(cramped)).toEqual([]);
    await kiosk.choose('Our collection');
    await expect(kiosk.cards).toHaveCount(24);
    expect(await page.locator('.foyer li').evaluateAll(cramped)).toEqual([]);
    await kiosk.chooseCard(kiosk.cards.last());
    await expect(you.lcd).toContainText('Mast');
    // A window in full screen cannot be resized.
    await page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
  }
});

test('a backup carries the exhibit and the PIN', SLOW, async ({ you, page, kiosk }) => {
  await kiosk.setUp();
  await kiosk.setPin();
  await kiosk.pick(you.button('Open an exhibit file'), 'a.json', exhibit({ title: 'Ours' }));
  await expect(you.alert).toContainText('saved on this tablet');
  await you.open();
  await you.choose('Settings');
  const backup = await you.download('Save a backup');
  await kiosk.setUp();
  await you.button('Remove the exhibit').click();
  await expect(you.alert).toContainText('removed');
  await you.open();
  await you.drop('backup.json', backup);
  await expect(you.alert).toContainText('restored');
  await you.choose('Kiosk');
  await expect(page.getByRole('dialog')).toContainText(/A PIN is set.*This tablet shows “Ours”/);
});

test('a visitor takes their drawing home by QR code, only if there is a public address', async ({
  you,
  page,
  site,
}) => {
  await you.open('?kiosk&app=turtle');
  await expect(you.button('Tasks')).toBeVisible();
  await expect(you.button('Take it home')).toHaveCount(0);
  site.extras.set('/exhibit.json', exhibit({ title: 'Ours', publicAddress: site.url }));
  await you.open('?kiosk&app=turtle');
  await you.button('Take it home').waitFor();
  await you.type('3/3\n0,0,r\nfd 2\n');
  await you.button('Take it home').click();
  const drawn = await page.getByRole('img', { name: 'QR code' }).locator('path').getAttribute('d');
  expect(await violationsIn(page)).toEqual([]);

  await you.open('?kiosk=off&app=turtle');
  await you.type('3/3\n0,0,r\nfd 2\n');
  await you.choose('Share');
  await expect(page.getByRole('img', { name: 'QR code' }).locator('path')).toHaveAttribute('d', drawn);
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test(
    "a tablet follows the site's file when idle, and outlives it broken, gone and offline",
    SLOW,
    async ({ you, page, site, kiosk }) => {
      site.extras.set('/exhibit.json', exhibit({ title: 'First' }));
      await kiosk.startWithPin();
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await expect(kiosk.title).toHaveText('First');

      await you.type('q');
      site.extras.set('/exhibit.json', exhibit({ title: 'Second', settings: { offered: ['rps'] } }));
      await page.clock.fastForward(50_000);
      await expect(kiosk.title).toHaveText('First');
      await kiosk.walkAway();
      await expect(kiosk.title).toHaveText('Second');

      const expectPanelToSay = async (text) => {
        await kiosk.walkAway();
        await kiosk.openPanel('Exhibit');
        await expect(page.getByRole('dialog')).toContainText(text);
        await expect(kiosk.title).toHaveText('Second');
      };
      await you.type('q');
      site.extras.set(
        '/exhibit.json',
        exhibit({ title: 'Third', programs: [{ title: 'A', source: 'hello' }] }),
      );
      await expectPanelToSay(/has a fault.*BASIC program 1: /);
      site.extras.delete('/exhibit.json');
      await expectPanelToSay('There is no exhibit.json');
      site.close();
      await you.reload();
      await expect(kiosk.cards).toHaveText(['Hand game', 'The story', 'What is what?']);
      await expectPanelToSay('cannot be reached');
    },
  );
});

test("whoever starts the kiosk hears of a fault in the site's file", async ({ you, site, kiosk }) => {
  site.extras.set('/exhibit.json', exhibit({ title: 'Ours', pin: '1234' }));
  await you.open('?kiosk');
  await expect(you.alert).toContainText('An exhibit holds no PIN');
  await expect(kiosk.title).toHaveText('The pocket computer of 1981');
});
