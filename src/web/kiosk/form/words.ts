import { phrasesOf } from '../../../machine/phrase.ts';
import { wordsOf } from '../../language.ts';

export const words = wordsOf('exhibitForm');
export const say = phrasesOf('exhibitForm');
