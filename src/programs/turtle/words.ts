import { catalogue, type Language, type WordsOf } from '../../machine/catalogue.ts';
import { phrasesOf } from '../../machine/phrase.ts';

/** The turtle's messages, and the names of its commands. */
export type TurtleWords = WordsOf<'turtle'> & { readonly names: WordsOf<'portable'>['commands'] };
/** Words in whichever language is wanted when they are shown. */
export type TurtleMessage = (words: TurtleWords) => string;
/** What a command may lack. */
export type Wanted = keyof TurtleWords['wanted'];

const messagesIn = catalogue('turtle');
/** These are at hand in all of the host's languages, since programs and hand-ins travel between them. */
export const portableWordsIn = catalogue('portable');
export const say = phrasesOf('turtle');

export function wordsIn(language: Language): TurtleWords {
  // This is called for every key, so the messages are inherited and not copied.
  const words = Object.create(messagesIn(language)) as WordsOf<'turtle'>;
  return Object.assign(words, { names: portableWordsIn(language).commands });
}
