/** About listings and sources. They are needed long before the words about files. */
import type { WordsOf } from '../machine/catalogue.ts';
import { phrasesOf } from '../machine/phrase.ts';

export type SourceWords = WordsOf<'source'>;
export const say = phrasesOf('source');
