import { phrasesOf } from '../../machine/phrase.ts';
import { wordsOf } from '../language.ts';

export const words = wordsOf('filesPage');
export const say = phrasesOf('filesPage');
