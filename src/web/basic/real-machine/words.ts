import { phrasesOf } from '../../../machine/phrase.ts';
import { wordsOf } from '../../language.ts';

export const words = wordsOf('realMachine');
export const say = phrasesOf('realMachine');
