/** A finger on a slow tablet, and a second visit to it with no network. */
import { inBrowser } from './browser.ts';
import { forEachCheckout } from './earlier.ts';
import { ms, percentile } from './figures.ts';

const TABLET = {
  viewport: { width: 1180, height: 820 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
const SLOWDOWN = 4;
const TOUCHES = 100;
const VISITS = 7;

const RUNS = {
  labyrinth: {
    ready: /0s$/,
    keys: [
      ['RIGHT', '6'],
      ['LEFT', '4'],
    ],
  },
  turtle: { setUp: '\n\n', keys: [['F'], ['D'], ['1'], ['SPACE'], ['R'], ['T'], ['ENTER']] },
  rps: { keys: [['F6']] },
  basic: { keys: [['1'], ['2'], ['+'], ['3'], ['*'], ['4'], ['ENTER'], ['CL']] },
};

/** The page's work for the touch, and then that for the next frame. The wait for the screen between them is left out. */
function watchTouches() {
  window.touchTimes = [];
  const afterTask = (then) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = then;
    port2.postMessage(undefined);
  };
  const time = () => {
    const touchedAt = performance.now();
    let handledAt;
    afterTask(() => (handledAt = performance.now()));
    requestAnimationFrame(() => {
      const frameAt = performance.now();
      const handlingMs = Math.min(handledAt ?? frameAt, frameAt) - touchedAt;
      afterTask(() => window.touchTimes.push(handlingMs + performance.now() - frameAt));
    });
  };
  window.addEventListener('pointerdown', time, true);
}

async function slowedDown(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  return devtools;
}

async function touchToFrame(you, app) {
  const { ready = /./, setUp = '', keys } = RUNS[app];
  await you.page.addInitScript(watchTouches);
  await you.open(`?app=${app}`);
  await you.type(setUp);
  await you.lcd.filter({ hasText: ready }).waitFor();
  const points = [];
  for (const names of keys) {
    const selector = names.map((name) => `[data-key="${name}"]`).join();
    const { x, y, width, height } = await you.page.locator(selector).first().boundingBox();
    points.push({ x: x + width / 2, y: y + height / 2 });
  }
  const devtools = await slowedDown(you.page);
  for (let touch = 0; touch < TOUCHES; touch++) {
    await devtools.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: [points[touch % points.length]],
    });
    await you.page.waitForTimeout(70);
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await you.page.waitForTimeout(110);
  }
  const times = await you.page.evaluate(() => window.touchTimes);
  return `${ms(percentile(times, 0.5))} / ${ms(percentile(times, 0.95))}`;
}

export async function benchTouch() {
  const rows = [];
  for (const app of Object.keys(RUNS)) {
    const result = await forEachCheckout((checkout) =>
      inBrowser(`${checkout}/dist/web`, ({ visit }) => visit((you) => touchToFrame(you, app), TABLET)),
    );
    rows.push({
      what: `Touch to the frame's end in ${app}, slowed ${SLOWDOWN} times, median / 95th`,
      result,
      aim: '16 ms',
    });
  }
  return rows;
}

async function visitOffline({ page, siteUrl }) {
  await page.goto(siteUrl);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.context().setOffline(true);
  await slowedDown(page);
  const times = [];
  while (times.length < VISITS) {
    await page.goto('about:blank');
    await page.goto(siteUrl);
    // Polling would compete with the page for the CPU.
    await new Promise((done) => setTimeout(done, 2000));
    times.push(await page.evaluate(() => performance.getEntriesByName('usable')[0].startTime));
  }
  return `${ms(times[0])} / ${ms(percentile(times, 0.5))}`;
}

export async function benchSecondVisit() {
  const result = await forEachCheckout((checkout) =>
    inBrowser(`${checkout}/dist/web`, ({ visit }) =>
      visit(visitOffline, { ...TABLET, serviceWorkers: 'allow' }),
    ),
  );
  return [
    {
      what: `A second visit, offline, slowed ${SLOWDOWN} times / the median of ${VISITS}`,
      result,
      aim: '500 ms',
    },
  ];
}
