/** The shelf's list of samples, which loads on demand. */
import { wordsOf } from '../language.ts';

export const words = wordsOf('basicSamples');
