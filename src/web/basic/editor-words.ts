/** BASIC in the editor, which loads on demand. */
import { wordsOf } from '../language.ts';

export const words = wordsOf('basicEditor');
