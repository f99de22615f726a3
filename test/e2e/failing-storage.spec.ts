/** Storage that is full, blocked, dead or wiped. */
import { readFileSync } from 'node:fs';
import { expectRunToShow } from './support/basic.ts';
import { expect, test } from './support/kiosk.ts';
import { slowUnless } from './support/slow.ts';

const VERSION_1 = readFileSync('test/formats/saves/version-1.json');

/** Each load of the page meets the fault that is set, until it is taken away. */
async function sabotage(page) {
  await page.addInitScript(() => {
    const failing = (prototype, method, fault, name) => {
      const original = prototype[method];
      prototype[method] = function (...values) {
        if (document.cookie.includes(fault)) throw new DOMException('', name);
        return original.apply(this, values);
      };
    };
    failing(IDBFactory.prototype, 'open', 'closed', 'UnknownError');
    failing(IDBObjectStore.prototype, 'put', 'full', 'QuotaExceededError');
    failing(Storage.prototype, 'setItem', 'cramped', 'QuotaExceededError');
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...values) {
      const request = open.apply(this, values);
      if (document.cookie.includes('mute')) request.addEventListener = () => {};
      else request.addEventListener('success', () => (window.database = request.result));
      return request;
    };
  });
  return (faults) => page.evaluate((faults) => (document.cookie = `faults=${faults}`), faults);
}

async function expectStored(you, text) {
  await you.choose('Settings');
  expect(String(await you.download('Save a backup'))).toContain(text);
  await you.button('Close').click();
}

for (const fault of ['closed', 'mute']) {
  test(
    `a database that is ${fault} is said, tried again and never overwritten`,
    slowUnless(fault === 'closed'),
    async ({ you, page }) => {
      const setFaults = await sabotage(page);
      await you.open('?app=basic');
      await you.type('a=4711\n');
      await expectStored(you, '"basic"');
      await setFaults(fault);
      await you.reload();
      await expect(you.alert).toContainText('does not answer');
      await expect(you.button('Not saved')).toBeVisible();
      await you.paste('10 PRINT "MEANWHILE"');
      await setFaults('');
      await expect(you.button('Not saved')).toBeHidden();
      await you.type('a\n');
      await expect(you.lcd).toHaveText('4711');
      await you.bringBack('MEANWHILE');
      await expectRunToShow(you, 'MEANWHILE');
    },
  );
}

test('a locked kiosk stays locked while its PIN cannot be read', async ({ you, page, kiosk }) => {
  const setFaults = await sabotage(page);
  await kiosk.startWithPin();
  await setFaults('closed');
  for (let start = 0; start < 2; start++) {
    await you.open();
    await expect(kiosk.cards.first()).toBeVisible();
    await expect(you.button('Not saved')).toBeVisible();
  }
  await setFaults('');
  await expect(you.button('Not saved')).toBeHidden();
  await kiosk.openPanel();
  await expect(you.button('Leave the kiosk')).toBeVisible();
});

test('a connection that dies unannounced is replaced, with no message', async ({ you, page }) => {
  await sabotage(page);
  await you.open('?app=basic');
  await page.evaluate(() => window.database.close());
  await you.paste('10 PRINT "AFTER"');
  await expectStored(you, '"basic"');
  await expect(you.button('Not saved')).toBeHidden();
  await you.reload();
  await expectRunToShow(you, 'AFTER');
});

test('work that found no room is there after a reload, and never replaces later work', async ({
  you,
  page,
}) => {
  const setFaults = await sabotage(page);
  await you.open('?app=basic');
  await setFaults('full');
  await you.paste('10 PRINT "OLD"');
  await you.reload();
  await expect(you.button('Not saved')).toBeVisible();
  await expectRunToShow(you, 'OLD');
  await setFaults('');
  await you.paste('10 PRINT "NEW"');
  await you.reload();
  await expectRunToShow(you, 'NEW');
  await expect(you.button('Not saved')).toBeHidden();
});

test('with no room anywhere, the loss is said after a reload', async ({ you, page }) => {
  const setFaults = await sabotage(page);
  await you.open('?app=basic');
  await setFaults('full cramped');
  await you.paste('10 PRINT "LOST"');
  await you.reload();
  await expect(you.alert).toContainText('may be lost');
});

test('storage that is wiped under a tab is filled again', async ({ you, page, context, site }) => {
  await you.open('?app=basic');
  await you.paste('10 PRINT "KEPT"');
  await you.type('csave "keep"\n');
  await expectStored(you, 'KEEP');
  const session = await context.newCDPSession(page);
  await session.send('Storage.clearDataForOrigin', { origin: new URL(site.url).origin, storageTypes: 'all' });
  await expectStored(you, 'KEEP');
  await expect(you.alert).toContainText('was cleared');
  await you.reload();
  await you.type('cload "keep"\n');
  await expectRunToShow(you, 'KEPT');
});

const FAULTS = {
  full: () => {
    const refuse = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
    Storage.prototype.setItem = IDBObjectStore.prototype.put = refuse;
  },
  blocked: () => {
    const get = () => {
      throw new DOMException('', 'SecurityError');
    };
    Object.defineProperties(window, { localStorage: { get }, indexedDB: { get } });
  },
};
for (const [name, fault] of Object.entries(FAULTS)) {
  test(`${name} storage gives a message, a working machine, a whole backup and no false success`, async ({
    you,
    page,
  }) => {
    await page.addInitScript(fault);
    await you.open('?app=basic');
    await you.paste('10 PRINT "UNSAVED"');
    await you.button('Not saved').click();
    await expect(you.alert).toContainText('blocked');
    await you.choose('Settings');
    const backup = await you.download('Save a backup');
    await you.button('Close').click();

    await you.drop('old.json', VERSION_1);
    await expect(you.alert).toContainText('gone when you leave');
    await you.button('Dismiss').click();
    await you.drop('new.json', backup);
    await expect(you.alert).toContainText('gone when you leave');
    await expectRunToShow(you, 'UNSAVED');
  });
}

test('with full storage, a shorter program does not take the place of the saved one', async ({
  you,
  page,
}) => {
  await you.open('?app=basic');
  await you.paste('10 PRINT "THE LONGER ONE"');
  await you.reload();
  await you.key('F1').waitFor();
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (row) {
      if (this.name === 'history') throw new DOMException('', 'QuotaExceededError');
      return put.call(this, row);
    };
    Storage.prototype.setItem = () => put();
  });
  await you.paste('1 END');
  await expect(you.alert).toContainText('full or blocked');
  await you.open('?app=basic');
  await expectRunToShow(you, 'THE LONGER ONE');
});
