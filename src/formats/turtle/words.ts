import { catalogue } from '../../machine/catalogue.ts';
import { phrasesOf } from '../../machine/phrase.ts';

export const wordsIn = catalogue('classTable');
export const say = phrasesOf('classTable');
