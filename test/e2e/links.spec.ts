import { expectRunToShow, linkFrom, OLD_LINK } from './support/basic.ts';
import { expect, test, visitorAt } from './support/visitor.ts';

test("a link's program reads the visitor's shelf, and keeps its changes and its files to itself", async ({
  you,
  page,
}) => {
  await you.open('?app=basic');
  await you.paste('10 PRINT "MINE"');
  await you.type('a=5\ncsave "mine"\n');

  await you.open(OLD_LINK);
  await you.button('RUN').click();
  await expect(you.lcd).toHaveText('HI');
  await you.type('\nprint #"note";a\n');
  await you.click('MODE');
  await you.type('5 print "changed";a\n');
  await you.reload();
  await expect(you.alert).toContainText('Your changes to this link are back');
  await expectRunToShow(you, 'CHANGED 0');
  await you.type('cload "mine"\n');
  await expectRunToShow(you, 'MINE');

  await you.button('Back to my own work').click();
  await expect(page).toHaveURL(/\?app=basic$/);
  await you.type('input #"note";b\n');
  await expect(you.lcd).toHaveText('ERROR 40');
  await you.click('CL');
  await you.type('a\n');
  await expect(you.lcd).toHaveText('5');
  await you.bringBack('CHANGED');
  await expectRunToShow(you, 'CHANGED 0');
});

test("nothing that was meant for a link's work reaches the visitor's own", async ({ you, page }) => {
  const text = page.locator('.cm-content');
  await you.open('?app=basic');
  await you.paste('10 PRINT "MINE"');
  await you.open(OLD_LINK);
  await you.click('MODE');
  await you.type('20 end\n');
  await you.reload();
  await expect(you.button('Start over')).toBeVisible();
  await you.button('Editor').click();
  await text.press('Control+End');
  await you.type('30 END');
  await you.button('Back to my own work').click();
  await expect(you.button('Start over')).toBeHidden({ timeout: 1000 });
  await text.press('Control+Z');
  await expect(text).toHaveText('10 PRINT "MINE"');
  await you.choose('History');
  await expect(page.locator('.versions li').filter({ hasText: '30 END' })).toContainText('from a link');
});

test('Back leaves a link, and the shelf takes its work only if there is some', async ({ you, page }) => {
  await you.open('?app=basic');
  await you.paste('10 PRINT "MINE"');
  await page.evaluate((link) => (location.hash = link), OLD_LINK);
  await you.button('Keep on my shelf').click();
  await expect(you.alert).toContainText('on your shelf, as FROM A LINK');
  await you.click('MODE');
  await you.type('new\n');
  await you.click('MODE');
  await you.button('Keep on my shelf').click();
  await expect(you.alert).toContainText('nothing to keep');
  await page.goBack();
  await expect(you.button('Back to my own work')).toBeHidden();
  await expectRunToShow(you, 'MINE');
});

test('a link carries its rules for NEXT and its comments, and a damaged one opens nothing', async ({
  you,
  page,
  browser,
  site,
}) => {
  await you.open('?app=basic');
  await you.choose('Settings');
  await page.getByLabel('Rules for IF and NEXT').selectOption('Early PC-1500');
  await you.button('Close').click();
  await you.button('Editor').click();
  await page.locator('.cm-content').fill("' counts\n10 FOR I=1 TO 3:NEXT I:PRINT I");
  const link = await linkFrom(you);

  const friend = visitorAt(await browser.newPage(), site);
  await friend.open(link);
  await expectRunToShow(friend, '3');
  await friend.button('Editor').click();
  await expect(friend.page.locator('.cm-content')).toContainText("' counts");
  await friend.button('Close the editor').click();
  await friend.button('Back to my own work').click();
  await friend.paste('10 FOR I=1 TO 3:NEXT I:PRINT I');
  await expectRunToShow(friend, '4');
  await friend.open(`?app=basic&seed=1${link.slice(0, -3)}`);
  await expect(friend.alert).toContainText('damaged');
  await expectRunToShow(friend, '4');
  await friend.page.close();
});

