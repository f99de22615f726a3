/** The turtle as a teacher meets it: from a drawing to the class's table. */
import { expectAccessible } from './support/axe.ts';
import { SLOW, slowUnless } from './support/slow.ts';
import { expect, test, visitorAt } from './support/visitor.ts';

const linkOf = ({ page }) =>
  page.getByRole('dialog').getByRole('textbox', { name: 'Link', exact: true }).inputValue();
const fileOf = (name, buffer) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(buffer) });

test(
  'a drawing becomes a worksheet, two pupils hand in, and the table checks them',
  SLOW,
  async ({ you, page, browser, site }) => {
    await you.open('?app=turtle');
    await you.paste('# Corner\n# Go round the <b>corner</b>.\n4/4\n0,0,R\nFD 3 RT FD 3\n');
    await expect(page.locator('#floor')).toContainText('At 3/3');
    await you.choose('Make a task');
    await page.getByLabel('Title of the worksheet').fill('Monday');
    await page.getByLabel('Add from the course').selectOption({ label: '1. Balloon' });
    await expect(page.getByRole('dialog').locator('.qr')).toBeVisible();
    const [link, sheet] = [await linkOf(you), await you.download('Save as a file')];
    expect(String(sheet)).not.toContain('FD 3');
    await you.button('Close').click();

    const mia = visitorAt(await browser.newPage(), site);
    await mia.open(new URL(link).hash);
    await mia.button('Just me').click();
    await expect(mia.page.locator('#floor')).toContainText('Go round the <b>corner</b>.');
    await expect(mia.page.locator('#floor')).toContainText('Monday');
    await mia.type('fd 3 rt fd 3\n');
    await mia.button('Next').click();
    await mia.type('fd 4\n');
    await mia.reload();
    await mia.choose('Hand in');
    await mia.page.getByLabel('Your name').fill('Mia');
    await expect(mia.page.getByRole('dialog')).toContainText('Monday: 1 of 2 solved, 1 begun');
    const miasFile = await mia.download('Save as a file');
    await mia.page.close();

    const joker = visitorAt(await browser.newPage(), site);
    await joker.open();
    await joker.drop('Monday.txt', sheet);
    await expect(joker.page.locator('#floor')).toContainText('Corner');
    await joker.type('fd 1 fd 2 rt fd 3\n');
    await joker.choose('Hand in');
    await joker.page.getByLabel('Your name').fill('=1+1');
    const jokersLink = await linkOf(joker);
    await joker.page.close();

    await page
      .locator('#file-picker')
      .setInputFiles([fileOf('Mia.txt', miasFile), fileOf('Mia (1).txt', miasFile)]);
    await page.getByLabel('Links from pupils').fill(jokersLink);
    await you.button('Add').click();
    await you.button('Mia').click();
    await expect(page.locator('.pupil-work')).toContainText('1 square missingFD 4');
    expect(String(await you.download('CSV')).split('\r\n')).toEqual([
      '\uFEFF"Name","Corner","Task 1. Balloon","Solved","Stars"',
      `"'=1+1",2,,1,2`,
      '"Mia",3,0,1,3',
      '',
    ]);

    await you.reload();
    await you.choose('Class table');
    await you.button('Mia').click();
    await you.button('Watch it run').first().click();
    await expect(you.lcd).toHaveText('Solved! ***');
    await expect(page.locator('#floor')).toContainText('Mia: Corner');
    await you.button('Class table').click();
    await expect(you.button('Mia')).toBeVisible();
    await you.reload();
    await expect(page.locator('#floor')).toContainText('Row 0: 0 to 3.');
  },
);

test("watching a pupil's program changes neither the teacher's answer nor the stars", async ({
  you,
  page,
}) => {
  await you.open('?app=turtle&at=task-1');
  await you.type('fd 2\n');
  await you.drop('mia.txt', 'worksheet: A\nname: Mia\ncourse: 1\n> FD 5\n');
  await you.button('Watch it run').click();
  await expect(you.lcd).toHaveText('Solved! ***');
  await you.open('?app=turtle&at=task-1');
  await expect(page.locator('#floor')).toContainText('3 missing');
  await you.choose('Tasks');
  await expect(page.getByRole('dialog')).toContainText('0 of 40');
});

test("a corrected worksheet takes the old one's place, and keeps the program", async ({ you, page }) => {
  const sheet = (text) =>
    `worksheet: Monday\ntask: Line, ${text}\nid: 1\ntext: ${text}\nfloor: 5/1 0,0,R\nXXX..\n`;
  await you.open('?app=turtle');
  await you.drop('monday.txt', sheet('Old words'));
  await expect(page.locator('#floor')).toContainText('Old words');
  await you.type('fd 1\n');
  await you.drop('monday.txt', sheet('New words'));
  await expect(page.locator('#floor')).toContainText(/New words.*1 missing/);
  await you.reload();
  await expect(page.locator('#floor')).toContainText(/New words.*1 missing/);
  await you.type('fd 1\n');
  await page.locator('#floor').getByRole('button', { name: 'Hand in' }).click();
  await expect(page.getByLabel('Your name')).toBeFocused();
  await expect(page.getByRole('option', { name: 'Monday' })).toHaveCount(1);
});

