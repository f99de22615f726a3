/** The ladder: twenty levels from eight moves to Classic's size, each with three stars to earn. */
import { generateMaze, type MazeSize } from './generate.ts';
import type { Maze } from './maze.ts';

const COLUMNS = [7, 9, 11, 13, 15, 17, 21, 23, 27, 31, 35, 41, 47, 53, 61, 69, 77, 87, 95, 105];
const MOVES = [8, 12, 16, 20, 24, 30, 36, 42, 50, 58, 66, 76, 88, 100, 114, 130, 148, 168, 188, 212];

export const LEVELS: readonly number[] = MOVES.map((_, index) => index + 1);
export const TOP_LEVEL = LEVELS.length;
export const MOST_STARS = 3;

/** A level that was finished. It is never changed, so that those of two tabs or a backup can be joined. */
export interface Climb {
  readonly level: number;
  readonly stars: number;
  readonly tenths: number;
}

/** The goal earns a star, and so does staying within each of these. */
export interface Par {
  readonly bumps: number;
  readonly seconds: number;
}

export function sizeOf(level: number): MazeSize {
  return { columns: COLUMNS[level - 1] as number, moves: MOVES[level - 1] as number };
}

export function levelMaze(level: number): Maze {
  return generateMaze(sizeOf(level), level);
}

export function parOf(level: number): Par {
  const { moves } = sizeOf(level);
  return { bumps: Math.ceil(moves / 6), seconds: 5 * Math.ceil((4 + moves * 0.7) / 5) };
}

/** Which stars a finished run earns: for the goal, for few bumps, and for speed. */
export function starsEarned(level: number, bumps: number, tenths: number): [boolean, boolean, boolean] {
  const par = parOf(level);
  return [true, bumps <= par.bumps, tenths <= par.seconds * 10];
}

export function starsFor(level: number, bumps: number, tenths: number): number {
  return starsEarned(level, bumps, tenths).filter(Boolean).length;
}

export function starsAt(climbs: readonly Climb[], level: number): number {
  return Math.max(0, ...climbs.filter((climb) => climb.level === level).map(({ stars }) => stars));
}

export function bestTenthsAt(climbs: readonly Climb[], level: number): number {
  return Math.min(...climbs.filter((climb) => climb.level === level).map(({ tenths }) => tenths));
}

/** The highest level that is open: the one after the highest that is done. */
export function reachedLevel(climbs: readonly Climb[]): number {
  return Math.min(TOP_LEVEL, Math.max(0, ...climbs.map(({ level }) => level)) + 1);
}

/** Keeps a climb only while no other is as good in both stars and time. */
export function withClimb(climbs: readonly Climb[], added: Climb): readonly Climb[] {
  const covers = (a: Climb, b: Climb): boolean =>
    a.level === b.level && a.stars >= b.stars && a.tenths <= b.tenths;
  if (climbs.some((climb) => covers(climb, added))) return climbs;
  return [...climbs.filter((climb) => !covers(added, climb)), added];
}
