// Photographs the built site for the README, and for the picture that chat apps show with a link.
import { chromium } from '@playwright/test';
import { resolve } from 'node:path';
import { preview } from 'vite';
import { findChromium } from './chromium.js';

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

await photograph('docs/screenshot.png', '', { width: 1280, height: 800 });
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
