// Photographs the built site for the README, and for the picture that chat apps show with a link.
import { chromium } from '@playwright/test';
import { resolve } from 'node:path';
import { preview } from 'vite';
import { findChromium } from './chromium.js';
import { filmWalk } from './film.js';

const EASY_COLUMNS = 35;

const server = await preview({ root: resolve(import.meta.dirname, '..'), preview: { host: '127.0.0.1' } });
const browser = await chromium.launch({ executablePath: findChromium() });

async function photograph(path, query, viewport, pose) {
  const page = await browser.newPage({
    viewport,
    locale: 'en',
    serviceWorkers: 'block',
    bypassCSP: true,
  });
  await page.goto(server.resolvedUrls.local[0] + query);
  await page.locator('#lcd').waitFor();
  await pose?.(page);
  await page.waitForTimeout(700);
  await page.screenshot({ path });
  await page.close();
}

const stage = await browser.newPage({
  viewport: { width: 1024, height: 680 },
  locale: 'en',
  serviceWorkers: 'block',
});
await stage.clock.install();
await stage.goto(`${server.resolvedUrls.local[0]}?app=labyrinth&at=easy&seed=3`);
await stage.locator('#loupe canvas').waitFor();
await stage.clock.pauseAt(Date.now() + 1000);
await filmWalk(stage, EASY_COLUMNS, 'docs/maze.gif');
await stage.close();

const TABLET = { width: 1180, height: 820 };
await photograph('docs/labyrinth.png', '?app=labyrinth&at=level-8', TABLET);
await photograph('docs/turtle.png', '?app=turtle&at=task-1', TABLET, async (page) => {
  await page.keyboard.type('forward 3\n');
  await page.waitForTimeout(1500);
});
await photograph('docs/kiosk.png', '?kiosk', TABLET);
await photograph('assets/public/preview.png', '?app=labyrinth&at=level-8', { width: 1200, height: 630 });
await browser.close();
await server.close();
