import { phrasesOf } from '../../../machine/phrase.ts';
import { wordsOf } from '../../language.ts';

export const words = wordsOf('assemblyPage');
export const say = phrasesOf('assemblyPage');
