/** What happens in the moment between a touch and the other tab's answer, and around a kiosk's storage. */
import { expect, test } from './support/kiosk.ts';
import { visitorAt } from './support/visitor.ts';
import { SLOW } from './support/slow.ts';

for (const how of ['typing in the editor', 'pasting a line']) {
  test(`${how} waits for the variables of a program that runs in another tab`, async ({
    you,
    page,
    context,
    site,
  }) => {
    await you.open('?app=basic');
    await you.paste('10 N=N+1:GOTO 10');
    if (how.startsWith('typing')) await you.button('Editor').click();
    else await you.click('MODE');
    const other = visitorAt(await context.newPage(), site);
    await other.open('?app=basic');
    await other.type('k=4711\ngoto 10\n');
    await expect(page.getByText('has gone on in another tab')).toBeVisible();

    if (how.startsWith('typing')) await you.type('5 REM\n');
    else await you.paste('5 REM');
    await expect(other.page.getByText('has gone on in another tab')).toBeVisible();
    await you.choose('History');
    await expect(page.getByRole('dialog')).toContainText('Nothing has been replaced yet');
    await other.click('CL');
    await other.type('k*(n>0)*(status 1>19)\n');
    await expect(other.lcd).toHaveText('4711');
  });
}

test('a kiosk stays locked after its storage was wiped', async ({ you, page, context, site, kiosk }) => {
  await kiosk.startWithPin();
  const session = await context.newCDPSession(page);
  await session.send('Storage.clearDataForOrigin', { origin: new URL(site.url).origin, storageTypes: 'all' });
  await expect(you.alert).toContainText('was cleared');
  await you.open();
  await expect(kiosk.cards.first()).toBeVisible();
});

test(
  'visits that are made while storage is out of reach are added once it is back',
  SLOW,
  async ({ you, page, kiosk }) => {
    await page.addInitScript(() => {
      const { open } = IDBFactory.prototype;
      IDBFactory.prototype.open = function (...values) {
        if (document.cookie) throw new DOMException('', 'UnknownError');
        return open.apply(this, values);
      };
    });
    await kiosk.startWithPin();
    await kiosk.choose('Hand game');
    await page.evaluate(() => (document.cookie = 'fails=1'));
    await you.open();
    await kiosk.choose('Hand game');
    await page.evaluate(() => (document.cookie = 'fails=; max-age=0'));
    await expect(you.button('Not saved')).toBeHidden();
    await kiosk.openPanel('Visits');
    expect(String(await you.download('Save as CSV'))).toMatch(/,all,2,/);
  },
);
