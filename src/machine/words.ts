import { catalogue } from './catalogue.ts';
import { phrasesOf } from './phrase.ts';

export const wordsIn = catalogue('machine');
export const say = phrasesOf('machine');
