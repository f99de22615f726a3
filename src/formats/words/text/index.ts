/** About listings and sources. They are needed long before the words about files. */
import { phrasesOf } from '../../../machine/language.ts';
import { de } from './de.ts';
import { en } from './en.ts';

export type Words = typeof en;
export const say = phrasesOf({ en, de });
