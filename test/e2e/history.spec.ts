/** Whatever is replaced can be told apart, and brought back. */
import { readProgram, writeFiles } from '../../dist/node/index.js';
import { writeLink } from '../../src/formats/saved/link.ts';
import { expectRunToShow } from './support/basic.ts';
import { expectAccessible } from './support/axe.ts';
import { expect, PIN, test } from './support/kiosk.ts';
import { SLOW } from './support/slow.ts';

const imageOf = (listing) => readProgram(Buffer.from(listing)).image;
const rowsOf = (page) => page.locator('.versions li');
const exhibit = (title) => JSON.stringify({ version: 1, title });
const handIn = (pupil) => `worksheet: Monday\nname: Pupil ${pupil}\n\ncourse: 1\n> FD 5\n`;
const handInLinks = (from, count) =>
  Array.from(
    { length: count },
    (_, index) => `https://example.org/#${writeLink({ app: 'turtle', sheet: handIn(from + index) })}`,
  ).join('\n');

test('a row shows the lines that set its version apart', async ({ you, page }) => {
  await you.open('?app=basic');
  const start = [1, 2, 3, 4, 5, 6].map((line) => `${line} REM SAME\n`).join('');
  for (const word of ['ONE', 'TWO', 'THREE']) await you.paste(`${start}70 PRINT "${word}"`);
  await you.paste('1 END');
  await you.choose('History');
  await expect(rowsOf(page).locator('code')).toHaveText(
    ['THREE', 'TWO', 'ONE'].map((word) => `70 PRINT "${word}"`),
  );
  await expectAccessible(page);
});

test('a file that was saved over twice comes back beside its namesake, and can be renamed', async ({
  you,
  page,
}) => {
  await you.open('?app=basic');
  for (const word of ['FIRST', 'SECOND', 'THIRD']) {
    await you.paste(`10 PRINT "${word}"`);
    await you.type('csave "a"\n');
  }
  await you.bringBack(/^A, from the shelf.*"FIRST"/);
  await you.choose('Shelf');
  await you.button('Rename A 2').click();
  await you.type('oldest\n');
  await expect(page.locator('.shelved b')).toHaveText(['OLDEST', 'A', 'A.BAK']);
  await you.button('Close').click();
  await you.type('cload "oldest"\n');
  await expectRunToShow(you, 'FIRST');
});

test("each tape's program gets its own parts, whichever came first", async ({ you }) => {
  const tapeOf = (name) =>
    writeFiles('ce158', [
      { kind: 'basic', name, image: imageOf(`10 REM ${name}\n20 CHAIN "PART2"`) },
      { kind: 'basic', name: 'PART2', image: imageOf(`10 PRINT "${name} 2"`) },
    ]);
  await you.open('?app=basic');
  for (const name of ['CHESS', 'GOLF']) {
    await you.drop(`${name}.img`, tapeOf(name));
    await expect(you.alert).toContainText(`Loaded ${name}`);
  }
  await expectRunToShow(you, 'GOLF 2');
  await you.reload();
  for (const name of ['CHESS', 'GOLF']) {
    await you.type(`cload "${name}"\n`);
    await expectRunToShow(you, `${name} 2`);
  }
});

test('a sample leaves a routine at its own address alone', async ({ you }) => {
  await you.open('?app=basic');
  await you.drop('mine.asm', '.ORG $7C01\nLDI A,$55\nRTN\n');
  await you.button('Run').click();
  await you.choose('Shelf');
  await you.button('Run FLIP').click();
  await expect(you.lcd).toContainText('FLIP');
  await you.button('Back to my own work').click();
  await you.reload();
  await you.type('peek &7c02\n');
  await expect(you.lcd).toHaveText('85');
});

test("the editor's comments come back from a file and from the shelf, and a refused text is told", async ({
  you,
  page,
}) => {
  const text = page.locator('.cm-content');
  await you.open('?app=basic');
  await you.button('Editor').click();
  await you.retype('\' greets\n10 PRINT "HI"');
  await you.choose('Share');
  const file = await you.download('Listing (.bas)');
  await page.keyboard.press('Escape');
  await you.choose('Shelf');
  await page.getByLabel('Keep this program as').fill('greeting');
  await you.button('Keep').click();
  await page.keyboard.press('Escape');

  await you.retype('10 END');
  await you.drop('greeting.bas', file);
  await expect(text).toContainText("' greets");
  await you.retype('10 END');
  await you.choose('Shelf');
  await you.button('Load').click();
  await expect(text).toContainText("' greets");

  await you.retype('10 PRINT "NEW"\n10 PRINT "TWICE"');
  await you.button('Close the editor').click();
  await you.type('run\n');
  await expect(page.locator('.notice')).toContainText('RUN and CSAVE take the program as it was before');
});

