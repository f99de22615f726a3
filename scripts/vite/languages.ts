/** Builds the languages in `assets/languages/` into the library and the command, and into the page. */
import { readdirSync, readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { runnerImport, type Plugin, type Rolldown } from 'vite';
import type { PackedLanguage } from '../../src/formats/language/pack.ts';
import type { SiteWords } from '../../src/formats/language/site-files.ts';
import type { PackPlan } from '../../src/formats/language/site-index.ts';
import type { Part } from '../../src/machine/catalogue.ts';
import { partStartedBy } from './chunks.ts';

const FOLDER = 'assets/languages';
const MODULE = 'virtual:languages';
const PART_IN_USE = /\b(?:catalogue|phrasesOf|wordsOf)\(['"](\w+)['"]\)/g;

// The checker reads the LCD's font through Vite, so a config cannot import it.
const { module: tools } = await runnerImport<typeof import('./language-tools.ts')>(
  resolve('scripts/vite/language-tools.ts'),
);

const languagePaths = (): string[] => readdirSync(FOLDER).map((name) => resolve(FOLDER, name));

export function builtInLanguages(): PackedLanguage[] {
  const sources = languagePaths().map(
    (path) => [basename(path, '.ftl'), readFileSync(path, 'utf8')] as const,
  );
  return tools.packBuiltIn(new Map(sources));
}

/** Each part stays JSON text until it is read, so that the command starts fast. */
export const languagesModule: Plugin = {
  name: 'languages-module',
  resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
  load(id) {
    if (id !== `\0${MODULE}`) return undefined;
    for (const path of languagePaths()) this.addWatchFile(path);
    const languages = builtInLanguages().map(({ language, parts }) => [
      language,
      Object.fromEntries(Object.entries(parts).map(([part, words]) => [part, JSON.stringify(words)])),
    ]);
    return `export default ${JSON.stringify(Object.fromEntries(languages))};`;
  },
};

function partsIn({ moduleIds }: Rolldown.OutputChunk): Part[] {
  const sources = moduleIds.filter((id) => /\/src\/.*\.tsx?$/.test(id) && !id.includes('/node_modules/'));
  const uses = sources.flatMap((id) => [...readFileSync(id, 'utf8').matchAll(PART_IN_USE)]);
  return [...new Set(uses.map(([, part]) => part as Part))].sort();
}

function packPlanOf(bundle: Rolldown.OutputBundle): PackPlan {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
  const starts: Record<string, Part[]> = {};
  for (const chunk of chunks) {
    const isKiosk = chunk.moduleIds.some((id) => id.endsWith('/kiosk/start.tsx'));
    const name = chunk.isEntry
      ? 'page'
      : isKiosk
        ? 'kiosk'
        : chunk.moduleIds.map(partStartedBy).find(Boolean);
    if (!name) continue;
    const reached = new Set([chunk]);
    for (const { imports } of reached) imports.forEach((file) => reached.add(bundle[file] as typeof chunk));
    starts[name] = [...new Set([...reached].filter((one) => one === chunk || !one.isEntry).flatMap(partsIn))];
  }
  // A part that several chunks use goes with the first start that needs it. What the same starts need is one file.
  const packs = new Map<string, Part[]>();
  for (const part of new Set(chunks.flatMap(partsIn))) {
    const users = Object.keys(starts).filter((name) => starts[name]?.includes(part));
    const key = users.includes('page') ? 'page' : users.join() || `only ${part}`;
    packs.set(key, [...(packs.get(key) ?? []), part]);
  }
  return { packs: [...packs.values()], starts };
}

/** The dev server has all of a language in one file, and reads it afresh with each page. */
function devWords(): SiteWords {
  const languages = builtInLanguages();
  const parts = Object.keys(languages[0]?.parts ?? {}) as Part[];
  return tools.siteWordsFor(languages, { packs: [parts], starts: { page: parts } });
}

export function siteLanguages(): Plugin {
  let words: SiteWords | undefined;
  return {
    name: 'site-languages',
    enforce: 'post',
    transformIndexHtml: {
      order: 'post',
      handler(html, { bundle }) {
        words = bundle ? tools.siteWordsFor(builtInLanguages(), packPlanOf(bundle)) : devWords();
        return tools.withIndex(html, words.index);
      },
    },
    generateBundle() {
      for (const [fileName, source] of words?.files ?? []) this.emitFile({ type: 'asset', fileName, source });
    },
    configureServer({ middlewares }) {
      middlewares.use((request, response, next) => {
        const file = words?.files.get(request.url?.slice(1) ?? '');
        if (file) response.end(file);
        else next();
      });
    },
  };
}