test('each worksheet has its own table, which is saved and cleared alone', async ({ you, page }) => {
  await you.open('?app=turtle');
  await you.drop('mia.txt', 'worksheet: Monday\nname: Mia\ncourse: 1\n> FD 5\n');
  await you.button('Mia').waitFor();
  await you.drop('ben.txt', 'worksheet: Friday\nname: Ben\ncourse: 2\n> FD 1\n');
  const table = page.getByRole('table');
  await you.button('Ben').waitFor();
  await you.reload();
  await you.choose('Class table');
  await expect(table).toHaveText(/Stars2\. UmbrellaBen 00Solved by \(of 1\)0$/);
  await you.button('Monday (1)').click();
  expect(String(await you.download('CSV'))).toBe(
    '\uFEFF"Name","Task 1. Balloon","Solved","Stars"\r\n"Mia",3,1,3\r\n',
  );
  await you.button('Clear').click();
  await expect(table).toContainText('Ben');
  await you.button("Remove this pupil's hand-ins").click();
  await expect(table).toHaveCount(0);
});

test('a title that is typed before the first task stays', async ({ you, page }) => {
  await you.open('?app=turtle');
  await you.type('\n\nfd 3\n');
  await you.choose('Tasks');
  await you.button('My worksheet').click();
  await page.getByLabel('Title of the worksheet').fill('Monday');
  await you.reload();
  await you.choose('My worksheet');
  await you.button('Add my drawing').click();
  expect(String(await you.download('Save as a file'))).toMatch(/^worksheet: Monday\n.*task: Task 1/s);
});

for (const [width, height] of [
  [1024, 768],
  [768, 1024],
]) {
  test.describe(`on a German tablet of ${width} by ${height}`, slowUnless(width === 768), () => {
    test.use({ viewport: { width, height }, hasTouch: true, locale: 'de-DE' });

    test("every task's name shows in whole words, and the teacher's tools are in sight", async ({
      you,
      page,
    }) => {
      await you.open('?app=turtle&at=task-2');
      await you.button('Aufgaben').click();
      await expect(you.button('Klassentabelle')).toBeInViewport({ ratio: 1 });
      const cut = await page.locator('.tile .name').evaluateAll((names) =>
        names
          .filter((name) => {
            name.style.overflowWrap = 'normal';
            return name.scrollWidth > name.clientWidth || name.scrollHeight > name.clientHeight + 1;
          })
          .map((name) => name.textContent),
      );
      expect(cut).toEqual([]);
    });
  });
}

test('a damaged worksheet is refused with its line, and changes nothing', async ({ you, page }) => {
  await you.open('?app=turtle&at=task-2');
  await you.drop('sheet.txt', 'worksheet: A\ntask: B\nfloor: 3/1 0,0,R\nXX\n');
  await expect(you.alert).toContainText(
    'sheet.txt was not loaded. Line 4: A row of this floor has 3 squares',
  );
  await expect(page.locator('#floor')).toContainText('2. Umbrella');
});

for (const colorScheme of ['light', 'dark']) {
  test(`no axe violation in the turtle's dialogs (${colorScheme})`, SLOW, async ({ you, page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await you.open('?app=turtle');
    await you.button('Start the course').waitFor();
    await expectAccessible(page, 'welcome');
    await you.type('\n\nfd 3\n');
    const look = async (view) => {
      await page.locator('dialog[open]:not([data-loading]) .dialog-body > *').first().waitFor();
      await expectAccessible(page, view);
      await you.button('Close').click();
    };
    for (const view of ['Make a task', 'Tasks', 'Help']) await you.choose(view).then(() => look(view));
    await you.drop('mia.txt', 'worksheet: A\nname: Mia\ncourse: 1\n> FD 5\ncourse: 2\n> FD 1\n');
    await look('class');
    await you.choose('Tasks');
    await you.button('On paper').click();
    await page.getByLabel('With answers').check();
    await look('paper');
    await you.choose('Tasks');
    await you.button('Who is working?').click();
    await page.getByLabel('Your name').waitFor();
    await look('who');
    await you.open('?app=lessons');
    await you.button('Lit keys').waitFor();
    await expectAccessible(page, 'lesson');
    await you.open('?app=turtle&at=task-1');
    await you.type('fd 5\n');
    await you.button('Next').waitFor();
    await expectAccessible(page, 'solved');
    await you.choose('Hand in').then(() => look('Hand in'));
  });
}
