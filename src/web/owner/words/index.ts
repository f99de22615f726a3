import { wordsOf } from '../../language.ts';
import { de } from './de.ts';
import { en } from './en.ts';

export const words = wordsOf({ en, de });