test('an exhibit that was replaced or removed comes back', async ({ you, page, kiosk }) => {
  await kiosk.setUp();
  await you.button('Edit the exhibit').click();
  await page.getByLabel('Title (English)').fill('Built here');
  await you.button('Done').click();
  await kiosk.pick(you.button('Open an exhibit file'), 'other.json', exhibit('Opened'));
  await you.button('Remove the exhibit').click();
  await expect(you.alert).toContainText('removed');
  await you.open();
  await you.choose('History');
  await expect(rowsOf(page).locator('b')).toHaveText(['Exhibit: Opened', 'Exhibit: Built here']);
  await rowsOf(page).last().getByRole('button').click();
  await expect(you.alert).toContainText('The exhibit is saved');
  await you.open('?kiosk');
  await expect(kiosk.title).toHaveText('Built here');
});

test('a worksheet in the making comes back from History, and from its file', async ({ you, page, kiosk }) => {
  const title = page.getByLabel('Title of the worksheet');
  await you.open('?app=turtle');
  await you.choose('Tasks');
  await you.button('My worksheet').click();
  await page.getByLabel('Add from the course').selectOption({ label: '1. Balloon' });
  await title.fill('Monday');
  const file = await you.download('Save as a file');
  await you.button('Start a new one').click();
  await you.reload();
  await you.bringBack('My worksheet: Monday');
  await expect(title).toHaveValue('Monday');
  await title.fill('Tuesday');
  await kiosk.pick(page.getByRole('dialog').getByRole('button', { name: 'Open file' }), 'Monday.txt', file);
  await expect(title).toHaveValue('Monday');
});

test('too many hand-ins add none, and a cleared table comes back whole', async ({ you, page }) => {
  const pupils = page.getByRole('button', { name: /^Pupil \d+$/ });
  await you.open('?app=turtle');
  await you.drop('links.txt', handInLinks(1, 192));
  await expect(pupils).toHaveCount(192);
  await you.drop('more.txt', handInLinks(200, 20));
  await expect(you.alert).toContainText('was not loaded');
  await expect(pupils).toHaveCount(192);
  await you.button('Clear').click();
  await you.reload();
  await you.bringBack('Class table: 192 hand-ins');
  await expect(pupils).toHaveCount(192);
});

test(
  'a restored backup says what it changed, and changes the PIN only when asked',
  SLOW,
  async ({ you, page, kiosk }) => {
    await kiosk.setUp();
    await kiosk.setPin();
    await you.open('?app=basic');
    await you.paste('10 PRINT "THEN"');
    await you.paste('10 PRINT "BACKED UP"');
    await you.choose('Settings');
    const backup = JSON.parse(await you.download('Save a backup'));
    backup.history[0].atMs = 9e15;
    await kiosk.setUp();
    await you.button('Change PIN').click();
    for (let round = 0; round < 2; round++) await kiosk.tapPin('9999');
    await expect(page.getByText('A PIN is set')).toBeVisible();
    await you.open('?app=basic');
    await you.paste('10 PRINT "NOW"');

    await you.drop('backup.json', JSON.stringify(backup));
    await expect(you.alert).toContainText('Replaced, with the versions before in History: BASIC.');
    await expect(you.button("Use the backup's PIN")).toBeVisible();
    await you.choose('History');
    await expect(rowsOf(page).first()).toContainText('"NOW"');
    await you.open('?kiosk');
    await kiosk.openPanel();
    await expect(page.getByText('That is not the PIN')).toBeVisible();

    await you.open('?kiosk=off');
    await you.drop('backup.json', JSON.stringify(backup));
    await you.button("Use the backup's PIN").click();
    await expect(you.alert).toContainText("has the backup's PIN now");
    await you.open('?kiosk');
    await kiosk.holdLogo();
    await kiosk.tapPin(PIN);
    await expect(you.button('Leave the kiosk')).toBeVisible();
  },
);
