/** The patterns of which Classic and Easy are made. */
import sheet from '../../../roms-free/mazes.txt?raw';
import { readPictureSheet } from '../../machine/pictures.ts';
import type { Random } from '../../machine/random.ts';
import { sideBySide, type Maze } from './maze.ts';

export const PATTERN_COLUMNS = 35;
export const CLASSIC_PATTERNS = 3;
export const WIDEST_MAZE = CLASSIC_PATTERNS * PATTERN_COLUMNS;
export const PATTERNS: readonly Maze[] = [...readPictureSheet(sheet).values()];

export function mazeOfPatterns(count: number, random: Random): Maze {
  return sideBySide(random.shuffled(PATTERNS).slice(0, count));
}
