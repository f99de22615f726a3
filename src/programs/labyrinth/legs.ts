/** A maze's way, cut at its corners into legs that are short enough to hold in the head. */
import { shortestRoute, START, stepFrom, type Direction, type Maze, type Spot } from './maze.ts';

/** A straight part of the way, from one corner to the next. */
export interface Straight {
  readonly direction: Direction;
  readonly steps: number;
}

export interface Leg {
  readonly straights: readonly Straight[];
  /** Its dots in order. The first is the flag of the leg before. */
  readonly way: readonly Spot[];
  readonly flag: Spot;
}

export function straightsOf(route: readonly Direction[] = []): Straight[] {
  const straights: Straight[] = [];
  for (const direction of route) {
    const last = straights.at(-1)?.direction === direction ? straights.pop() : undefined;
    straights.push({ direction, steps: (last?.steps ?? 0) + 1 });
  }
  return straights;
}

/** @param counts How many straights each leg has. By default, the whole way is one leg. */
export function cutIntoLegs(maze: Maze, counts: readonly number[] = [Infinity]): Leg[] {
  const remaining = straightsOf(shortestRoute(maze));
  let spot = START;
  return counts.map((count) => {
    const straights = remaining.splice(0, count);
    const way = [spot];
    for (const { direction, steps } of straights)
      for (let step = 0; step < steps; step++) way.push((spot = stepFrom(spot, direction)));
    return { straights, way, flag: spot };
  });
}

export const straightsIn = (maze: Maze): number => straightsOf(shortestRoute(maze)).length;
