// Finds a Chromium for the browser tests. Run as a script, it installs one if there is none.
import { chromium } from '@playwright/test';
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { installWithApt, onPath } from './system.js';

const HEADLESS_SHELL = 'chromium-headless-shell';

export function findChromium() {
  const found = ['chromium', 'chromium-browser', 'google-chrome'].map(onPath);
  return (
    process.env.CHROMIUM ?? [...found, chromium.executablePath()].find((path) => path && existsSync(path))
  );
}

/** The headless shell builds no browser window around each page, so a test costs far less in it. */
export function findHeadlessChromium() {
  return process.env.CHROMIUM ?? onPath(HEADLESS_SHELL) ?? findChromium();
}

function install() {
  if (!findChromium() && !installWithApt(['chromium']))
    execSync('npx playwright install chromium', { stdio: 'inherit' });
  if (process.env.CHROMIUM || onPath(HEADLESS_SHELL)) return;
  try {
    installWithApt([HEADLESS_SHELL]);
  } catch {
    console.warn(`${HEADLESS_SHELL} could not be installed, so the browser tests will take longer.`);
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) install();
