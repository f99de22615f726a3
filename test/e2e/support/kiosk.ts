import { expect, test as base } from './visitor.ts';

export { expect };
export const TABLET = { hasTouch: true, viewport: { width: 1180, height: 820 } };
export const PIN = '4711';

/** What people do at a kiosk, and at its set-up. */
function kioskAt(you) {
  const { page } = you;
  const invitation = page.locator('.invitation');
  const tapPin = async (pin) => {
    const pad = page.getByRole('group', { name: 'PIN' });
    for (const name of [...pin, 'OK']) await pad.getByRole('button', { name, exact: true }).click();
  };
  const holdLogo = async () => {
    await you.button('Pocket 1500').hover();
    await page.mouse.down();
    await page.clock.fastForward(2200);
    await page.mouse.up();
  };
  /** The foyer ignores the second touch of a double tap, so some time passes first. */
  const chooseCard = async (card) => {
    await page.clock.fastForward(400);
    await card.click();
  };
  const setUp = async () => {
    await you.open();
    await you.choose('Kiosk');
  };
  const setPin = async () => {
    await you.button('Set PIN').click();
    await tapPin(PIN);
    await tapPin(PIN);
    await expect(page.getByText('A PIN is set')).toBeVisible();
  };
  const start = async () => {
    await you.button('Start the kiosk').click();
    await page.locator('.foyer').waitFor();
  };
  return {
    ...{ invitation, tapPin, holdLogo, chooseCard, setUp, setPin, start },
    title: page.getByRole('heading', { level: 1 }),
    cards: page.locator('.foyer button b'),
    litKeys: page.locator('[data-key][aria-current]'),
    back: () => you.button(/^(Back|Zurück)$/).click(),
    async startWithPin() {
      await setUp();
      await setPin();
      await start();
    },
    /** Chooses cards one after the other. */
    async choose(...names) {
      for (const name of names) await chooseCard(page.locator('.foyer').getByRole('button', { name }));
      await page.locator('[data-state=under-way]').waitFor();
    },
    async openPanel(sheet?) {
      await holdLogo();
      await tapPin(PIN);
      if (sheet) await page.getByRole('dialog').getByRole('button', { name: sheet, exact: true }).click();
    },
    /** Answers the file dialog that a button opens. */
    async pick(button, name, content, mimeType = 'text/plain') {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button.click()]);
      await chooser.setFiles({ name, mimeType, buffer: Buffer.from(content) });
    },
    /** Leaves it alone through the idle time and the warning. */
    async walkAway() {
      await page.clock.fastForward(60_000);
      await page.clock.runFor(10_500);
      await invitation.waitFor();
    },
    async runUntil(locator, seconds = 90) {
      while (seconds-- > 0 && (await locator.count()) === 0) await page.clock.runFor(1000);
      await expect(locator.first()).toBeAttached();
    },
  };
}

export const test = base.extend({
  hasFakeClock: [true, { option: true }],
  kiosk: async ({ you, page, hasFakeClock }, use) => {
    if (hasFakeClock) await page.clock.install();
    await use(kioskAt(you));
  },
});
