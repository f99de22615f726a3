/** Where a game stands, as plain data for whatever the page shows beside the LCD. */
import type { Duel } from './duel.ts';
import type { Game } from './game.ts';
import type { Bump, Maze, Spot } from './maze.ts';

/** One walk, to the goal or until it was given up. */
export interface FinishedWalk {
  /** Whether it reached the goal with no leg lost. */
  readonly isWon: boolean;
  readonly wasGivenUp: boolean;
  /** The bumps of each leg. One that was given up has as many as lose it. */
  readonly legs: readonly number[];
  readonly tenths: number;
  readonly moves: number;
  readonly wallsHit: readonly Bump[];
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

/** In legs, peeks count among them. */
export const bumpsIn = ({ legs }: FinishedWalk): number => legs.reduce((sum, bumps) => sum + bumps, 0);

/** Nothing runs while a card shows. */
export type Card =
  | { readonly scene: 'start'; readonly level: number }
  | { readonly scene: 'daily'; readonly day: number }
  | { readonly scene: 'duel'; readonly tenths: number };

export interface Play {
  /** `lost` shows the way of a leg that was lost. */
  readonly scene: 'look' | 'walk' | 'lost';
  readonly game: Game;
  /** On the clock, or else left of the look. */
  readonly seconds: number;
  readonly moves: number;
  /** The bumps of each leg that is over. */
  readonly legs: readonly number[];
  /** Those of the leg on show. */
  readonly bumps: number;
}

export type View =
  | Card
  | Play
  | { readonly scene: 'review'; readonly outcome: GameOutcome; readonly initials?: 'soon' | 'now' };
