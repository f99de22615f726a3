/** A thousand visits to the kiosk, each ended by a reset; and the attract loop's cost. */
import { inBrowser } from './browser.ts';

const VISITS = 1000;
const BASELINE = 100;
/** Longer than a round of the attract loop. */
const ATTRACT_SECONDS = 120;

/** Lets the page's own timers be fired early, and counts its canvases and sounds without keeping them. */
function instrument() {
  const { setTimeout, clearTimeout } = window;
  const timers = new Map();
  window.setTimeout = (action, ms) => {
    const id = setTimeout(() => (timers.delete(id), action()), ms);
    timers.set(id, { action, ms });
    return id;
  };
  window.clearTimeout = (id) => (timers.delete(id), clearTimeout(id));
  window.skipTimers = (wantedMs) => {
    for (const [id, { action }] of [...timers].filter(([, { ms }]) => ms === wantedMs)) {
      window.clearTimeout(id);
      action();
    }
  };
  window.breathe = (ms = 0) => new Promise((done) => setTimeout(done, ms));
}

/** Each of the foyer's cards gets its turn. */
async function playVisit(number) {
  const until = async (selector) => {
    for (let tries = 0; !document.querySelector(selector); tries++) {
      if (tries > 500) throw new Error(`Visit ${number} never came to ${selector}`);
      await window.breathe(4);
    }
    return document.querySelectorAll(selector);
  };
  const type = async (...keys) => {
    for (const key of keys) {
      for (const kind of ['keydown', 'keyup'])
        window.dispatchEvent(new KeyboardEvent(kind, { key, code: key }));
    }
    await window.breathe(10);
  };
  const touch = async (selector, index = 0) => ((await until(selector))[index].click(), window.breathe(10));
  const choose = async (choice) => (await window.breathe(360), touch('.foyer button', choice));
  const visits = [
    () => type('ArrowRight', 'ArrowUp'),
    () => type(...'fd 5', 'Enter'),
    () => type('r'),
    async () => (await choose(number % 3), type(' ')),
    () => choose(0),
    () => type('PageUp', ...'10 px'),
    () => touch('.story .primary'),
    () => touch('[data-key=ENTER]'),
  ];
  await type('q');
  await touch('.foyer button', number % visits.length);
  await until('[data-state=under-way]');
  await visits[number % visits.length]();
  window.skipTimers(60_000);
  for (let second = 0; second < 10; second++) window.skipTimers(1000);
  await until('[data-state=attracting] ~ main #loupe');
}

async function measure(page, devtools) {
  await page.waitForTimeout(500);
  await devtools.send('HeapProfiler.collectGarbage');
  const { usedSize } = await devtools.send('Runtime.getHeapUsage');
  const count = async (type) => {
    const objectGroup = 'count';
    const { result } = await devtools.send('Runtime.evaluate', {
      expression: `${type}.prototype`,
      objectGroup,
    });
    const { objects } = await devtools.send('Runtime.queryObjects', {
      prototypeObjectId: result.objectId,
      objectGroup,
    });
    await devtools.send('Runtime.releaseObjectGroup', { objectGroup });
    return Number(objects.description.match(/\d+/)[0]);
  };
  return {
    'heap, KB': Math.round(usedSize / 1000),
    textures: (await count('HTMLCanvasElement')) + (await count('OffscreenCanvas')),
    sounds: await count('AudioBuffer'),
  };
}

const soak = (engine, args) =>
  inBrowser(
    'dist/web',
    ({ visit }) => {
      return visit(async (you) => {
        await you.page.addInitScript(instrument);
        await you.open('?kiosk');
        await you.type('q');
        const devtools = await you.page.context().newCDPSession(you.page);
        // Sent once, since the engine keeps the text of each script that it is given.
        await you.page.evaluate(`window.playVisit = ${playVisit}, 0`);
        const play = (from, to) =>
          you.page.evaluate(
            async ([number, last]) => {
              while (number <= last) await window.playVisit(number++);
            },
            [from, to],
          );
        await play(1, BASELINE);
        const early = await measure(you.page, devtools);
        await play(BASELINE + 1, VISITS);
        return Object.entries(await measure(you.page, devtools)).map(([name, late]) => ({
          what: `Kiosk after ${BASELINE} and ${VISITS} visits${engine}: ${name}`,
          result: `${early[name]}, ${late} (${((100 * (late - early[name])) / (early[name] || 1)).toFixed(1)}%)`,
          aim: name === 'sounds' ? 'within their cache of 24' : 'under 5%',
        }));
      });
    },
    args,
  );

/** The engine compiles each function that gets hot, into the same heap. Without that, what grows is the page's own. */
export async function benchSoak() {
  const runs = [
    soak(''),
    soak(', with the interpreter alone', ['--js-flags=--no-turbofan --no-maglev --no-sparkplug']),
  ];
  return (await Promise.all(runs)).flat();
}

export const benchAttract = () =>
  inBrowser('dist/web', ({ visit, shareOfCore }) => {
    return visit(async (you) => {
      await you.page.addInitScript(instrument);
      await you.open('?kiosk');
      await you.page.waitForTimeout(5000);
      await you.page.evaluate(() => window.skipTimers(60_000));
      return [{ what: 'The attract loop', result: await shareOfCore(ATTRACT_SECONDS), aim: '5%' }];
    });
  });
