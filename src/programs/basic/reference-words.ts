/** A catalogue apart from BASIC's, so that it loads only with the Help. */
import type { WordsOf } from '../../machine/catalogue.ts';
import { phrasesOf } from '../../machine/phrase.ts';

export type ReferenceWords = WordsOf<'reference'>;
export const say = phrasesOf('reference');
