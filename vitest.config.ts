import { defineConfig } from 'vitest/config';
import { languagesModule } from './scripts/vite/languages.ts';

export default defineConfig({
  plugins: [languagesModule],
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/seed.ts', 'src/built-in-languages.ts'],
    isolate: false,
    // Vitest would leave one core unused, which is half of a small machine.
    maxWorkers: '100%',
    testTimeout: 60_000,
  },
});
