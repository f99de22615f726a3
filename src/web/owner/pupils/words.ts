import { wordsOf } from '../../language.ts';

export const words = wordsOf('pupils');
