/** BASIC's help, which loads on demand. */
import { wordsOf } from '../language.ts';

export const words = wordsOf('basicHelp');
