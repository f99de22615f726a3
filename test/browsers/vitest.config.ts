import { defineConfig } from 'vitest/config';
import { languagesModule } from '../../scripts/vite/languages.ts';

// The limits are for a slow and busy machine, on which the browsers draw without a graphics card.
export default defineConfig({
  plugins: [languagesModule],
  test: {
    include: ['test/browsers/*.check.ts'],
    reporters: ['verbose'],
    hookTimeout: 240_000,
    testTimeout: 240_000,
    expect: { poll: { timeout: 60_000, interval: 100 } },
  },
});
