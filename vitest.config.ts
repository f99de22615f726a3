import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/seed.ts'],
    isolate: false,
    // Vitest would leave one core unused, which is half of a small machine.
    maxWorkers: '100%',
    testTimeout: 60_000,
  },
});
