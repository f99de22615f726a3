/** The site's languages, and the fetching of their words. The head start shares this with the page. */
import { INDEX_NAME, packPath, type Pack, type SiteIndex } from '../formats/language/site-index.ts';
import { ENGLISH, type Language, type Part } from '../machine/catalogue.ts';

declare global {
  /** By path. It is global so that the page goes on with what the head start has asked for. */
  var wordFetches: Map<string, Promise<Pack>> | undefined;
}

/** A file of words could not be fetched. */
export class MissingWords extends Error {}

const indexElement = document.querySelector(`meta[name=${INDEX_NAME}]`) as HTMLMetaElement;
export const SITE = JSON.parse(indexElement.content) as SiteIndex;
export const LANGUAGES: readonly Language[] = SITE.languages.map(({ language }) => language);

export function nameOf(wanted: Language): string {
  return SITE.languages.find(({ language }) => language === wanted)?.name ?? wanted;
}

/** The site's language for a tag such as `de-AT`, or else English. */
export function languageFor(tag: string): Language {
  const wanted = tag.toLowerCase().replaceAll('_', '-');
  const baseOf = (language: string): string | undefined => language.split('-')[0];
  const related = LANGUAGES.filter((language) => baseOf(language) === baseOf(wanted));
  return [wanted, baseOf(wanted), related[0]].find((one) => one && related.includes(one)) ?? ENGLISH;
}

async function download(path: string): Promise<Pack> {
  try {
    const response = await fetch(path);
    return (await response.json()) as Pack;
  } catch (cause) {
    globalThis.wordFetches?.delete(path);
    throw new MissingWords(`Could not fetch the words in ${path}`, { cause });
  }
}

export async function fetchWords(language: Language, parts: readonly Part[]): Promise<Pack> {
  const fetches = (globalThis.wordFetches ??= new Map<string, Promise<Pack>>());
  const entry = SITE.languages.find((one) => one.language === language);
  const packs = SITE.packs.filter((pack) => pack.some((part) => parts.includes(part)));
  const paths = entry ? packs.map((pack) => packPath(entry, pack)) : [];
  for (const path of paths) if (!fetches.has(path)) fetches.set(path, download(path));
  return (await Promise.all(paths.map((path) => fetches.get(path) as Promise<Pack>))).flat();
}

/** Asks for the words of a program while its code is on its way. Whoever needs them hears of a failure. */
export function prefetchWords(language: Language, start: string): void {
  fetchWords(language, SITE.starts[start] ?? []).catch(() => undefined);
}
