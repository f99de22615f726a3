import { catalogue, type WordsOf } from '../../machine/catalogue.ts';

export type HandGameWords = WordsOf<'rps'>;
export const wordsIn = catalogue('rps');
