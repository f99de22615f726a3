import { phrasesOf } from '../../machine/language.ts';
import { de } from './de.ts';
import { en } from './en.ts';

export const say = phrasesOf({ en, de });