test("Share's embed code gives a frame that runs, takes the keys, and touches nothing saved", async ({
  you,
  page,
  site,
}) => {
  await you.open('?app=basic');
  await you.paste('10 INPUT A:PRINT A*2');
  await you.button('Share').click();
  await page.getByText('Embed it in a page').click();
  site.extras.set(
    '/host.html',
    `<!doctype html><input autofocus>${await page.getByLabel('Embed code').inputValue()}`,
  );

  await page.goto(`${site.url}host.html`);
  const frame = page.frameLocator('iframe');
  await frame.getByRole('button', { name: 'RUN' }).click();
  await you.type('21\n');
  await expect(frame.locator('#lcd')).toHaveText('42');
  await expect(frame.locator('header, .hint')).toHaveCount(0);
  await you.open('?app=basic');
  await you.type('a\n');
  await expect(you.lcd).toHaveText('0');
});

test('the address follows the program, so Back, Forward, reload and bookmarks work', async ({
  you,
  page,
}) => {
  await you.open('?seed=1');
  await you.click('F4');
  await expect(page).toHaveURL(/\?seed=1&app=basic$/);
  await expect(page).toHaveTitle('BASIC · Pocket 1500');
  await page.locator('header').getByRole('button', { name: 'Labyrinth' }).click();
  await expect(page).toHaveURL(/app=labyrinth&at=start$/);
  await you.click('F2');
  await expect(page).toHaveURL(/at=easy$/);
  await you.reload();
  await expect(you.lcd).toContainText('EASY');

  await page.goBack();
  await expect(page).toHaveURL(/at=start$/);
  await page.goBack();
  await expect(you.lcd).toHaveText('>');
  await page.goBack();
  await expect(you.lcd).toContainText('POCKET 1500');
  await page.goForward();
  await expect(you.lcd).toHaveText('>');
});

test("home runs a sample at one click, apart from the user's own program", async ({ you, page }) => {
  await you.open('?app=basic');
  await you.paste('10 PRINT "MINE"');
  await you.button('Pocket 1500').click();
  await you.button('Apple tree').click();
  await expect(you.lcd).toContainText('TREE');
  await expect(page).toHaveURL(/\?open=tree$/);
  await page.goBack();
  await you.button('BASIC').click();
  await expectRunToShow(you, 'MINE');
});

test('a link to the site has a picture of the size that the page names', async ({ you, page, site }) => {
  await you.open();
  const tag = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute('content');
  const png = await (await page.request.get(new URL(await tag('image'), site.url).href)).body();
  expect([png.readUInt32BE(16), png.readUInt32BE(20)].map(String)).toEqual([
    await tag('image:width'),
    await tag('image:height'),
  ]);
});

test("a link leaves the owner's data, paper and switches alone, until its files are kept", async ({
  you,
  page,
}) => {
  await you.open('?app=basic');
  await you.paste('10 INPUT S:PRINT #S:LPRINT "LINK":GRAPH:COLOR 2:LOCK');
  const link = await linkFrom(you);
  await you.paste('10 LPRINT "MINE"');
  await you.type('b=4711\nprint #b\n');
  await page.evaluate((link) => (location.hash = link), link);
  await you.button('Back to my own work').waitFor();
  await you.type('run\n1\n');
  await expect.poll(you.paperText).toBe('LINK\n');
  await expect(page.locator('.link-bar').getByRole('button', { name: 'RUN' })).toBeEnabled();
  await you.type('text\nrun\n2\n');
  await expect.poll(you.paperText).toBe('LINK\nLINK\n');
  await you.button('Keep on my shelf').click();
  await expect(you.alert).toContainText('as FROM A LINK 1, DATA 2');

  await you.button('Back to my own work').click();
  await you.type('input #"data";c\nc\n');
  await expect(you.lcd).toHaveText('4711');
  await you.type('run\n');
  await expect.poll(you.paperText).toBe('MINE\n');
  await expect(you.lcd).toHaveText('>');
  await you.click('MODE');
  await you.type('list\n');
  await expect(you.lcd).toHaveText('10:LPRINT "MINE"');
});

test("games and drawings made while a link is open are the visitor's own, and the link waits", async ({
  you,
  page,
}) => {
  await you.open(OLD_LINK);
  await you.button('Turtle').click();
  await expect(you.button('Back to my own work')).toBeHidden();
  await you.type('3/3\n0,0,R\nfd 2\n');
  await you.button('BASIC').click();
  await you.button('RUN').click();
  await expect(you.lcd).toHaveText('HI');
  await you.open('?app=turtle');
  await expect(page.locator('#floor')).toContainText('At 2/0');
});
