import { phrasesOf } from '../machine/phrase.ts';

export const say = phrasesOf('slips');
