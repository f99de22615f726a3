import { phrasesOf } from '../../machine/phrase.ts';
import { wordsOf } from '../language.ts';

export const words = wordsOf('basicPage');
export const say = phrasesOf('basicPage');
