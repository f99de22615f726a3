/** The page's language. */
import { signal } from '@preact/signals';
import { catalogue, ENGLISH, type Language, type Part, type WordsOf } from '../machine/catalogue.ts';
import { inLanguage, type Phrase } from '../machine/phrase.ts';

export const language = signal<Language>(ENGLISH);

/** Gives a part's `words()`. A component that calls it is drawn again when the language changes. */
export function wordsOf<Name extends Part>(part: Name): () => WordsOf<Name> {
  const wordsIn = catalogue(part);
  return () => wordsIn(language.value);
}

/** A phrase in the page's language. */
export const worded = (phrase: Phrase | string): string => inLanguage(phrase, language.value);
