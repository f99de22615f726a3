import { defineConfig } from 'vitest/config';
import { languagesModule } from './scripts/vite/languages.ts';

export default defineConfig({
  plugins: [languagesModule],
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/seed.ts', 'src/built-in-languages.ts'],
    isolate: false,
    testTimeout: 60_000,
  },
});
