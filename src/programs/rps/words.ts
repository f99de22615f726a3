import { catalogue, type WordsOf } from '../../machine/catalogue.ts';

export type Words = WordsOf<'rps'>;
export const wordsIn = catalogue('rps');
