import { catalogue } from '../../machine/catalogue.ts';
import { phrasesOf } from '../../machine/phrase.ts';

export const wordsIn = catalogue('exhibit');
export const say = phrasesOf('exhibit');
