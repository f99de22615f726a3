import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { readProgram, writeFiles } from '../../dist/node/index.js';
import { violationsIn } from './support/axe.ts';
import { expectRunToShow, linkFrom } from './support/basic.ts';
import { hostSite } from './support/site.ts';
import { expect, test as base, visitorAt } from './support/visitor.ts';

const command = (...words) => spawnSync('node', ['dist/node/cli.js', ...words], { encoding: 'utf8' });
const at = (path) => base.info().outputPath(path);
function put(path, content) {
  mkdirSync(dirname(at(path)), { recursive: true });
  writeFileSync(at(path), content);
  return at(path);
}

const CLUB = {
  'games/lander.bas': '10 PRINT "TOP"\r\n20 "A" PRINT "LANDED"\r\n',
  'games/lander.about': 'Title: Lunar <b>lander</b>\nAuthor: Zoë\nStart: A\nKeys: 8 2\n\nLand softly.',
  'square.txt': '9/9\n0,0,R\nPENDOWN\nFORWARD 3',
  'hello.asm': ' LDI A,$21\n SJP $ED4D\n SJP $E243\n RTN',
  'broken.bas': 'no program',
  '.hidden.bas': '10 END',
};
function publishClub() {
  for (const [name, content] of Object.entries(CLUB)) put(`club/${name}`, content);
  return command('site', at('site'), '--programs', at('club'));
}

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  site: async ({}, use) => {
    publishClub();
    const site = await hostSite(at('site'));
    await use(site);
    site.close();
  },
});
const litKeys = (page) =>
  page
    .locator('[data-key][aria-current]')
    .evaluateAll((keys) => keys.map(({ dataset }) => dataset.key).sort());

test('the site lists its programs with a search, and opens one with its instructions and keys', async ({
  you,
  page,
}) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await you.open();
  expect(requests.join()).not.toContain('published');
  await you.choose('Programs');
  await expect(page.locator('.published b').first()).toHaveText('hello');
  await page.getByRole('searchbox').fill('zoe SOFT');
  await expect(page.locator('.published b')).toHaveText(['Lunar <b>lander</b>']);
  expect(await violationsIn(page)).toEqual([]);
  await page.locator('.published li').click();
  await expect(page).toHaveURL(/\?open=games\/lander.bas$/);
  await expect(page.locator('.instructions')).toContainText('by ZoëLand softly.');
  await expect.poll(() => litKeys(page)).toEqual(['2', '8', 'A', 'DEF']);
  await you.button('DEF A').click();
  await expect(you.lcd).toHaveText('LANDED');
  await you.choose('Share');
  await expect(page.getByLabel('Link', { exact: true })).toHaveValue(`${you.siteUrl}?open=games/lander.bas`);

  await you.open('?open=square.txt');
  await expect(page.locator('#floor')).toContainText('3/0');
  await you.open('?embed&open=HELLO.asm');
  await you.button('CALL &7C01').click();
  await expect(you.lcd).toHaveText('!');
  for (const name of ['../index.html', '//example.org/a.bas', 'broken.bas', '.hidden.bas']) {
    await you.open(`?open=${name}`);
    await expect(you.alert).toContainText(`no program named "${name}"`);
  }
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a program opens once it has been opened, even on the very first visit', async ({
    you,
    page,
    site,
  }) => {
    await you.open('?open=games/lander.bas');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    site.close();
    await you.reload();
    await expectRunToShow(you, 'TOP');
    await you.open('?open=square.txt');
    await expect(you.alert).toContainText('cannot be reached');
  });
});

base('what cannot be read or may not be published is named, and no foreign file is replaced', () => {
  put('club/lone.about', 'Title: Gone');
  symlinkSync(put('secret.bas', '10 REM SECRET'), at('club/link.bas'));
  const { status, stdout, stderr } = publishClub();
  expect([status, stdout]).toEqual([0, expect.stringContaining('Programs published: 3.')]);
  expect(stderr).toMatch(
    /broken.bas: This is no BASIC listing.*link.bas is a link that leads out.*lone.about has no/s,
  );
  put('site/assets/mine.txt', 'mine');
  put('site/exhibit.json', 'mine');
  expect(command('site', at('site')).status).toBe(0);
  expect(
    command('site', at('site'), '--exhibit', put('new.json', '{"version":1,"title":"T"}')).stderr,
  ).toContain('is in the way');
  expect(['assets/mine.txt', 'exhibit.json'].map((name) => readFileSync(at(`site/${name}`), 'utf8'))).toEqual(
    ['mine', 'mine'],
  );
});

base('check names each slip with its line, and run takes a source', () => {
  expect(command('check', put('slips.bas', '10 GOTO 3O\n30 NEXT I'))).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/Line 10: .*as in 30.*\n.*Line 30: NEXT I has no FOR/),
  });
  expect(command('check', put('sound.bas', '10 END')).status).toBe(0);
  const source = put('bang.asm', ' LDI A,$21\n SJP $ED4D\n RTN');
  expect(command('run', source)).toMatchObject({ status: 0, stdout: '!\n' });
});

