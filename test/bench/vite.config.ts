import { defineConfig } from 'vite';
import { languagesModule } from '../../scripts/vite/languages.ts';

// The benchmark is bundled because it imports the sources' text files. It times the built library.
export default defineConfig({
  logLevel: 'error',
  publicDir: false,
  plugins: [languagesModule],
  ssr: { noExternal: ['wavefile'] },
  build: {
    ssr: 'test/bench/main.ts',
    outDir: '.bench/runner',
    rolldownOptions: {
      external: ['pocket1500', /scripts\/chromium\.js$/],
      makeAbsoluteExternalsRelative: false,
    },
  },
});
