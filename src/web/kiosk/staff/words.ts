import type { WordsOf } from '../../../machine/catalogue.ts';
import { wordsOf } from '../../language.ts';

export type StaffWords = WordsOf<'kioskStaff'>;
export const words = wordsOf('kioskStaff');
