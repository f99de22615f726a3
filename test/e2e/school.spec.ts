/** Classes on shared tablets, worked by touch. */
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { SLOW } from './support/slow.ts';
import { expect, test, TOUCH, visitorAt } from './support/visitor.ts';

const TABLET = {
  ...TOUCH,
  deviceScaleFactor: 1,
  viewport: { width: 1080, height: 810 },
  reducedMotion: 'reduce',
};
const SHEET = 'worksheet: Monday\nid: 1\nrevision: 1\ntask: Line\nid: 1\npar: 1\nfloor: 5/1 0,0,R\nXXX..\n';

test.use(TABLET);

const linkOf = async ({ page }) =>
  new URL(await page.getByRole('dialog').getByRole('textbox', { name: 'Link', exact: true }).inputValue())
    .hash;

async function tap(you, keys) {
  for (const key of keys.split(' ')) await you.key(key).tap();
}

async function join(you, name, className = '') {
  await you.page.getByLabel('Your name').fill(name);
  await you.page.getByLabel('Class, if you like').fill(className);
  await you.button('Start').tap();
  await expect(you.page.locator('.who')).toHaveText(name);
}

async function turnTo(you, name) {
  await you.page.locator('.who button').tap();
  await you.page.getByRole('dialog').getByRole('button', { name, exact: true }).tap();
  await expect(you.page.locator('.who')).toHaveText(name);
}

async function handIn(you) {
  await you.page.locator('header').getByRole('button', { name: 'Hand in' }).tap();
  const link = await linkOf(you);
  await you.button('Close').tap();
  return link;
}

async function withPupils(you, ...names) {
  await you.open('?app=turtle&at=task-1');
  for (const name of names) {
    await you.choose('Tasks');
    await you.button('Who is working?').tap();
    await join(you, name, '5a');
  }
}

test(
  'two classes share two tablets over two lessons, and the table is right',
  SLOW,
  async ({ you, page, browser, site }) => {
    test.slow();
    const tablets = [];
    for (let count = 0; count < 2; count++)
      tablets.push(visitorAt(await (await browser.newContext(TABLET)).newPage(), site));

    // The teacher draws a line of three squares, and adds a BASIC lesson.
    await you.open('?app=turtle');
    await you.paste('5/1\n0,0,R\nFD 2\n');
    await expect(page.locator('#floor')).toContainText('At 2/0');
    await you.choose('Make a task');
    await page.getByLabel('Add from the course').selectOption({ label: '1. A sum' });
    await page.getByLabel('Keep the games out of sight').check();
    const firstLink = await linkOf(you);

    const handIns = [];
    const work = async (tablet, keys) => {
      await expect(tablet.page.locator('#floor')).toContainText('Task 1');
      if (keys) await tap(tablet, `${keys} ENTER`);
      handIns.push(await handIn(tablet));
    };
    for (const [index, [name, className, keys]] of [
      ['Ada', '5a', 'F1 2'],
      ['Ben', '5a', 'F1 1'],
      ['Cem', '5a', 'F1 1 F1 1'],
      ['Ada', '5b', ''],
      ['Eva', '5b', 'F1 3'],
      ['Fin', '5b', 'F1 2'],
    ].entries()) {
      const tablet = tablets[index % 2];
      await tablet.open(firstLink);
      await join(tablet, name, className);
      await expect(tablet.page.locator('#floor')).toContainText('3 missing');
      await work(tablet, keys);
    }
    await expect(tablets[0].page.locator('header nav button')).toHaveText(['Pocket 1500', 'Turtle']);

    // In between, the line becomes four squares long.
    await you.button('Redraw the picture').tap();
    await expect(page.locator('#floor')).toContainText('At 2/0');
    await you.paste('5/1\n0,0,R\nFD 3\n');
    await expect(page.locator('#floor')).toContainText('At 3/0');
    await you.choose('Use for the task');
    const secondLink = await linkOf(you);

    // Cem opens the new link, and so the old one gives Ada the mended task too.
    const [first, second] = tablets;
    for (const [name, link, keys] of [
      ['Cem', secondLink, 'F1 1'],
      ['Ada', firstLink, 'F1 1'],
    ]) {
      await first.open(link);
      await first.page.getByRole('dialog').getByRole('button', { name, exact: true }).tap();
      await expect(first.page.locator('#floor')).toContainText('1 missing');
      await work(first, keys);
    }

    // Ben was at the second tablet, and goes on at the first. He does the lesson by its lit keys.
    await first.open(handIns[1]);
    await first.button('Go on as Ben').tap();
    await expect(first.page.locator('#floor')).toContainText('2 missing');
    await tap(first, 'F1 2 ENTER');
    await first.button('Next').tap();
    const [lit, toType] = [first.page.locator('[data-key][aria-current]'), first.page.locator('.to-type')];
    await toType.waitFor();
    for (const key of 'MODE 1 0 SPACE P R I N T SPACE 7 * 2 4 ENTER MODE R U N ENTER'.split(' ')) {
      await expect(lit).toHaveAttribute('data-key', key);
      await lit.tap();
    }
    await expect(first.page.locator('.lesson-card')).toContainText('Solved!');
    handIns.push(await handIn(first));
    await expect(second.page.locator('.who')).toHaveText('Fin');

    await you.button('Close').tap();
    await you.choose('Tasks');
    await you.button('Class table').tap();
    await page.getByLabel('Links from pupils').fill(handIns.map((link) => site.url + link).join(' '));
    await you.button('Add').tap();
    expect(String(await you.download('CSV')).split('\r\n')).toEqual([
      '\uFEFF"Name","Class","Task 1","Task 1. A sum","Solved","Stars"',
      `"Ada","'5a",2,,1,2`,
      `"Ben","'5a",2,3,2,5`,
      `"Cem","'5a",1,,1,1`,
      `"Ada","'5b",,,0,0`,
      `"Eva","'5b",3,,1,3`,
      `"Fin","'5b",0,,0,0`,
      '',
    ]);
  },
);

