/** The files that give the site its languages, and the index of them that stands in the page. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Part } from '../../machine/catalogue.ts';
import type { PackedLanguage } from './pack.ts';
import { INDEX_NAME, packPath, type PackPlan, type Pack, type SiteIndex } from './site-index.ts';

const INDEX_TAG = new RegExp(`(?<=<meta name="${INDEX_NAME}" content=')[^']*`);
const FINGERPRINT_BYTES = 5;
const POSTER_PARTS: readonly Part[] = ['home', 'homePage'];

export function fingerprintOf(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)).subarray(0, FINGERPRINT_BYTES));
}

function packOf(own: PackedLanguage, parts: readonly Part[], all: readonly PackedLanguage[]): Pack {
  return parts.flatMap((part) =>
    (part === 'portable' ? all : [own]).map((one): Pack[number] => [one.language, part, one.parts[part]]),
  );
}

export interface SiteWords {
  readonly index: SiteIndex;
  /** By their paths in the site. A path changes whenever its content does. */
  readonly files: ReadonlyMap<string, string>;
}

export function siteWordsFor(all: readonly PackedLanguage[], { packs, starts }: PackPlan): SiteWords {
  const files = new Map<string, string>();
  const languages = all.map((own) => {
    const texts = packs.map((parts) => JSON.stringify(packOf(own, parts, all)));
    const entry = {
      language: own.language,
      name: own.parts.language.name as string,
      fingerprint: fingerprintOf(texts.join()),
      startFailure: own.parts.startFailure as Record<string, string>,
      poster: packOf(own, POSTER_PARTS, all),
    };
    for (const [index, parts] of packs.entries()) files.set(packPath(entry, parts), texts[index] as string);
    return entry;
  });
  return { index: { packs, starts, languages }, files };
}

/** The index is data in an attribute, so no text of a language can become markup or script. */
export function withIndex(html: string, index: SiteIndex): string {
  const json = JSON.stringify(index).replace(/[&'<>]/g, (char) => `\\u00${char.charCodeAt(0).toString(16)}`);
  return html.replace(INDEX_TAG, () => json);
}

export function indexIn(html: string): SiteIndex {
  return JSON.parse(INDEX_TAG.exec(html)?.[0] ?? '') as SiteIndex;
}
