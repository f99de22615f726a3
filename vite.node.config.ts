import { defineConfig } from 'vite';
import { languagesModule } from './scripts/vite/languages.ts';

// The library and the command, with their dependencies bundled so that the command starts fast.
export default defineConfig({
  publicDir: false,
  plugins: [languagesModule],
  ssr: { noExternal: true },
  build: {
    ssr: true,
    outDir: 'dist/node',
    target: 'node20',
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      input: { index: 'src/index.ts', cli: 'src/cli/main.ts' },
      output: {
        // The engine folds a `const` into the arithmetic that uses it, but not a `var`.
        topLevelVar: false,
        // Node reads less at each start. Functions and classes keep their names, for stack traces.
        minify: { compress: false, mangle: { toplevel: false } },
        comments: false,
        // Each file costs Node about a millisecond, so what always loads together is one, with all that it imports.
        codeSplitting: {
          groups: [
            {
              name: 'common',
              test: /src\/(machine\/(random|memory-sizes)|formats\/(decode-)?text|host-defaults|built-in-languages)\.ts$/,
              priority: 1,
            },
            {
              name: 'basic',
              test: /\/(basic\/basic|machine\/(machine|device)|found-files|shelf-files|basic-samples|recognise)\.ts$/,
            },
          ],
        },
      },
    },
  },
});
