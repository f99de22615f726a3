/** Leaves out of pixi what the page never uses. */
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
