/** The page: its start, keys, idling, large inputs and turbo. */
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { Pocket1500 } from 'pocket1500';
import { inBrowser, untilLcdShows } from './browser.ts';
import { forEachCheckout } from './earlier.ts';
import { median, ms, msOf, percentile } from './figures.ts';
import { turtleProgram } from './turtle.ts';

/** Times each key from the browser's event until changed pixels have been read back from the LCD, and the frame after. */
function watchKeys() {
  const lcd = document.querySelectorAll('.case canvas')[1];
  const copy = new OffscreenCanvas(lcd.width, lcd.height).getContext('2d', { willReadFrequently: true });
  const pixels = () => {
    copy.clearRect(0, 0, lcd.width, lcd.height);
    copy.drawImage(lcd, 0, 0);
    return new Uint32Array(copy.getImageData(0, 0, lcd.width, lcd.height).data.buffer);
  };
  let before;
  window.latencies = [];
  window.withFrames = [];
  window.lookBefore = () => void (before = pixels());
  window.addEventListener('keydown', ({ timeStamp }) => {
    const after = pixels();
    const latency = performance.now() - timeStamp;
    if (after.every((pixel, at) => pixel === before[at])) return;
    window.latencies.push(latency);
  });
  // Asked for before the page's own, so that the frame's time takes those in.
  const timeFrame = () => {
    const [frameAt, { latencies, withFrames }] = [performance.now(), window];
    if (withFrames.length === latencies.length) return;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => withFrames.push(latencies.at(-1) + performance.now() - frameAt);
    port2.postMessage(undefined);
  };
  window.addEventListener('keydown', () => requestAnimationFrame(timeFrame), true);
}

const KEY_RUNS = {
  labyrinth: { ready: /0s$/, keys: ['ArrowRight', 'ArrowLeft'] },
  turtle: { setUp: '\n\n', keys: [...'fd1 rt', 'Enter'] },
  rps: { keys: ['F6'] },
  basic: { keys: [...'12+3*4', 'Enter', 'F8'] },
};

