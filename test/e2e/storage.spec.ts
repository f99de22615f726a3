import { readFileSync } from 'node:fs';
import { expectRunToShow, OLD_LINK, write } from './support/basic.ts';
import { expect, test, visitorAt } from './support/visitor.ts';

const VERSION_1 = readFileSync('test/formats/saves/version-1.json');
const RELEASE_3 = JSON.parse(readFileSync('test/formats/saves/release-3-storage.json'));

test('settings survive a reload', async ({ you, page }) => {
  await you.open();
  await you.choose('Sound');
  await you.choose('Settings');
  await page.getByLabel('Language').selectOption('Deutsch');
  await you.reload();
  await expect(you.lcd).toContainText('DU BIST DRAN');
  await expect(you.button('Ton')).toHaveAttribute('aria-pressed', 'false');
});

test('a tab that is closed straight after a key keeps that key, and storage is asked to persist', async ({
  you,
  context,
  site,
}) => {
  await context.addInitScript(
    () => navigator.storage && (navigator.storage.persist = async () => (window.hasAsked = true)),
  );
  const other = visitorAt(await context.newPage(), site);
  await other.open('?app=basic');
  await other.type('a=41\n');
  await other.page.waitForFunction(() => window.hasAsked);
  await other.type('a=a+1\n');
  await other.page.close();
  await you.open('?app=basic');
  await expect(async () => {
    await you.type('a\n');
    await expect(you.lcd).toHaveText('42', { timeout: 500 });
  }).toPass();
});

test('History has what CLOAD, NEW, a sample and Undo replaced, after a reload too', async ({ you, page }) => {
  await you.open('?app=basic');
  await write(you, '10 print "typed"\n');
  await you.type('cload "hurdles"\n');
  await you.paste('10 PRINT "PASTED"');
  await write(you, '5 rem added\n');
  await you.button('Undo').click();
  await you.choose('Redo');
  await expectRunToShow(you, 'PASTED');
  await write(you, 'new\n10 print "last"\n');
  await you.button('Shelf').click();
  await you.button('Run CLOCK').click();
  await you.reload();

  for (const [preview, shown] of [
    ['"TYPED"', 'TYPED'],
    ['REM ADDED', 'PASTED'],
    ['"LAST"', 'LAST'],
  ]) {
    await you.bringBack(preview);
    await expectRunToShow(you, shown);
  }
  await you.choose('History');
  await expect(page.locator('.versions time').first()).toHaveText(/\d\d:\d\d/);
});

test('the paper survives a reload, and History has it once it is torn off', async ({ you }) => {
  await you.open('?app=basic');
  await you.type('lprint "kept"\n');
  await expect.poll(you.paperText).toBe('KEPT\n');
  await you.reload();
  await expect.poll(you.paperText).toBe('KEPT\n');
  await you.button('Tear off').click();
  await expect.poll(you.paperText).toBe('');
  await you.reload();
  await you.bringBack('Paper');
  await expect.poll(you.paperText).toBe('KEPT\n');
});

test('a double click takes one entry off the shelf, and Undo brings back all that were removed', async ({
  you,
  page,
}) => {
  await page.clock.install();
  await you.open('?app=basic');
  await you.paste('10 END');
  await you.type('csave "a"\ncsave "b"\ncsave "c"\n');
  await you.button('Shelf').click();
  const bins = page.getByRole('button', { name: /^Remove/ });
  await bins.first().dblclick();
  await expect(bins).toHaveCount(2);
  await page.clock.fastForward(600);
  await bins.first().click();
  await you.alert.getByRole('button', { name: 'Undo' }).click();
  await expect(bins).toHaveCount(3);
});

async function expectTheSampleWhole(you) {
  await you.open('?app=basic');
  await you.type('goto 10\n');
  await expect(you.lcd).toHaveText('HI 42 7');
  await you.type('\ncload "kept"\n');
  await expectRunToShow(you, 'FROM THE SHELF');
  await you.open('?app=turtle');
  await you.type('display\n');
  await expect.poll(you.paperText).toBe('XXX\n  X\n');
  await you.choose('Settings');
  await expect(you.page.getByLabel('High-contrast LCD')).toBeChecked();
  const { entries } = JSON.parse(await you.download('Save a backup'));
  const { sections } = JSON.parse(VERSION_1);
  for (const name of ['scores', 'kioskScores']) {
    expect(entries.filter(({ section }) => section === name).map(({ text }) => JSON.parse(text))).toEqual(
      sections[name],
    );
  }
}

test('what release 0.1.0 stored opens whole', async ({ you, page, site }) => {
  await page.goto(`${site.url}icon.svg`);
  await page.evaluate((sections) => {
    for (const [name, data] of Object.entries(sections))
      localStorage[`pocket1500:${name}`] = JSON.stringify({ version: 1, data });
  }, JSON.parse(VERSION_1).sections);
  await expectTheSampleWhole(you);
});

test('a backup restores everything and keeps what it replaces, and any other file changes nothing', async ({
  you,
  page,
}) => {
  const restore = async (content) => {
    await you.choose('Settings');
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      you.button('Restore a backup').click(),
    ]);
    await chooser.setFiles({ name: 'b.json', mimeType: 'text/plain', buffer: Buffer.from(content) });
  };
  await you.open('?app=basic');
  await you.paste('10 PRINT "BEFORE"');
  await restore(VERSION_1);
  await expect(you.alert).toContainText('The backup is restored');
  for (const content of [VERSION_1.subarray(0, 500), '10 APPLES\n20 EGGS']) {
    await restore(content);
    await expect(you.alert).toContainText('Nothing was changed');
  }
  await expectTheSampleWhole(you);
  await you.button('Close').click();
  await you.bringBack('"BEFORE"');
  await expectRunToShow(you, 'BEFORE');
});

test('what release 0.3.0 stored opens whole, with its journal and the changes to a link', async ({
  you,
  page,
  site,
}) => {
  await page.goto(`${site.url}icon.svg`);
  await page.evaluate(async ({ localStorage: items, ...stores }) => {
    Object.assign(localStorage, items);
    const opening = indexedDB.open('pocket1500', 1);
    opening.onupgradeneeded = () => {
      for (const [name, rows] of Object.entries(stores)) {
        const store = opening.result.createObjectStore(name, { keyPath: ['section', 'key'] });
        if (name === 'history') store.createIndex('age', ['section', 'atMs', 'size']);
        for (const row of rows) store.put(row);
      }
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }, RELEASE_3);

  await you.open('?app=basic');
  await you.type('q\n');
  await expect(you.lcd).toHaveText('4711');
  await you.choose('Settings');
  const { entries, history } = JSON.parse(await you.download('Save a backup'));
  const textsOf = (rows) => rows.map(({ section, text }) => `${section} ${text}`);
  expect(textsOf(entries)).toEqual(
    expect.arrayContaining(textsOf(RELEASE_3.entries.filter(({ section }) => section !== 'basic'))),
  );
  expect(textsOf(history)).toEqual(expect.arrayContaining(textsOf(RELEASE_3.history)));
  await you.button('Close').click();
  await you.type('cload? "kept"\na\n');
  await expect(you.lcd).toHaveText('4');
  await you.open(OLD_LINK);
  await expect(you.alert).toContainText('Your changes to this link are back');
  await expectRunToShow(you, 'CHANGED');
});
