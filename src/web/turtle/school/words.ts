import { phrasesOf } from '../../../machine/phrase.ts';
import { wordsOf } from '../../language.ts';

export const words = wordsOf('school');
export const say = phrasesOf('school');
export const tableWords = wordsOf('classTable');
