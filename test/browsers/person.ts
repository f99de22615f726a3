/** A person in front of the page, who knows only its public names. */
import { Key } from 'selenium-webdriver';
import { expect, vi } from 'vitest';

const KEYS = {
  '\n': Key.RETURN,
  UP: Key.ARROW_UP,
  DOWN: Key.ARROW_DOWN,
  LEFT: Key.ARROW_LEFT,
  RIGHT: Key.ARROW_RIGHT,
};

/** Runs in the page: the brightness of each dot of the LCD in a screenshot, row by row. */
async function brightnessOfDots(png) {
  const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (char) => char.charCodeAt(0))]));
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const { left, top, width, height } = document.querySelector('#lcd').getBoundingClientRect();
  const at = (x, y) =>
    [left + ((x + 0.4) * width) / 156, top + ((y + 0.4) * height) / 7].map((css) =>
      Math.floor(css * devicePixelRatio),
    );
  return Array.from({ length: 7 }, (_, y) =>
    Array.from({ length: 156 }, (_, x) => context.getImageData(...at(x, y), 1, 1).data[1]),
  );
}

/** Runs in the page: where a key lies in each of the next frames, or null while a part is loading. */
async function boxesInNextFrames(name) {
  await document.fonts.ready;
  const boxes = [];
  while (boxes.length < 5) {
    await new Promise(requestAnimationFrame);
    const key = document.querySelector(`main[aria-busy=false] button[data-key="${name}"]`);
    boxes.push(key?.getBoundingClientRect() ?? null);
  }
  return boxes;
}

export function personAt(browser, siteUrl) {
  const inPage = async (work, argument = null) =>
    JSON.parse(
      await browser.evaluate(
        `(async () => JSON.stringify([await (${work})(${JSON.stringify(argument)})]))()`,
      ),
    )[0];
  const textOf = (selector) => inPage((selector) => document.querySelector(selector)?.textContent, selector);
  const lcd = async () => (await textOf('#lcd'))?.trim();

  /** The computer may still move aside for a part that loads late. */
  function restingBoxOf(name) {
    return vi.waitFor(async () => {
      const boxes = await inPage(boxesInNextFrames, name);
      expect(boxes).not.toContain(null);
      expect(boxes).toEqual(boxes.map(() => boxes[0]));
      return boxes[0];
    }, 60_000);
  }

  async function settle() {
    await expect.poll(() => inPage(() => !!document.querySelector('button[data-key="F1"]'))).toBe(true);
    await inPage(() => {
      window.faults = [];
      addEventListener('error', ({ message }) => faults.push(message));
      addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
      addEventListener('securitypolicyviolation', ({ violatedDirective }) => faults.push(violatedDirective));
    });
  }

  return {
    lcd,
    paper: () => textOf('#paper'),
    /** Exceptions and breaches of the security policy since the page was ready. */
    faults: () => inPage(() => window.faults),
    open: (query) => browser.goTo(`${siteUrl}?lang=en&${query}`).then(settle),
    back: () => browser.back().then(settle),
    reload: () => browser.reload().then(settle),

    /** Takes characters, or a list with the arrows' names. */
    type(keys) {
      const actions = [...keys].flatMap((key) =>
        ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key })),
      );
      return browser.perform([{ type: 'key', id: 'keyboard', actions }]);
    },

    async click(...names) {
      for (const name of names) {
        const box = await restingBoxOf(name);
        const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
        const actions = [
          { type: 'pointerMove', x, y },
          ...['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 })),
        ];
        await browser.perform([
          { type: 'pointer', id: 'mouse', parameters: { pointerType: 'mouse' }, actions },
        ]);
      }
    },

    /** The LCD as it is really drawn, as rows of `#` and `.`. */
    async dots() {
      const rows = await inPage(brightnessOfDots, await browser.screenshot());
      const middle = (Math.min(...rows.flat()) + Math.max(...rows.flat())) / 2;
      return rows.map((row) => row.map((brightness) => (brightness < middle ? '#' : '.')).join(''));
    },
  };
}
