import { phrasesOf } from '../../machine/phrase.ts';
import { wordsIn, type TurtleWords } from '../../programs/turtle/words.ts';
import { language, wordsOf } from '../language.ts';

export const words = wordsOf('turtlePage');
export const say = phrasesOf('turtlePage');
/** The words of the turtle itself: its commands and messages. */
export const turtleWords = (): TurtleWords => wordsIn(language.value);
