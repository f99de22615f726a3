/** The ladder: twenty levels from eight moves to Classic's size, each with three stars to earn. */
import { generateMaze, type MazeSize } from './generate.ts';
import { cutIntoLegs, straightsIn, type Leg } from './legs.ts';
import type { Maze } from './maze.ts';

const COLUMNS = [7, 9, 11, 13, 15, 17, 21, 23, 27, 31, 35, 41, 47, 53, 61, 69, 77, 87, 95, 105];
const MOVES = [8, 12, 16, 20, 24, 30, 36, 42, 50, 58, 66, 76, 88, 100, 114, 130, 148, 168, 188, 212];

/** The straights of each level's last leg. Those before it are no longer. */
const LAST_LEGS = [5, 7, 9, 9, 9, 9, 9, 9, 9, 10, 10, 11, 11, 12, 12, 13, 13, 14, 14, 14];
const FORGIVING_LEVELS = 3;

export const LEVELS: readonly number[] = MOVES.map((_, index) => index + 1);
export const TOP_LEVEL = LEVELS.length;
export const MOST_STARS = 3;

/** A level that was finished. It is never changed, so that those of two tabs or a backup can be joined. */
export interface Climb {
  readonly level: number;
  readonly stars: number;
  readonly tenths: number;
  /** Unset if it is from before levels had legs. Its stars count, but not its time. */
  readonly inLegs?: boolean;
}

/** A win earns a star, and so does staying within each of these. */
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

export function levelLegs(level: number): Leg[] {
  const [maze, last] = [levelMaze(level), LAST_LEGS[level - 1] as number];
  const before = straightsIn(maze) - last;
  const count = Math.ceil(before / last);
  return cutIntoLegs(maze, [
    ...Array.from({ length: count }, (_, leg) => Math.floor((before + leg) / count)),
    last,
  ]);
}

/** In the first levels bumps cost only stars, so that anyone has a first win. */
export const isForgiving = (level: number): boolean => level <= FORGIVING_LEVELS;

export function parOf(level: number): Par {
  const legs = levelLegs(level);
  const straights = legs.flatMap((leg) => leg.straights).length;
  // A second to learn each straight, and half of one for each step.
  const seconds = 5 * Math.ceil((3 + straights + sizeOf(level).moves / 2) / 5);
  return { bumps: isForgiving(level) ? 2 : Math.ceil(legs.length / 2), seconds };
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
  return Math.min(
    ...climbs.filter((climb) => climb.level === level && climb.inLegs).map(({ tenths }) => tenths),
  );
}

/** A level is open once it or the one before is done. */
export function openLevels(climbs: readonly Climb[]): number[] {
  return LEVELS.filter(
    (level) => level === 1 || climbs.some((climb) => [level - 1, level].includes(climb.level)),
  );
}

/** The lowest level that is not done yet. */
export function nextLevel(climbs: readonly Climb[]): number {
  return LEVELS.find((level) => starsAt(climbs, level) === 0) ?? TOP_LEVEL;
}

/** Keeps a climb only while no other is as good in both stars and time. */
export function withClimb(climbs: readonly Climb[], added: Climb): readonly Climb[] {
  const covers = (a: Climb, b: Climb): boolean =>
    a.level === b.level && a.inLegs === b.inLegs && a.stars >= b.stars && a.tenths <= b.tenths;
  if (climbs.some((climb) => covers(climb, added))) return climbs;
  return [...climbs.filter((climb) => !covers(added, climb)), added];
}
