/** As much of a maze as the player may see, and how that looks in dots and tints. */
import type { Tint } from '../../machine/guide.ts';
import { FULL_COLUMN, LCD_ROWS } from '../../machine/lcd.ts';
import { goalOf, stepFrom, type Bump, type Maze, type Spot } from './maze.ts';

export interface Sight {
  readonly passages: Maze;
  /** The columns that the mask leaves open: from the first up to, but not including, the second. */
  readonly unmasked?: readonly [number, number];
  /** The dots walked on. */
  readonly trail?: Maze;
  readonly player: Spot;
  /** By default, the goal. */
  readonly flag?: Spot;
  /** The columns for the loupe, given like `unmasked`. By default, all. */
  readonly enlarged?: readonly [number, number];
  readonly bumps?: readonly Bump[];
  /** The friend is shown as a whole column, since the row would give the way away. */
  readonly ghostColumn?: number;
}

/** The mask is dark, with the trail clear in it. */
export function dotsOf({ unmasked: [from, to] = [0, 0], passages, trail }: Sight): Uint8Array {
  return passages.map((column, x) => (x < from || x >= to ? FULL_COLUMN ^ (trail?.[x] ?? 0) : column));
}

export function tintsOf({ passages, player, flag, bumps = [], ghostColumn }: Sight): Tint[] {
  const ghost =
    ghostColumn === undefined ? [] : Array.from({ length: LCD_ROWS }, (_, y) => ({ x: ghostColumn, y }));
  // The edge has no dot, so a bump against it marks the spot before it.
  const walls = bumps.map(({ from, direction }) => {
    const wall = stepFrom(from, direction);
    return wall.x < 0 || wall.y < 0 || wall.y >= LCD_ROWS ? from : wall;
  });
  const tinted = (colour: Tint['colour'], spots: readonly Spot[]): Tint[] =>
    spots.map((spot) => ({ ...spot, colour }));
  return [
    ...tinted('blue', ghost),
    ...tinted('green', [flag ?? goalOf(passages)]),
    ...tinted('amber', [player]),
    ...tinted('red', walls),
  ];
}