test(
  'a device with pupils asks again after 30 idle minutes, and one without never does',
  SLOW,
  async ({ you, page }) => {
    await page.clock.install();
    await you.open('?app=turtle&at=task-1');
    await page.clock.fastForward('40:00');
    await tap(you, 'F1 2 ENTER');
    await expect(page.locator('#floor')).toContainText('3 missing');
    await withPupils(you, 'Zoe');
    await page.clock.fastForward('20:00');
    await tap(you, 'F1 1 ENTER');
    await you.reload();
    await page.clock.fastForward('20:00');
    await expect(page.locator('#floor')).toContainText('4 missing');
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await page.clock.fastForward('11:00');
    await you.button('Just me').tap();
    await expect(page.locator('#floor')).toContainText('3 missing');
  },
);

test('all tabs follow whoever is working', async ({ you, context, site }) => {
  await withPupils(you, 'Zoe', 'Ben');
  const other = visitorAt(await context.newPage(), site);
  await other.open();
  await turnTo(other, 'Zoe');
  await expect(you.page.locator('.who')).toHaveText('Zoe');
});

test(
  'removing a class erases its work and History, and the backup brings all back',
  SLOW,
  async ({ you, page }) => {
    await withPupils(you, 'Zoe', 'Ben');
    await you.type('fd 3\nreset\nfd 4\n');
    await you.open(await you.choose('Hand in').then(() => linkOf(you)));
    await you.button('Close').tap();
    await page.locator('.who button').tap();
    await you.button('Remove pupils').tap();
    await you.button('All of 5a').tap();
    const before = await you.download('Save a backup first');
    await you.button('Erase for good').tap();
    await expect(page.locator('.who')).toHaveCount(0);
    await you.reload();
    await you.choose('Settings');
    const after = await you.download('Save a backup');
    expect(
      [before, after].map((backup) => ['FD 3', 'Ben', 'Zoe'].filter((text) => backup.includes(text))),
    ).toEqual([['FD 3', 'Ben', 'Zoe'], []]);
    await you.drop('backup.json', before);
    await expect(page.getByText('Pupils (2)')).toBeVisible();
    await you.open('?app=turtle&at=task-1');
    await turnTo(you, 'Ben');
    await expect(page.locator('#floor')).toContainText('1 missing');
  },
);

test(
  "a backup of version 3 opens with its pupil's worksheet, lesson and Daily",
  SLOW,
  async ({ you, page }) => {
    await page.clock.install({ time: new Date(2027, 0, 2, 12) });
    await you.open();
    await you.drop('backup.json', readFileSync('test/formats/saves/version-3-pupil.json'));
    await turnTo(you, 'Mia');
    await expect(page.locator('.daily')).toContainText('Daily #2 · 4/5');
    await you.open('?app=turtle&at=sheet-ba9876543210');
    await expect(page.locator('#floor')).toContainText(/Monday.*1 missing/);
    await you.open('?app=lessons&at=lesson-1');
    await expect(page.locator('.lines')).toHaveText('10 PRINT 7*24');
  },
);

