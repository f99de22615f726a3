import { WORDS as TABLE_WORDS } from '../../../../formats/turtle/words/index.ts';
import { phrasesOf } from '../../../../machine/language.ts';
import { wordsOf } from '../../../language.ts';
import { de } from './de.ts';
import { en } from './en.ts';

export const words = wordsOf({ en, de });
export const say = phrasesOf({ en, de });
export const tableWords = wordsOf(TABLE_WORDS);
