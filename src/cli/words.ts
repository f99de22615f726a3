/** The command's own words, in the language that `--lang` asks for. */
import '../built-in-languages.ts';
import { catalogue, ENGLISH, type Language, type WordsOf } from '../machine/catalogue.ts';
import { inLanguage, type Phrase } from '../machine/phrase.ts';

const wordsIn = catalogue('cli');
let language = ENGLISH;

export function useLanguage(chosen: Language): void {
  language = chosen;
}

export function words(): WordsOf<'cli'> {
  return wordsIn(language);
}

export function worded(phrase: Phrase): string {
  return inLanguage(phrase, language);
}
