/** Restoring, History, a backup and a takeover, as a person waits for them. */
import { readProgram } from '../../src/index.ts';
import { visitorAt } from '../e2e/support/visitor.ts';
import { inBrowser } from './browser.ts';
import { median, ms } from './figures.ts';

const LINES = 200;

function backupOf(versions, files) {
  const imageOf = (mark) => {
    const listing = Array.from(
      { length: LINES },
      (_, line) => `${line + 1} PRINT "LINE ${line === 150 ? mark : line} OF A PROGRAM"`,
    );
    return Buffer.from(readProgram(Buffer.from(listing.join('\n'))).image).toString('base64');
  };
  const documentOf = (section, key, data) => ({
    section,
    key: String(key),
    version: section === 'basic' ? 2 : 1,
    text: JSON.stringify(data),
  });
  return JSON.stringify({
    format: 'pocket1500-backup',
    version: 3,
    entries: Array.from({ length: files }, (_, order) =>
      documentOf('shelf', order, { name: `P${order}`, kind: 'basic', bytes: imageOf(order), order }),
    ),
    history: Array.from({ length: versions }, (_, atMs) => ({
      ...documentOf('basic', atMs, { image: imageOf(atMs) }),
      cause: 'load',
      atMs,
    })),
    unread: {},
  });
}

async function msUntil(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const untilText = (page, selector, text) =>
  page.waitForFunction(
    ([selector, text]) => document.querySelector(selector)?.textContent.includes(text),
    [selector, text],
  );

async function withStored(you, backup) {
  const { page } = you;
  await you.open('?app=basic');
  const file = { name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(backup) };
  const restore = await msUntil(async () => {
    await page.locator('#file-picker').setInputFiles(file);
    await untilText(page, '[role=alert]', 'restored');
  });
  await you.button('Menu').click();
  const history = await msUntil(async () => {
    await you.button('History').click();
    await untilText(page, '.versions', 'LINE');
  });
  await you.button('Close').click();
  await you.choose('Settings');
  await you.button('Save a backup').waitFor();
  const save = await msUntil(() => you.download('Save a backup'));
  return [restore, history, save].map(ms).join(' / ');
}

/** From a key in the tab that rests until it shows, while the other tab runs a program. */
async function takeover(you) {
  await you.open('?app=basic');
  await you.paste('10 N=N+1:GOTO 10');
  const [page] = await Promise.all([
    you.page.waitForEvent('popup'),
    you.page.evaluate(() => void open(location.href)),
  ]);
  const other = visitorAt(page, { url: you.siteUrl });
  await other.key('F1').waitFor();
  return median(9, async () => {
    await other.page.bringToFront();
    await other.click('CL');
    await other.type('goto 10\n');
    await untilText(you.page, '.resting', 'another tab');
    await you.page.bringToFront();
    const waited = await msUntil(async () => {
      await you.type('7');
      await untilText(you.page, '#lcd', '7');
    });
    await you.click('CL');
    return waited;
  });
}

export const benchStorage = () =>
  inBrowser('dist/web', async ({ visit }) => {
    const figures = [];
    for (const [versions, files] of [
      [50, 20],
      [500, 200],
    ]) {
      const backup = backupOf(versions, files);
      figures.push({
        what: `Restore / History / backup, with ${versions} versions and ${files} files (${(backup.length / 1e6).toFixed(1)} MB)`,
        result: await visit((you) => withStored(you, backup)),
        aim: '',
      });
    }
    return [...figures, { what: 'A key in a tab that rests', result: ms(await visit(takeover)), aim: '' }];
  });
