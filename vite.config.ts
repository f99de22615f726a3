import browserslistToEsbuild from 'browserslist-to-esbuild';
import { defineConfig, type Plugin } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { VitePWA } from 'vite-plugin-pwa';
import { codeSplitting } from './scripts/vite/chunks.ts';
import { inlineFont } from './scripts/vite/font.ts';
import { policyAndHeadStart } from './scripts/vite/head-start.ts';
import { siteLanguages } from './scripts/vite/languages.ts';
import { startFailure } from './scripts/vite/start-failure.ts';
import { spritesOnly } from './scripts/vite/trim.ts';

// Most chat apps take a link's picture only from a full address, which the host alone knows.
const linkPicture: Plugin = {
  name: 'link-picture',
  transformIndexHtml: () => {
    const site = process.env.SITE_URL?.replace(/\/?$/, '/') ?? '';
    const tags = {
      image: `${site}preview.png`,
      'image:width': '1200',
      'image:height': '630',
      'image:alt': 'The pocket computer',
    };
    return Object.entries(tags).map(([name, content]) => ({
      tag: 'meta',
      attrs: { property: `og:${name}`, content },
      injectTo: 'head',
    }));
  },
};

export default defineConfig({
  base: './',
  publicDir: 'assets/public',
  build: {
    outDir: 'dist/web',
    target: browserslistToEsbuild(),
    license: { fileName: 'licenses.md' },
    chunkSizeWarningLimit: 700,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      // On a slow machine it would warn of the time that compressing takes, in the midst of `npm install`.
      checks: { bundlerTimings: false },
      preserveEntrySignatures: false,
      output: { codeSplitting },
    },
  },
  plugins: [
    startFailure,
    inlineFont,
    policyAndHeadStart,
    siteLanguages(),
    linkPicture,
    spritesOnly,
    // Browsers take brotli only over HTTPS or on the same machine.
    compression({
      include: /\.(html|js|json|css|svg|md)$/,
      algorithms: ['brotliCompress', 'gzip'],
      threshold: 1000,
    }),
    VitePWA({
      injectRegister: false,
      registerType: 'prompt',
      workbox: {
        globPatterns: ['**/*.{html,js,json,css,svg,png}'],
        globIgnores: ['preview.png', 'published/**'],
        ignoreURLParametersMatching: [/./],
        navigateFallback: null,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
      manifest: {
        name: 'Pocket 1500',
        short_name: 'Pocket 1500',
        description: 'A pocket computer of 1981: a hidden maze, a turtle and BASIC.',
        display: 'standalone',
        theme_color: '#e6e1d5',
        background_color: '#e6e1d5',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
  ],
});