base(
  'a CALL runs the source as it stands, and a link carries that code, a title and instructions',
  async ({ you, page, browser, site }) => {
    await you.open('?app=basic');
    await you.paste('10 CALL &7C01:PRINT PEEK &7D00');
    await you.choose('Assembler and monitor');
    await expect(you.button('Monitor')).toBeVisible();
    for (const number of [5, 6]) {
      await you.retype(`LDI A,${number}\nSTA ($7D00)\nRTN`);
      await you.click('CL');
      await expectRunToShow(you, String(number));
    }
    await you.type('poke &7d00,0\n');
    await you.choose('Share');
    await expect(page.getByRole('dialog')).toContainText(
      'The machine code and the files that it needs go with it',
    );
    await page.getByText('Add a title and instructions').click();
    await page.getByLabel('Title').fill('Six');
    await page.getByLabel('Instructions').fill('It shows a six.');
    const link = await page.getByLabel('Link', { exact: true }).inputValue();
    const friend = visitorAt(await (await browser.newContext()).newPage(), site);
    await friend.open(link.slice(link.indexOf('#')));
    await expect(friend.page.locator('.instructions')).toContainText('Six It shows a six.');
    await friend.button('RUN').click();
    await expect(friend.lcd).toHaveText('6');
    expect(await linkFrom(friend)).toMatch(/^#v1/);
    await friend.page.context().close();
  },
);

base('a tape whose program chains to another starts again from the first', async ({ you }) => {
  const programOf = (name, text) => ({ kind: 'basic', name, image: readProgram(Buffer.from(text)).image });
  const tape = [programOf('ONE', '10 PRINT "FIRST":CHAIN "TWO"'), programOf('TWO', '10 PRINT "SECOND"')];
  put('club/two.img', writeFiles('ce158', tape));
  command('site', at('site'), '--programs', at('club'));
  await you.page.route('**/published/*', (route) =>
    route.fulfill({ path: at(`site/published/${route.request().url().split('/').at(-1)}`) }),
  );
  await you.open('?open=two.img');
  await you.button('RUN').click();
  await expect(you.lcd).toHaveText('FIRST');
  await you.type('\n');
  await expect(you.lcd).toHaveText('SECOND');
  await you.button('Start again').click();
  await expect(you.lcd).toHaveText('FIRST');
});

base('a wrapped listing opens in the editor, with its joins and its slips marked', async ({ you, page }) => {
  await you.open();
  await you.drop('scan.txt', ' 10:FOR I=1TO 3:PR\n    INT I:NEXT J\n 20:END\n');
  await expect(page.locator('.cm-line').first()).toHaveText(' 10:FOR I=1TO 3:PRINT I:NEXT J');
  await expect(page.locator('.cm-lintRange-info')).toHaveText('I');
  await expect(page.locator('.editor-problem')).toHaveText('NEXT J has no FOR J.');
});

base('Renumber refuses a result that does not fit the memory', async ({ you, page }) => {
  await you.open('?app=basic');
  await you.click('MODE');
  await you.type('new 28420\n');
  await you.button('Editor').click();
  await you.retype(`1 ON 1 GOTO ${Array(100).fill(2)}\n2 END`);
  await you.button('Renumber').click();
  await expect(you.alert).toContainText('bytes');
  await expect(page.locator('.cm-line').last()).toHaveText('2 END');
});

test('the editor of one program does not cover a sample that is opened next', async ({ you, page }) => {
  await you.open('?app=basic');
  await you.choose('Editor');
  await expect(page.locator('.editor')).toContainText('for example');
  await expect(page.locator('.editor').getByRole('button', { name: 'Run' })).toBeDisabled();
  await you.button('Pocket 1500').click();
  await you.button(/^Hurdles/).click();
  await expect(you.lcd).toContainText('HURDLES');
  await expect(page.locator('.editor')).toBeHidden();
});

test("a version of a sample goes back into that sample, and leaves the owner's program alone", async ({
  you,
  page,
}) => {
  await you.open('?app=basic');
  await you.paste('10 PRINT "MINE"');
  await expectRunToShow(you, 'MINE');
  await you.open('?open=games/lander.bas');
  await you.paste('10 PRINT "FIRST"\n20 END');
  await you.paste('10 PRINT "SECOND"\n20 END');
  await you.choose('History');
  await page.locator('.versions li', { hasText: 'FIRST' }).getByRole('button').click();
  await expect(page.locator('.toast')).toContainText('Brought back');
  await expectRunToShow(you, 'FIRST');
  await you.button('Back to my own work').click();
  await expectRunToShow(you, 'MINE');
});

test('Back takes a dialog away with its page', async ({ you, page }) => {
  await you.open('');
  await you.button('BASIC').first().click();
  await expect(page).toHaveURL(/app=basic/);
  await you.choose('Help');
  await expect(page.locator('dialog')).toBeVisible();
  await page.goBack();
  await expect(page.locator('dialog')).toBeHidden();
});
