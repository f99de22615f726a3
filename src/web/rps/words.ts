import { wordsOf } from '../language.ts';

export const words = wordsOf('rpsPage');
/** The words of the game itself, as on the LCD. */
export const gameWords = wordsOf('rps');
