import { catalogue } from '../../machine/catalogue.ts';

export const wordsIn = catalogue('home');
