/** The operator's panel, and the set-up's checklist. */
import { createHash } from 'node:crypto';
import { listen } from './support/ear.ts';
import { violationsIn } from './support/axe.ts';
import { expect, PIN, TABLET, test } from './support/kiosk.ts';
import { SLOW } from './support/slow.ts';

test.use(TABLET);

/** A kiosk as release 0.1.0 left it. */
async function openOldKiosk({ page, siteUrl, open }, ending) {
  const pin = { salt: 'ab', sha256: createHash('sha256').update(`ab${PIN}`).digest('hex') };
  const kiosk = { volume: 40, idleSeconds: 120, offered: ['labyrinth', 'rps', 'basic'], pin };
  const kioskScores = ['ADA', 'BAD', 'CAT'].map((initials, at) => ({
    mode: 'easy',
    tenths: 99 + at,
    initials,
    wallMs: 0,
  }));
  await page.goto(`${siteUrl}icon.svg`);
  await page.evaluate(
    (sections) => {
      for (const [name, data] of Object.entries(sections))
        localStorage[`pocket1500:${name}`] = JSON.stringify({ version: 1, data });
      localStorage['pocket1500:kioskStarted'] = 'locked';
    },
    { kiosk, kioskScores },
  );
  await open(ending);
}

test("the last release's PIN and settings hold, and a change holds at once", async ({ you, page, kiosk }) => {
  await openOldKiosk(you, '?app=basic');
  await kiosk.openPanel();
  await expect(page.getByLabel('Offer Turtle')).not.toBeChecked();
  await expect(page.getByLabel('Idle time')).toHaveValue('2 min');
  await page.getByLabel('Offer BASIC').uncheck();
  await page.getByLabel('Language').selectOption('Deutsch');
  await you.button('Schließen').click();
  const offered = ['Labyrinth', 'Knobeln', 'Die Geschichte', 'Was ist was?'];
  await expect(kiosk.cards).toHaveText(offered);
  await you.button('Hilfe').click();
  await expect(page.getByRole('term')).toHaveText(offered);
  await you.reload();
  await expect(kiosk.cards).toHaveText(offered);
});

test(
  'one best time or all can be removed and put back, and a double tap removes no more',
  SLOW,
  async ({ you, page, kiosk }) => {
    await openOldKiosk(you, '?app=labyrinth');
    const table = page.locator('main .best-times .initials:not(:empty)');
    // The best times show after a game.
    const giveUp = async () => {
      await you.skipTo(/\ds$/);
      await you.giveUp();
      await you.skipTo(/^AGAIN/);
    };
    await giveUp();
    await kiosk.openPanel('Best times');
    await you.button(/Remove BAD/).dblclick();
    await expect(table).toHaveText(['ADA', 'CAT']);
    await you.button('Clear the best times').dblclick();
    await expect(table).toHaveCount(0);
    expect(await violationsIn(page)).toEqual([]);
    await you.button('Undo').click();
    await you.reload();
    await giveUp();
    await expect(table).toHaveText(['ADA', 'CAT']);
  },
);

test(
  'visits and minutes are counted by day and program, and saved as CSV',
  SLOW,
  async ({ you, page, kiosk }) => {
    await page.clock.setSystemTime(new Date(2027, 2, 6, 10));
    await kiosk.startWithPin();
    const stay = async (halfMinutes) => {
      while (halfMinutes-- > 0) await page.clock.fastForward(30_000).then(() => you.type('.'));
    };
    await kiosk.choose('Hand game');
    await stay(4);
    await kiosk.walkAway();
    await you.type('q');
    await kiosk.choose('Hand game');
    await stay(1);
    await kiosk.back();
    await kiosk.choose('Turtle');
    await stay(2);
    await kiosk.walkAway();
    await page.clock.setSystemTime(new Date(2027, 2, 7, 10));
    await you.type('q');
    await you.reload();

    await kiosk.openPanel('Visits');
    await expect(page.getByRole('row', { name: 'Mar 6' })).toContainText(/Mar 62 4 min/);
    expect(await violationsIn(page)).toEqual([]);
    const [head, ...rows] = String(await you.download('Save as CSV'))
      .trim()
      .split('\r\n');
    expect(head).toBe('date,program,visits,minutes');
    // The test's own seconds pass too.
    const toHalves = (row) => row.replace(/[\d.]+$/, (minutes) => Math.floor(2 * minutes) / 2);
    expect(rows.map(toHalves)).toEqual([
      '2027-03-06,all,2,3.5',
      '2027-03-06,home,2,0',
      '2027-03-06,rps,2,2.5',
      '2027-03-06,turtle,1,1',
      '2027-03-07,all,1,0',
      '2027-03-07,home,1,0',
    ]);
  },
);

test('the checklist says what to do about each thing that fails', async ({ you, page, kiosk }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => false;
    navigator.wakeLock.request = () => Promise.reject(new DOMException('', 'NotAllowedError'));
  });
  await kiosk.setUp();
  await you.button('Checklist').click();
  await you.button('Play a test beep').click();
  await you.button('I heard nothing').click();
  await expect(page.locator('.checklist li')).toContainText([
    'Add to Home Screen',
    'over HTTPS',
    'free some room',
    'Auto-Lock',
    'silent mode',
  ]);
  await expect(page.getByRole('img', { name: 'Failed' })).toHaveCount(5);
  expect(await violationsIn(page)).toEqual([]);
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test(
    "a fit tablet passes the checklist, and beeps even if its owner's sound is off",
    SLOW,
    async ({ you, page, site }) => {
      await page.addInitScript(() => {
        Object.assign(navigator, { standalone: true });
        navigator.storage.persist = async () => true;
        navigator.wakeLock.request = async () => ({ release: async () => {} });
      });
      const beepsAfter = await listen(page, site);
      await you.open();
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      await you.choose('Sound');
      await you.choose('Kiosk');
      await you.button('Checklist').click();
      expect(await beepsAfter(() => you.button('Play a test beep').click())).toHaveLength(3);
      await you.button('I heard it').click();
      await expect(page.getByRole('img', { name: 'Passed' })).toHaveCount(5);
    },
  );
});
