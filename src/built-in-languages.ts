/** Gives the library and the command all the words of the languages in `assets/languages/`. */
import LANGUAGES from 'virtual:languages';
import { addPart, type Language, type Part } from './machine/catalogue.ts';
import { unpackWords, type PackedWords } from './machine/packed-words.ts';

export const BUILT_IN_LANGUAGES: readonly Language[] = Object.keys(LANGUAGES);

for (const [language, parts] of Object.entries(LANGUAGES)) {
  for (const [part, json] of Object.entries(parts)) {
    addPart(language, part as Part, () => unpackWords(JSON.parse(json) as PackedWords));
  }
}
