import { defineConfig } from '@playwright/test';
import { findHeadlessChromium } from './scripts/chromium.js';

export default defineConfig({
  testDir: 'test/e2e',
  testMatch: '*.spec.ts',
  fullyParallel: true,
  // A test spends part of its time waiting for frames, so a third keeps two cores busy.
  workers: 3,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    viewport: { width: 1366, height: 800 },
    locale: 'en-GB',
    actionTimeout: 15_000,
    serviceWorkers: 'block',
    launchOptions: {
      executablePath: findHeadlessChromium(),
      // The headless shell would snap letters to whole pixels, and so wrap text unlike the full browser.
      args: ['--font-render-hinting=none'],
    },
  },
});
