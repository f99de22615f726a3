/** Builds the script that stands in the page itself, and the content security policy that names it. */
import { createHash } from 'node:crypto';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import { build, type Plugin, type Rolldown } from 'vite';
import { partStartedBy } from './chunks.ts';

const hashOf = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

const policyFor = (inlineScripts: readonly string[], inlineStyles: readonly string[]): string =>
  [
    "default-src 'self'",
    `script-src 'self' 'wasm-unsafe-eval' ${inlineScripts.map(hashOf).join(' ')}`,
    `style-src 'self' ${inlineStyles.map(hashOf).join(' ')}`,
    'font-src data:',
    "img-src 'self' data:",
    "media-src 'self' blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');

/** The files that each part needs, besides those that the page starts with. */
function filesByPart(bundle: Rolldown.OutputBundle): [string, string[]][] {
  const filesOf = (name: string): string[] => {
    const { isEntry, imports, viteMetadata } = bundle[name] as Rolldown.OutputChunk;
    return isEntry ? [] : [name, ...(viteMetadata?.importedCss ?? []), ...imports.flatMap(filesOf)];
  };
  return Object.values(bundle).flatMap((file) => {
    const part = file.type === 'chunk' && file.moduleIds.map(partStartedBy).find(Boolean);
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
      target: browserslistToEsbuild(),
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
export const policyAndHeadStart: Plugin = {
  name: 'policy-and-head-start',
  apply: 'build',
  transformIndexHtml: async (html, { bundle = {} }) => {
    const script = await buildHeadStart(bundle);
    const inline = (tag: string): string[] =>
      html.match(new RegExp(`(?<=<${tag}>).*?(?=</${tag}>)`, 'gs')) ?? [];
    const content = policyFor([...inline('script'), script], inline('style'));
    const attrs = { 'http-equiv': 'Content-Security-Policy', content };
    return [
      { tag: 'meta', attrs, injectTo: 'head-prepend' },
      { tag: 'script', children: script, injectTo: 'body' },
    ];
  },
};
