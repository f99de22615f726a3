/** One tab at a time works on a document. */
import { writeLink } from '../../src/formats/saved/link.ts';
import { expectRunToShow, write } from './support/basic.ts';
import { SLOW } from './support/slow.ts';
import { expect, test, visitorAt } from './support/visitor.ts';

const restingNotice = ({ page }) => page.getByText('has gone on in another tab');

async function anotherTab({ context, site }, ending) {
  const other = visitorAt(await context.newPage(), site);
  await other.open(ending);
  return other;
}

test('a running clock rests while another tab is typed in, even without Web Locks', async ({
  you,
  context,
  site,
}) => {
  await context.addInitScript(() => delete Navigator.prototype.locks);
  await context.clock.install();
  await you.open('?app=basic');
  await you.type('cload "clock"\nrun\n');
  const other = await anotherTab({ context, site }, '?app=basic');
  await expect(restingNotice(you)).toBeVisible();
  await other.button('Editor').click();
  const text = other.page.locator('.cm-content');
  await other.retype('10 PRINT "TYPED"');
  await context.clock.runFor(12_000);
  await other.type(';"!"');
  await expect(text).toHaveText('10 PRINT "TYPED";"!"');
  await expect(restingNotice(other)).toBeHidden();

  await expectRunToShow(you, 'TYPED!');
  await expect(restingNotice(you)).toBeHidden();
  await expect(restingNotice(other)).toBeVisible();
});

test('two tabs hand the work to and fro, and lose no key', async ({ you, context, site }) => {
  await you.open('?app=basic');
  const other = await anotherTab({ context, site }, '?app=basic');
  await expect(restingNotice(you)).toBeVisible();
  for (let turn = 1; turn <= 6; turn++) {
    const tab = turn % 2 ? you : other;
    await tab.type('n=n+1\n');
    await expect(tab.lcd).toHaveText(String(turn));
  }
  await you.choose('History');
  await expect(you.page.getByRole('dialog')).toContainText('Nothing has been replaced yet');
});

test('tabs with different programs do not disturb each other, and share the shelf', async ({
  you,
  context,
  site,
}) => {
  await you.open('?app=basic');
  await write(you, '10 wait 9:n=n+1:print n:goto 10\n');
  await you.type('csave "count"\nrun\n');
  const other = await anotherTab({ context, site }, '?app=turtle');
  await other.type('3/3\n0,0,R\nfd 2\n');
  await other.choose('Shelf');
  await expect(other.page.getByRole('dialog')).toContainText('COUNT');
  await expect(you.lcd).not.toHaveText(await you.lcd.textContent());
  await expect(restingNotice(you)).toBeHidden();
});

test('the late changes of a tab that does not answer go to History', async ({ you, page, context, site }) => {
  await you.open('?app=basic');
  await you.paste('10 PRINT "SAVED"');
  await you.reload();
  await expectRunToShow(you, 'SAVED');
  const session = await context.newCDPSession(page);
  await session.send('Debugger.enable');
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', '10 PRINT "LATE"');
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    setTimeout(() => {
      // eslint-disable-next-line no-debugger
      debugger;
    });
  });
  const other = await anotherTab({ context, site }, '?app=basic');
  await expect(other.alert).toContainText('could not be saved in time');
  await expectRunToShow(other, 'SAVED');
  await session.send('Debugger.disable');
  await expect(you.alert).toContainText('Those are in History');
  await other.bringBack('"LATE"');
  await expectRunToShow(other, 'LATE');
});

test('35 hand-ins opened in 35 tabs all arrive', SLOW, async ({ you, page, context, site }) => {
  test.slow();
  const tabs = [];
  for (let pupil = 1; pupil <= 35; pupil++) {
    const sheet = `worksheet: Monday\nname: Pupil ${pupil}\n\ncourse: 1\n> FD 5\n`;
    tabs.push(await context.newPage());
    await tabs.at(-1).goto(`${site.url}#${writeLink({ app: 'turtle', sheet })}`, { waitUntil: 'commit' });
  }
  for (const tab of tabs) {
    await tab.getByRole('dialog').waitFor();
    await tab.close();
  }
  await you.open('?app=turtle');
  await you.choose('Class table');
  await expect(page.getByRole('button', { name: /^Pupil \d+$/ })).toHaveCount(35);
});
