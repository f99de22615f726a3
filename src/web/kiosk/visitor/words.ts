import { catalogue, type WordsOf } from '../../../machine/catalogue.ts';
import { wordsOf } from '../../language.ts';

export type VisitorWords = WordsOf<'kiosk'>;
export const wordsIn = catalogue('kiosk');
export const words = wordsOf('kiosk');
