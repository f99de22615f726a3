/** The moves as cards: each one's hand from the LCD, its name, and what it beats. */
import { picture } from '../../machine/pictures.ts';
import { MOVES, winnerOf, type Move } from '../../programs/rps/rules.ts';
import type { Choosable } from '../ui/Cards.tsx';
import { Dots } from '../ui/Dots.tsx';
import { gameWords, words } from './words.ts';

export const asSentence = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function cardOf(move: Move, among: readonly Move[]): Choosable {
  const { names } = gameWords();
  const beaten = among.filter((other) => winnerOf(move, other) === 'you').map((other) => names[other]);
  return {
    picture: <Dots of={picture(MOVES[move].name)} />,
    title: asSentence(names[move]),
    about: words().beaten(beaten.join(words().and)),
  };
}