async function keyToPixel(you, app, slowdown = 1) {
  const { ready = /./, setUp = '', keys } = KEY_RUNS[app];
  await you.open(`?app=${app}`);
  await you.type(setUp);
  await you.lcd.filter({ hasText: ready }).waitFor();
  await you.page.evaluate(watchKeys);
  const devtools = await you.page.context().newCDPSession(you.page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  for (let press = 0; press < 120; press++) {
    await you.page.waitForTimeout(100);
    await you.page.evaluate(() => window.lookBefore());
    await you.page.keyboard.press(keys[press % keys.length], { delay: 50 });
  }
  const [latencies, withFrames] = await you.page.evaluate(() => [window.latencies, window.withFrames]);
  if (latencies.length < 100) throw new Error(`Only ${latencies.length} keys changed the LCD in ${app}`);
  return [percentile(latencies, 0.5), percentile(latencies, 0.95), percentile(withFrames, 0.95)]
    .map(ms)
    .join(' / ');
}

async function firstFrame(visit) {
  let bytes;
  const time = await median(15, () =>
    visit(async (you) => {
      await you.page.goto(you.siteUrl);
      // Polling would compete with the page for the CPU.
      await new Promise((done) => setTimeout(done, 1500));
      const [usableAt, files] = await you.page.evaluate(() => {
        const [{ startTime }] = performance.getEntriesByName('usable');
        const before = performance.getEntriesByType('resource').filter((file) => file.startTime < startTime);
        return [startTime, before.map(({ name }) => name)];
      });
      const paths = ['index.html', ...new Set(files.map((url) => url.slice(you.siteUrl.length)))];
      bytes = paths.reduce((sum, path) => sum + gzipSync(readFileSync(`dist/web/${path}`)).length, 0);
      return usableAt;
    }),
  );
  return `${ms(time)}, ${Math.round(bytes / 1000)} KB gzip`;
}

const LOOP = '10 FOR I=1TO 3000:FOR J=1TO 9000:A=I+J:B=A*2:NEXT J:NEXT I\n20 PRINT "DONE"\n';

async function turbo(you) {
  const pc = new Pocket1500({ seed: 1 });
  pc.load(LOOP);
  const commandMs = msOf(() => (pc.type('RUN\n'), pc.advance(1e7)));
  await you.open('?app=basic');
  await you.choose('Turbo');
  await you.paste(LOOP);
  const pageMs = await untilLcdShows(you, /DONE/, 'RUN\n');

  await you.page.evaluate(() => {
    window.addEventListener('keydown', ({ timeStamp }) => (window.breakMs = performance.now() - timeStamp));
  });
  await you.paste('10 A=A+1\n20 GOTO 10\n');
  const breaks = [];
  while (breaks.length < 20) {
    await you.type('run\n');
    await you.page.waitForTimeout(200);
    await you.page.keyboard.press('Escape');
    await you.lcd.filter({ hasText: 'BREAK' }).waitFor();
    breaks.push(await you.page.evaluate(() => window.breakMs));
  }
  return [
    {
      what: "Turbo in the page, as a share of the command's speed",
      result: `${Math.round((100 * commandMs) / pageMs)}%`,
      aim: '70%',
    },
    { what: 'BREAK in turbo, worst of 20', result: ms(Math.max(...breaks)), aim: '50 ms' },
  ];
}

async function pasting(you) {
  const lines = Array.from({ length: 700 }, (_, n) => `${n + 1} IF A=${n} THEN PRINT "LINE";B+${n}:GOTO 9`);
  const rows = [];
  for (const [where, query, aim] of [
    ['at home, which first fetches the programs', '', ''],
    ['in BASIC', '?app=basic', '100 ms'],
  ]) {
    await you.open(query);
    if (query) await you.type('1\n');
    const time = await untilLcdShows(you, /^>/, lines.join('\n'));
    rows.push({ what: `Paste a 28 KB listing ${where}`, result: ms(time), aim });
  }
  for (const commands of [10_000, 100_000]) {
    await you.open('?app=turtle');
    await you.choose('Settings');
    await you.page.getByLabel("The turtle's speed").selectOption({ label: 'At once' });
    await you.page.keyboard.press('Escape');
    const time = await untilLcdShows(you, /^7\/7/, `${turtleProgram(commands)}SETPOS 7 7 U POSITION\n`);
    rows.push({
      what: `Paste and run ${commands.toLocaleString('en')} turtle commands`,
      result: ms(time),
      aim: '',
    });
  }
  return rows;
}

async function scrolling(you, strokes) {
  await you.open('?app=basic');
  await you.choose('Turbo');
  await you.paste(
    `10 GRAPH:FOR I=1TO ${strokes / 100}:FOR J=1TO 100:LINE -(RND 216,-RND 40):NEXT J\n20 GLCURSOR (0,-20):SORGN:NEXT I:PRINT "DONE"`,
  );
  await untilLcdShows(you, /DONE/, 'RUN\n');
  const frames = await you.page.locator('.roll-window').evaluate(async (roll) => {
    const times = [];
    while (times.length < 200) {
      roll.scrollTop -= 30;
      times.push(await new Promise(requestAnimationFrame));
    }
    return times.slice(1).map((time, index) => time - times[index]);
  });
  const result = `${ms(percentile(frames, 0.5))} / ${ms(percentile(frames, 0.95))}`;
  return {
    what: `Scroll a roll of ${strokes.toLocaleString('en')} strokes: frame, median / 95th`,
    result,
    aim: '17 ms',
  };
}

export const benchStart = () =>
  inBrowser('dist/web', async ({ visit }) => [
    { what: 'First usable frame', result: await firstFrame(visit), aim: '200 ms, 190 KB' },
  ]);

export const benchKeys = (slowdown, aim) =>
  inBrowser('dist/web', async ({ visit }) => {
    const rows = [];
    for (const app of Object.keys(KEY_RUNS)) {
      rows.push({
        what: `Key to pixel in ${app}${slowdown > 1 ? `, slowed ${slowdown} times` : ''}, median / 95th / 95th with the frame`,
        result: await visit((you) => keyToPixel(you, app, slowdown)),
        aim,
      });
    }
    return rows;
  });

/** Long enough that the one garbage collection of a resting page does not decide the figure. */
const IDLE_SECONDS = 30;

/** A step between the clock's ticks is the worst case for the number of frames. */
async function stepOffTheBeat(you) {
  await you.lcd.filter({ hasText: /1s$/ }).waitFor();
  await you.page.waitForTimeout(100);
  await you.page.keyboard.press('ArrowRight');
}

const idleShare = (checkout, app) =>
  inBrowser(`${checkout}/dist/web`, ({ visit, shareOfCore }) =>
    visit(async (you) => {
      if (app) await you.open(`?app=${app}`);
      await you.type('\n\n');
      if (app === 'labyrinth') await stepOffTheBeat(you);
      await you.page.waitForTimeout(12_000);
      return shareOfCore(IDLE_SECONDS);
    }),
  );

export async function benchIdle() {
  const rows = [];
  for (const [what, app, aim] of [
    ['The browser itself, with a blank page', '', ''],
    ['Idle at home', 'home', '0.3%'],
    ["Idle at BASIC's prompt", 'basic', '0.3%'],
    ['Idle with the blinking turtle', 'turtle', '1%'],
  ])
    rows.push({ what, result: await idleShare('.', app), aim });
  return rows;
}

export async function benchWaiting() {
  const result = await forEachCheckout((checkout) => idleShare(checkout, 'labyrinth'));
  return [{ what: 'Labyrinth waiting for a key, with its blinking dot and clock', result, aim: '1%' }];
}

export const benchLoad = () =>
  inBrowser('dist/web', async ({ visit }) => [
    ...(await visit(turbo)),
    ...(await visit(pasting)),
    await visit((you) => scrolling(you, 100_000)),
    await visit((you) => scrolling(you, 1_000_000)),
  ]);
