import type { JSX } from 'preact';
import { winnerOf, type Move } from '../../programs/rps/rules.ts';
import { Hand } from './Hand.tsx';
import { gameWords, words } from './words.ts';

/** A move's picture, its name, and what it beats among the moves in play. */
export function MoveTile({ move, among }: { move: Move; among: readonly Move[] }): JSX.Element {
  const { names } = gameWords();
  const beaten = among.filter((other) => winnerOf(move, other) === 'you').map((other) => names[other]);
  return (
    <>
      <Hand move={move} />
      <span class="sentence">{names[move]}</span>{' '}
      <span class="beats">{words().beaten(beaten.join(words().and))}</span>
    </>
  );
}
