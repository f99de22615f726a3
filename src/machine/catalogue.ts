/** The words that the host has loaded, by language and part. They come from `assets/languages/`. */
import type { Messages } from './messages.generated.ts';

/** A language tag in small letters, such as `fr` or `pt-br`. */
export type Language = string;
/** A message's id begins with its part. */
export type Part = keyof Messages;
export type WordsOf<Name extends Part> = Messages[Name];

export const ENGLISH: Language = 'en';
export const LANGUAGE_TAG = /^[a-z]{2,3}(-[a-z\d]{2,8})*$/;

/** Each language's parts. A part is unpacked when it is first read. */
const loaded = new Map<Language, Map<Part, () => unknown>>();
const used = new Set<Part>();

export function addPart(language: Language, part: Part, unpack: () => unknown): void {
  let words: unknown;
  const parts = loaded.get(language) ?? new Map<Part, () => unknown>();
  parts.set(part, () => (words ??= unpack()));
  loaded.set(language, parts);
}

export function languagesWith(part: Part): Language[] {
  return [...loaded].filter(([, parts]) => parts.has(part)).map(([language]) => language);
}

/** A language that is not loaded gives way to the first one that is. */
export function findWords<Name extends Part>(part: Name, language: Language): WordsOf<Name> | undefined {
  const unpack = loaded.get(language)?.get(part) ?? loaded.get(languagesWith(part)[0] ?? '')?.get(part);
  return unpack?.() as WordsOf<Name> | undefined;
}

/** The parts that the code loaded so far may read. */
export function usedParts(): Part[] {
  return [...used];
}

/** Gives a part's `wordsIn`. Call it at the top level of a module, so that the page fetches the part with that module. */
export function catalogue<Name extends Part>(part: Name): (language: Language) => WordsOf<Name> {
  used.add(part);
  return (language) => {
    const words = findWords(part, language);
    if (!words) throw new Error(`The words of "${part}" are not loaded.`);
    return words;
  };
}
