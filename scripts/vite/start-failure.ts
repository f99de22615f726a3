/** Puts the script that reports a failed start into the page, ahead of all that could fail. */
import { readFile } from 'node:fs/promises';
import { minify, transformWithOxc, type Plugin } from 'vite';
import { OLDEST } from '../compatibility/oldest-browsers.js';
import { builtInLanguages } from './languages.ts';

const SOURCE = 'src/web/start-failure/watch.ts';

async function buildWatch(): Promise<string> {
  const browsers = ['Safari', 'Chrome', 'Firefox'].map((name) => `${name} ${OLDEST.get(name.toLowerCase())}`);
  const [english] = builtInLanguages();
  const values = [{ language: english?.language, ...english?.parts.startFailure }, browsers.join(', ')];
  const { code } = await transformWithOxc(await readFile(SOURCE, 'utf8'), SOURCE);
  // The minifier writes no ES5, so it is only asked to drop the comments.
  const bare = await minify(SOURCE, code.replace('export {};', ''), {
    compress: false,
    mangle: false,
    codegen: { removeWhitespace: false },
  });
  return `(function (ENGLISH_WORDING, BROWSERS) {${bare.code}})(${JSON.stringify(values).slice(1, -1)});`;
}

// Vite adds the page's own script and style sheet after the tags of this stage.
export const startFailure: Plugin = {
  name: 'start-failure',
  transformIndexHtml: {
    order: 'pre',
    handler: async () => [{ tag: 'script', children: await buildWatch(), injectTo: 'head' }],
  },
};
