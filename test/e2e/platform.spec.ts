/** What tablets and phones do their own way: full screen, gamepads, the clipboard and saving. */
import { walkLegs } from './support/loupe.ts';
import { expect, test, TOUCH } from './support/visitor.ts';

test.use({ ...TOUCH, viewport: { width: 820, height: 1100 } });

/** Apple's browsers say whether the page is an app on the home screen. No other has the property. */
const beApple = (page, standalone) =>
  page.addInitScript((standalone) => Object.assign(navigator, { standalone }), standalone);

test.describe("the kiosk's full screen", () => {
  const isFullScreen = (page) => page.evaluate(() => !!document.fullscreenElement);
  const requests = (page) => page.evaluate(() => window.requests);
  const leaveFullScreen = (page) =>
    page.evaluate(() => {
      const left = new Promise((resolve) => document.addEventListener('fullscreenchange', () => resolve()));
      return document.exitFullscreen().then(() => left);
    });
  const countRequests = (page, { refuses = false } = {}) =>
    page.addInitScript((refuses) => {
      const { requestFullscreen } = Element.prototype;
      window.requests = 0;
      Element.prototype.requestFullscreen = function (options) {
        window.requests++;
        return refuses ? Promise.reject(new TypeError('Refused')) : requestFullscreen.call(this, options);
      };
    }, refuses);

  test('comes back at the next touch when it is lost', async ({ you, page }) => {
    await you.open('?kiosk&app=basic');
    await you.key('1').tap();
    await expect.poll(() => isFullScreen(page)).toBe(true);
    await leaveFullScreen(page);
    await you.key('2').tap();
    await expect.poll(() => isFullScreen(page)).toBe(true);
  });

  test('is asked for once a visitor where it is refused', async ({ you, page }) => {
    await page.clock.install();
    await countRequests(page, { refuses: true });
    await you.open('?kiosk&app=basic');
    for (const key of '123') await you.key(key).tap();
    expect(await requests(page)).toBe(1);
    await page.clock.fastForward(40_000);
    for (const key of '456') await you.key(key).tap();
    expect(await requests(page)).toBe(2);
  });

  test("stays off for a visitor who has left it in an iPad's Safari", async ({ you, page }) => {
    await beApple(page, false);
    await countRequests(page);
    await you.open('?kiosk&app=basic');
    await you.key('1').tap();
    await expect.poll(() => isFullScreen(page)).toBe(true);
    await leaveFullScreen(page);
    for (const key of '23') await you.key(key).tap();
    await expect(you.lcd).toHaveText('123');
    expect(await requests(page)).toBe(1);
  });

  test("is not asked for by an iPad's installed app", async ({ you, page }) => {
    await beApple(page, true);
    await countRequests(page);
    await you.open('?kiosk&app=basic');
    await you.key('1').tap();
    await expect(you.lcd).toHaveText('1');
    expect(await requests(page)).toBe(0);
  });
});

test('Labyrinth plays where the host forbids gamepads', async ({ you, page }) => {
  await page.route(/\?app=/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { ...response.headers(), 'permissions-policy': 'gamepad=()' } });
  });
  await you.open('?app=labyrinth&at=level-1');
  await expect(page.evaluate(() => navigator.getGamepads())).rejects.toThrow(/permissions policy/i);
  await walkLegs(page, 1, you.walk);
  await expect(page.getByRole('heading', { name: /Level 1 cleared/ })).toBeVisible();
});

