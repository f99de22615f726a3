/** A first visit from a phone on a slow line, to the site as `pocket1500 serve` sends it. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { inBrowser } from './browser.ts';
import { forEachCheckout } from './earlier.ts';
import { ms, percentile } from './figures.ts';

const LINE = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
const VISITS = 3;
const ADDRESSES = [
  ['', 'home', '1100 ms'],
  ['?app=labyrinth', 'Labyrinth', '1100 ms'],
  ['?app=turtle', 'the turtle', '1400 ms'],
  ['?app=basic', 'BASIC', '1400 ms'],
];

function readTimeline() {
  const [{ startTime: usableMs }] = performance.getEntriesByName('usable');
  const [{ startTime: seenMs }] = performance.getEntriesByName('first-contentful-paint');
  const files = ['navigation', 'resource'].flatMap((type) => performance.getEntriesByType(type));
  const before = files.filter(({ startTime }) => startTime < usableMs);
  return { usableMs, seenMs, bytes: before.reduce((sum, { transferSize }) => sum + transferSize, 0) };
}

async function slowVisit({ page }, url) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', LINE);
  await page.goto(url);
  // Polling would compete with the page for the CPU.
  await new Promise((done) => setTimeout(done, 2500));
  return page.evaluate(readTimeline);
}

async function visitsTo(checkout, query) {
  const server = spawn('node', [`${checkout}/dist/node/cli.js`, 'serve', '--port', '0']);
  const [site] = String(await once(server.stdout, 'data')).match(/http\S+/);
  const visits = [];
  try {
    await inBrowser('dist/web', async ({ visit }) => {
      while (visits.length < VISITS) visits.push(await visit((you) => slowVisit(you, site + query), PHONE));
    });
  } finally {
    server.kill();
  }
  const middle = (figure) =>
    percentile(
      visits.map((one) => one[figure]),
      0.5,
    );
  return `${ms(middle('seenMs'))} / ${ms(middle('usableMs'))} / ${Math.round(middle('bytes') / 1000)} KB`;
}

export async function benchFirstVisit() {
  const rows = [];
  for (const [query, name, aim] of ADDRESSES) {
    rows.push({
      what: `First visit to ${name} at 1.6 Mbit/s and 150 ms: first picture / keys work / as sent`,
      result: await forEachCheckout((checkout) => visitsTo(checkout, query)),
      aim,
    });
  }
  return rows;
}
