import { catalogue, type Language, type WordsOf } from '../../machine/catalogue.ts';
import { phrasesOf } from '../../machine/phrase.ts';

/** The turtle's messages, and the names of its commands. */
export type Words = WordsOf<'turtle'> & { readonly names: WordsOf<'portable'>['commands'] };
/** Words in whichever language is wanted when they are shown. */
export type Message = (words: Words) => string;
/** What a command may lack. */
export type Wanted = keyof Words['wanted'];

const messagesIn = catalogue('turtle');
/** These are at hand in all of the host's languages, since programs and hand-ins travel between them. */
export const portableWordsIn = catalogue('portable');
export const say = phrasesOf('turtle');

export function wordsIn(language: Language): Words {
  return { ...messagesIn(language), names: portableWordsIn(language).commands };
}
