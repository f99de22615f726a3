/** Where a game stands, as plain data for whatever the page shows beside the LCD. */
import type { Game, Heading } from './game.ts';
import type { Duel } from './duel.ts';
import type { Bump, Maze, Spot } from './maze.ts';

/** One walk, to the goal or until it was given up. */
export interface FinishedWalk {
  readonly solved: boolean;
  readonly tenths: number;
  readonly moves: number;
  readonly peeks: number;
  readonly bumps: readonly Bump[];
  readonly trail: Maze;
  readonly end: Spot;
  readonly pace: Duel['pace'];
}

export interface GameOutcome extends FinishedWalk {
  readonly game: Game;
  /** When the round began, on the local wall clock. */
  readonly wallMs: number;
  /** The best time before this one, or the friend's; Infinity if there is none. */
  readonly tenthsToBeat: number;
}

/** Nothing runs while a card shows. */
export type Card =
  | { readonly scene: 'start'; readonly level: number }
  | { readonly scene: 'daily'; readonly day: number }
  | { readonly scene: 'duel'; readonly tenths: number };

export type Play = { readonly heading: Heading } & (
  | { readonly scene: 'look'; readonly secondsLeft: number }
  | { readonly scene: 'walk'; readonly seconds: number; readonly moves: number; readonly bumps: number }
  | { readonly scene: 'review'; readonly outcome: GameOutcome; readonly asksInitials: boolean }
);

export type View = Card | Play;