test("removing a pupil asks for the device's PIN", SLOW, async ({ you, page }) => {
  const pin = { salt: 'ab', sha256: createHash('sha256').update('ab2468').digest('hex') };
  await page.goto(`${you.siteUrl}icon.svg`);
  await page.evaluate((data) => (localStorage['pocket1500:kiosk'] = JSON.stringify({ version: 1, data })), {
    pin,
  });
  await withPupils(you, 'Zoe');
  await page.locator('.who button').tap();
  await you.button('Remove pupils').tap();
  await page.locator('.pin-pad').waitFor();
  await you.type('1111\n');
  await expect(page.locator('.pin-pad')).toContainText('That is not the PIN.');
  await you.type('2468\n');
  await you.button('Zoe').last().tap();
  await expect(you.button('Erase for good')).toBeVisible();
});

test(
  'good links are taken beside a cut one, and a letter is named as no hand-in',
  SLOW,
  async ({ you, page, site }) => {
    await withPupils(you, 'Zoe');
    const link = site.url + (await you.choose('Hand in').then(() => linkOf(you)));
    await you.button('Close').tap();
    await turnTo(you, 'Just me');
    await you.choose('Tasks');
    await you.button('Class table').tap();
    await page.getByLabel('Links from pupils').fill(`${link.slice(0, -12)} ${link}`);
    await you.button('Add').tap();
    await expect(page.getByRole('table')).toContainText('Zoe');
    await expect(you.alert).toContainText('Link 1:');
    await you.drop('letter.txt', 'Dear teacher,\nZoe is ill.\n');
    await expect(you.alert).toContainText('is no hand-in');
  },
);

test(
  'a worksheet goes on paper with or without its answers, and the table without programs',
  SLOW,
  async ({ you, page }) => {
    await you.open('?app=turtle');
    await you.drop('monday.txt', `${SHEET}course: 1\nlesson: 1\n`);
    await expect(page.locator('#floor')).toContainText('Line');
    await you.choose('Tasks');
    await you.button('On paper').tap();
    await expect(page.locator('.on-paper pre')).toHaveText(['', '', '']);
    await page.getByLabel('With answers').check();
    await expect(page.locator('.on-paper pre')).toHaveText([/^No answer/, 'FORWARD 5', '10 PRINT 7*24']);
    await you.drop('mia.txt', 'worksheet: A\nname: Mia\ncourse: 1\n> FD 5\n');
    await page.locator('.pupil-work').waitFor();
    await page.emulateMedia({ media: 'print' });
    await expect(page.getByRole('table')).toBeVisible();
    await expect(page.locator('.pupil-work')).toBeHidden();
  },
);

test("a lesson's program goes to a friend as BASIC", SLOW, async ({ you, page }) => {
  await you.open('?app=lessons&at=lesson-15');
  await page.locator('.lesson-card').waitFor();
  await you.type('10 print 6*7\n');
  await you.choose('Share');
  await you.open(await linkOf(you));
  await you.button('RUN').tap();
  await expect(you.lcd).toHaveText(/42$/);
});

test('hand-ins that come together make their table in one go', async ({ you, page }) => {
  await you.open('?app=turtle');
  await you.choose('Tasks');
  await you.button('Class table').tap();
  await you.button('Add files').waitFor();
  await page.evaluate(() => {
    window.rowCounts = new Set();
    const count = () => window.rowCounts.add(document.querySelectorAll('tbody tr').length);
    new MutationObserver(count).observe(document.body, { subtree: true, childList: true });
  });
  const handIns = Array.from({ length: 35 }, (_, pupil) => ({
    name: `${pupil}.txt`,
    mimeType: 'text/plain',
    buffer: Buffer.from(`worksheet: Class\nname: Pupil ${pupil}\ncourse: 1\n> FD 4\n`),
  }));
  await page.locator('#file-picker').setInputFiles(handIns);
  await expect(page.locator('tbody tr')).toHaveCount(35);
  expect(await page.evaluate(() => [...window.rowCounts].filter(Boolean))).toEqual([35]);
});
