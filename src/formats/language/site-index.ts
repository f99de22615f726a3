/** How the page finds its words. */
import type { Language, Part } from '../../machine/catalogue.ts';
import type { PackedWords } from '../../machine/packed-words.ts';

/** The name of the page's `meta` element that holds the index. */
export const INDEX_NAME = 'languages';

/** One file of words. It has the part `portable` in every language. */
export type Pack = readonly (readonly [Language, Part, PackedWords])[];

/** The words are split into files as the code is. */
export interface PackPlan {
  /** The parts in each file. */
  readonly packs: readonly (readonly Part[])[];
  /** The parts that the page, the kiosk, a link and each program start with. */
  readonly starts: Readonly<Record<string, readonly Part[]>>;
}

export interface SiteLanguage {
  readonly language: Language;
  /** What it calls itself. */
  readonly name: string;
  readonly fingerprint: string;
  /** These are needed when no file can be fetched. */
  readonly startFailure: Readonly<Record<string, string>>;
  /** These stand here so that the poster need not wait for a file. */
  readonly poster: Pack;
}

export interface SiteIndex extends PackPlan {
  /** English is first. */
  readonly languages: readonly SiteLanguage[];
}

export function packPath({ language, fingerprint }: SiteLanguage, parts: readonly Part[]): string {
  return `words/${language}-${fingerprint}/${parts[0]}.json`;
}
