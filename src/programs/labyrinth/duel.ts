/** A friend's run to race against. Its ghost tells how far the friend had got, and never by which way. */
import type { Maze } from './maze.ts';

export interface Duel {
  readonly maze: Maze;
  readonly tenths: number;
  /** For each column, the time in tenths at which the friend first got that far. */
  readonly pace: readonly number[];
  /** If the maze is one of the levels, its number. That level's rules then apply. */
  readonly level?: number;
  /** False for a level that was walked whole, before levels had legs. */
  readonly inLegs?: boolean;
}

/** The pace of a run of which only the time is known. */
export function evenPace(columns: number, tenths: number): number[] {
  return Array.from({ length: columns }, (_, column) => Math.round((tenths * column) / (columns - 1)));
}

export function ghostColumn({ pace }: Duel, tenths: number): number {
  return Math.max(0, pace.filter((reachedAt) => reachedAt <= tenths).length - 1);
}
