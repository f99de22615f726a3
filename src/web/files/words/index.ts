import { phrasesOf } from '../../../machine/language.ts';
import { wordsOf } from '../../language.ts';
import { de } from './de.ts';
import { en } from './en.ts';

export const say = phrasesOf({ en, de });
export const words = wordsOf({ en, de });