test.describe('where the browser will not copy', () => {
  const byHand = (page) => page.getByRole('dialog', { name: 'Copy by hand' });
  const selectedText = (page) =>
    byHand(page)
      .getByRole('textbox')
      .and(page.locator(':focus'))
      .evaluate((field) => field.value.slice(field.selectionStart, field.selectionEnd));

  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      const refuse = () => Promise.reject(new DOMException('Permission denied', 'NotAllowedError'));
      navigator.clipboard.writeText = navigator.share = refuse;
    }),
  );

  test('a link is offered to copy by hand, above the dialog that it came from', async ({ you, page }) => {
    await you.open('?app=basic');
    await you.paste('10 END\n');
    await you.choose('Share');
    const link = await page.locator('dialog input').first().inputValue();
    for (const name of [/^Copy/, /^Send/]) {
      await you.button(name).tap();
      expect(await selectedText(page)).toBe(link);
      await expect(page.locator('body')).not.toContainText('Permission denied');
      await byHand(page).getByRole('button', { name: 'Close' }).tap();
      await expect(page.getByRole('dialog')).toHaveCount(1);
    }
  });

  test("a Daily's result is offered to copy by hand", async ({ you, page }) => {
    await page.clock.install({ time: new Date(2027, 2, 1, 12) });
    await you.open('?app=labyrinth&at=daily');
    await you.button('Start').tap();
    await walkLegs(page, 1, you.walk);
    await you.giveUp();
    await you.button('Share result').tap();
    expect(await selectedText(page)).toMatch(/^Pocket 1500 Labyrinth · Daily #60\n.+\n.+at=daily$/);
  });
});

test.describe('a saved file', () => {
  const openShare = async (you) => {
    await you.open('?app=basic');
    await you.paste('10 END\n');
    await you.choose('Share');
  };
  /** A share sheet that answers each call with the next of these errors, and after them takes the file. */
  const giveShareSheet = (page, ...errors) =>
    page.addInitScript((errors) => {
      window.shared = [];
      navigator.canShare = () => true;
      navigator.share = async ({ files: [file] }) => {
        if (errors.length > 0) throw new DOMException('Not shared', errors.shift());
        window.shared.push([file.name, await file.text()]);
      };
    }, errors);
  const shared = (page) => page.evaluate(() => window.shared);
  const LISTING = [expect.stringMatching(/\.bas$/), expect.stringMatching(/^10 END/)];

  test('has a type that adds nothing to its name, and is a download in a browser', async ({ you, page }) => {
    await beApple(page, false);
    await giveShareSheet(page);
    await page.addInitScript(() => {
      const { createObjectURL } = URL;
      URL.createObjectURL = (blob) => {
        window.lastType = blob.type;
        return createObjectURL(blob);
      };
    });
    await openShare(you);
    for (const [button, type] of [
      [/\.bas/, 'application/octet-stream'],
      [/\.wav/, 'audio/wav'],
      [/\.png/, 'image/png'],
    ]) {
      await you.download(button);
      expect(await page.evaluate(() => window.lastType)).toBe(type);
    }
  });

  test("goes to the share sheet in an iPad's installed app, which may be closed", async ({ you, page }) => {
    await beApple(page, true);
    await giveShareSheet(page, 'AbortError');
    await openShare(you);
    await you.button(/\.bas/).tap();
    await expect(you.alert).toBeEmpty();
    await you.button(/\.bas/).tap();
    await expect.poll(() => shared(page)).toEqual([LISTING]);
  });

  test('is offered again if the tap was too long ago for the share sheet', async ({ you, page }) => {
    await beApple(page, true);
    await giveShareSheet(page, 'NotAllowedError');
    await openShare(you);
    await you.button(/\.bas/).tap();
    await expect(you.alert).toContainText('.bas is ready, but not saved yet.');
    await you.button('Save').tap();
    await expect.poll(() => shared(page)).toEqual([LISTING]);
    await expect(you.alert).toBeEmpty();
  });

  test('is a download after all if the share sheet refuses twice', async ({ you, page }) => {
    await beApple(page, true);
    await giveShareSheet(page, 'NotAllowedError', 'NotAllowedError');
    await openShare(you);
    await you.button(/\.bas/).tap();
    expect(String(await you.download('Save'))).toMatch(/^10 END/);
  });
});
