/** Leaves out of the libraries and the font what the page never uses. */
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

// pixi's index also installs loaders for videos and sprite sheets, as a side effect.
export const spritesOnly: Plugin = {
  name: 'sprites-only',
  apply: 'build',
  transform: {
    filter: { id: /\/pixi\.js\/lib\// },
    handler: () => ({ moduleSideEffects: false }),
  },
};

const EVERY_CHARACTER = String.fromCharCode(...Array(0x3000).keys());

// Inter's alternate glyphs are half of its file, and some would turn a typed `->` into an arrow.
export const plainGlyphsOnly: Plugin = {
  name: 'plain-glyphs-only',
  async generateBundle(_, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type !== 'asset' || !file.fileName.endsWith('.woff2')) continue;
      const options = { keepFeatures: ['kern', 'tnum'], noHinting: true };
      file.source = await subsetFont(Buffer.from(file.source), EVERY_CHARACTER, options);
    }
  },
};
