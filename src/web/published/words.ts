import { phrasesOf } from '../../machine/phrase.ts';
import { wordsOf } from '../language.ts';

export const words = wordsOf('published');
export const say = phrasesOf('published');
