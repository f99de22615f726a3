import { catalogue, type WordsOf } from '../../machine/catalogue.ts';
import { phrasesOf } from '../../machine/phrase.ts';

export type BasicWords = WordsOf<'basic'>;
export const wordsIn = catalogue('basic');
export const say = phrasesOf('basic');
