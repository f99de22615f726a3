/** Leaves out of the libraries and the font what the page never uses. */
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

/** Modules that pixi's 2D renderer imports for what sprites never use, with the least that stands in for each. */
const UNUSED_BY_SPRITES: Readonly<Record<string, string>> = {
  'shared/DefaultShader.mjs': 'export class DefaultShader {}',
  'texture/TexturePool.mjs': 'export let TexturePool = { setScreenSize() {} }, TexturePoolClass;',
  'texture/CanvasPool.mjs': 'export let CanvasPool = { setScreenSize() {} }, CanvasPoolClass;',
  // Tints, and textures that are not canvases.
  'utils/canvasUtils.mjs': 'export const canvasUtils = { getCanvasSource: ({ source }) => source.resource };',
  // Colours as text.
  'colord/index.mjs': 'export let extend = () => {}, colord;',
  'plugins/names.mjs': 'export default undefined;',
};

// pixi's index also installs loaders for videos and sprite sheets, as a side effect.
export const spritesOnly: Plugin = {
  name: 'sprites-only',
  apply: 'build',
  transform: {
    filter: { id: /\/(pixi\.js\/lib|colord)\// },
    handler: (code, id) => ({
      code: UNUSED_BY_SPRITES[id.split('/').slice(-2).join('/')] ?? code,
      moduleSideEffects: false,
    }),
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
