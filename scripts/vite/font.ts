/** Puts the font into the page itself, so that it arrives while the line would be idle, waiting for the scripts. */
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const SOURCE = createRequire(import.meta.url).resolve('@fontsource/inter/files/inter-latin-500-normal.woff2');
const EVERY_CHARACTER = String.fromCharCode(...Array(0x3000).keys());
/** Inter's alternate glyphs are half of its file, and some would turn a typed `->` into an arrow. */
const PLAIN_GLYPHS = { keepFeatures: ['kern', 'tnum'], noHinting: true };

export const inlineFont: Plugin = {
  name: 'inline-font',
  async transformIndexHtml() {
    const font = await subsetFont(await readFile(SOURCE), EVERY_CHARACTER, PLAIN_GLYPHS);
    const url = `data:font/woff2;base64,${font.toString('base64')}`;
    const children = `@font-face{font-family:Inter;font-weight:500;font-display:block;src:url(${url})}`;
    return [{ tag: 'style', children, injectTo: 'head' }];
  },
};
