/** What a screen reader is told during a walk. */
import type { Game } from './game.ts';
import type { Straight } from './legs.ts';
import { DIRECTIONS, isPassage, stepFrom, type Spot } from './maze.ts';
import type { Walker } from './walker.ts';
import type { LabyrinthWords } from './words.ts';

/** Such as `right 3, down 2`. */
export function describeWay(straights: readonly Straight[], { spoken, sides }: LabyrinthWords): string {
  return straights.map(({ direction, steps }) => spoken.straight(sides[direction], steps)).join(', ');
}

export function describeLeg({ leg, legs, legBumps }: Walker, words: LabyrinthWords): string {
  return words.spoken.leg(legBumps.length + 1, legs.length, describeWay(leg?.straights ?? [], words));
}

export function describeSpot({ maze, rules }: Game, spot: Spot, { spoken, sides }: LabyrinthWords): string {
  if (!rules.tellsWalls) return spoken.position(spot.x, spot.y);
  const walls = DIRECTIONS.filter((side) => !isPassage(maze, stepFrom(spot, side)));
  return spoken.spot(spot.x, spot.y, walls.map((side) => sides[side]).join(', '));
}
