import { wordsOf } from '../language.ts';

export const words = wordsOf('labyrinthPage');
/** The words of the game itself, as on the LCD. */
export const gameWords = wordsOf('labyrinth');
