/** Adds the files that `--language` names to the built site, with no build. */
import { readFile, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import BUILT_IN from 'virtual:languages';
import englishSource from '../../assets/languages/en.ftl?raw';
import { faultIn, readEntries } from '../formats/language/entries.ts';
import { packLanguage, type PackedLanguage } from '../formats/language/pack.ts';
import { fingerprintOf, indexIn, siteWordsFor, withIndex } from '../formats/language/site-files.ts';
import { say } from '../formats/language/words.ts';
import { LANGUAGE_TAG, type Language } from '../machine/catalogue.ts';
import { Refusal } from '../machine/phrase.ts';
import { about } from './program-files.ts';
import { words } from './words.ts';

const MAX_FILE_BYTES = 1_000_000;
const PAGE = 'index.html';
const WORKER = 'sw.js';
/** In the service worker's list of what it keeps for use offline. */
const PAGE_ENTRY = /\{url:"index\.html",revision:"\w+"\}/;
const WORDS_ENTRY = /\{url:"words\/[^}]*\},/g;

function builtInLanguages(): PackedLanguage[] {
  return Object.entries(BUILT_IN).map(([language, parts]) => {
    const parsed = Object.entries(parts).map(([part, json]) => [part, JSON.parse(json) as unknown]);
    return { language, parts: Object.fromEntries(parsed) as PackedLanguage['parts'] };
  });
}

function languageOf(path: string): Language {
  const language = /^(.*)\.ftl$/.exec(basename(path).toLowerCase().replaceAll('_', '-'))?.[1] ?? '';
  try {
    // The page hands the tag to Intl, which is stricter than the pattern.
    if (LANGUAGE_TAG.test(language) && Intl.getCanonicalLocales(language).length > 0) return language;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  throw new Refusal(say.badName());
}

async function readSource(path: string): Promise<string> {
  const stats = await stat(path);
  if (!stats.isFile()) throw new Error(words().files.notFile(path));
  if (stats.size > MAX_FILE_BYTES) throw new Refusal(say.tooLarge(MAX_FILE_BYTES / 1e6));
  const source = new TextDecoder().decode(await readFile(path));
  const undecoded = source.split('\n').findIndex((line) => line.includes('\uFFFD'));
  if (undecoded >= 0) throw faultIn(undecoded + 1, say.notUtf8());
  return source;
}

/** A file for a built-in language takes its place. */
async function siteLanguagesWith(paths: readonly string[]): Promise<PackedLanguage[]> {
  const english = readEntries(englishSource);
  const all = new Map(builtInLanguages().map((one) => [one.language, one]));
  const added = new Set<Language>();
  for (const path of paths) {
    await about(path, async () => {
      const source = await readSource(path);
      const language = languageOf(path);
      if (added.has(language)) throw new Refusal(say.givenTwice(language));
      const others = [...all.values()].filter((other) => other.language !== language);
      all.set(language, packLanguage(language, source, english, others));
      added.add(language);
    });
  }
  return [...all.values()];
}

/** The files of the site that are new or differ, by their paths. They hold the words of every language. */
export async function filesForLanguages(
  site: string,
  paths: readonly string[],
): Promise<Map<string, string>> {
  const languages = await siteLanguagesWith(paths);
  const builtPage = await readFile(join(site, PAGE), 'utf8');
  const builtWorker = await readFile(join(site, WORKER), 'utf8');
  const { index, files } = siteWordsFor(languages, indexIn(builtPage));
  const page = withIndex(builtPage, index);
  const entries = [
    { url: PAGE, revision: fingerprintOf(page) },
    ...[...files.keys()].map((url) => ({ url, revision: null })),
  ];
  const worker = builtWorker
    .replace(WORDS_ENTRY, '')
    .replace(PAGE_ENTRY, JSON.stringify(entries).slice(1, -1));
  return new Map([...files, [PAGE, page], [WORKER, worker]]);
}
