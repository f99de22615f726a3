import { createHash } from 'node:crypto';
import { build, defineConfig, type Plugin, type Rolldown } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const policyFor = (inlineScript: string): string =>
  [
    "default-src 'self'",
    `script-src 'self' 'wasm-unsafe-eval' 'sha256-${createHash('sha256').update(inlineScript).digest('base64')}'`,
    "img-src 'self' data:",
    "media-src 'self' blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');

/** Each program, by its folder's name, and what opens a link. */
const PART = /(?<=\/)(\w+(?=\/app\.tsx$)|links(?=\.ts$))/m;

/** The files that each part needs, besides those that the page starts with. */
function filesByPart(bundle: Rolldown.OutputBundle): [string, string[]][] {
  const filesOf = (name: string): string[] => {
    const { isEntry, imports, viteMetadata } = bundle[name] as Rolldown.OutputChunk;
    return isEntry ? [] : [name, ...(viteMetadata?.importedCss ?? []), ...imports.flatMap(filesOf)];
  };
  return Object.values(bundle).flatMap((file) => {
    const part = file.type === 'chunk' && file.moduleIds.join('\n').match(PART)?.[0];
    return part && !file.isEntry ? [[part, [...new Set(filesOf(file.fileName))]]] : [];
  });
}

async function buildHeadStart(bundle: Rolldown.OutputBundle): Promise<string> {
  const { output } = (await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    define: { FILES_BY_PART: filesByPart(bundle) },
    build: {
      write: false,
      cssCodeSplit: false,
      rolldownOptions: {
        input: 'src/web/home/head-start.ts',
        treeshake: { moduleSideEffects: false },
        output: { format: 'iife' },
      },
    },
  })) as Rolldown.RolldownOutput;
  return output[0].code;
}

// The policy is in the page itself, so that it holds on any static host. The dev server's inline styles would
// break it. The script is too, so that it arrives while the line would be idle, waiting for the other files.
const policyAndHeadStart: Plugin = {
  name: 'policy-and-head-start',
  apply: 'build',
  transformIndexHtml: async (_, { bundle = {} }) => {
    const script = await buildHeadStart(bundle);
    const attrs = { 'http-equiv': 'Content-Security-Policy', content: policyFor(script) };
    return [
      { tag: 'meta', attrs, injectTo: 'head-prepend' },
      { tag: 'script', children: script, injectTo: 'body' },
    ];
  },
};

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

// pixi's index installs loaders for videos and sprite sheets, and its batcher makes a shader that 2D never runs.
const spritesOnly: Plugin = {
  name: 'sprites-only',
  apply: 'build',
  transform: {
    filter: { id: /pixi\.js\/lib\// },
    handler: (code, id) => ({
      code: id.endsWith('/DefaultShader.mjs') ? 'export class DefaultShader {}' : code,
      moduleSideEffects: false,
    }),
  },
};

export default defineConfig({
  base: './',
  publicDir: 'assets/public',
  build: {
    outDir: 'dist/web',
    license: { fileName: 'licenses.md' },
    chunkSizeWarningLimit: 700,
    modulePreload: { polyfill: false },
  },
  plugins: [
    policyAndHeadStart,
    linkPicture,
    spritesOnly,
    VitePWA({
      injectRegister: false,
      registerType: 'prompt',
      workbox: {
        globPatterns: ['**/*.{html,js,css,woff2,svg,png}'],
        globIgnores: ['preview.png'],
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
        theme_color: '#ece8df',
        background_color: '#ece8df',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
  ],
});
