/** How moves and rounds are written out. */
import { MOVES, type Match, type Move, type Points, type Round } from './rules.ts';
import type { HandGameWords } from './words.ts';

/** Each move with its letter marked, such as `[r]ock`. */
export function markedMoves({ moves }: Match): string[] {
  return moves.map((move) => MOVES[move].name.replace(MOVES[move].key, '[$&]').toLowerCase());
}

export function formatPoints({ you, computer }: Points): string {
  return `[${you}:${computer}]`;
}

export function describeRound(round: Round, words: HandGameWords, nameOf: (move: Move) => string): string {
  const moves = `${words.you}: ${nameOf(round.yours)}, ${words.computer}: ${nameOf(round.computers)}`;
  return `${words.winners[round.winner]} - ${moves} - ${formatPoints(round.points)}`;
}
