/** The Daily: one maze for each date on the player's own calendar, of which the first attempt counts. */
import { generateMaze, type MazeSize } from './generate.ts';
import type { Bump, Maze } from './maze.ts';

export const DAILY_SIZE: MazeSize = { columns: 69, moves: 124 };
export const STRETCHES = 7;
/** 2027-01-01, in days since 1970. */
const FIRST_DAY = 20_819;

export interface Finish {
  readonly tenths: number;
  readonly peeks: number;
  /** How many bumps each stretch of columns took, from the left. That tells nothing of the way. */
  readonly bumps: readonly number[];
}

/**
 * An attempt is noted when its maze appears, and noted once more if it reaches the goal. Notes are never
 * changed, so that those of two tabs or a backup can be joined.
 */
export interface Attempt {
  readonly day: number;
  /** When it began, on the local wall clock. */
  readonly wallMs: number;
  readonly finish?: Finish;
}

export interface Statistics {
  readonly played: number;
  readonly solved: number;
  /** Days in a row that were solved. It stands until a day is lost or has passed unplayed. */
  readonly streak: number;
  readonly longestStreak: number;
  readonly bestTenths: number | undefined;
}

export function dailyNumber(day: number): number {
  return day - FIRST_DAY + 1;
}

export function dailyMaze(day: number): Maze {
  return generateMaze(DAILY_SIZE, day);
}

export function bumpsByStretch(bumps: readonly Bump[]): number[] {
  const stretchOf = ({ from }: Bump): number => Math.floor((from.x * STRETCHES) / DAILY_SIZE.columns);
  return Array.from(
    { length: STRETCHES },
    (_, stretch) => bumps.filter((bump) => stretchOf(bump) === stretch).length,
  );
}

export function totalBumps({ bumps }: Finish): number {
  return bumps.reduce((sum, count) => sum + count);
}

/** The attempt that counts on each day that has one. */
export function firstAttempts(attempts: readonly Attempt[]): Map<number, Attempt> {
  const firsts = new Map<number, Attempt>();
  for (const attempt of attempts) {
    const firstMs = firsts.get(attempt.day)?.wallMs ?? Infinity;
    if (attempt.wallMs < firstMs || (attempt.wallMs === firstMs && attempt.finish)) {
      firsts.set(attempt.day, attempt);
    }
  }
  return firsts;
}

export function statisticsOf(attempts: readonly Attempt[], today: number): Statistics {
  const firsts = firstAttempts(attempts);
  const inOrder = [...firsts.values()].sort((a, b) => a.day - b.day);
  const streaks = new Map<number, number>();
  for (const { day, finish } of inOrder) streaks.set(day, finish ? (streaks.get(day - 1) ?? 0) + 1 : 0);
  const times = inOrder.flatMap(({ finish }) => finish?.tenths ?? []);
  return {
    played: firsts.size,
    solved: times.length,
    // Someone who has flown west may have played tomorrow already.
    streak: streaks.get(today + 1) ?? streaks.get(today) ?? streaks.get(today - 1) ?? 0,
    longestStreak: Math.max(0, ...streaks.values()),
    bestTenths: times.length > 0 ? Math.min(...times) : undefined,
  };
}
