/** A maze as the LCD shows it: one byte a column, with dark dots for passages. */
import { LCD_ROWS } from '../../machine/lcd.ts';

export type Maze = Uint8Array;
export interface Spot {
  readonly x: number;
  readonly y: number;
}

export const GATE_ROW = 3;
export const START: Spot = { x: 0, y: GATE_ROW };

export const DIRECTIONS = ['UP', 'DOWN', 'LEFT', 'RIGHT'] as const;
export type Direction = (typeof DIRECTIONS)[number];
/** A step that met a wall. */
export interface Bump {
  readonly from: Spot;
  readonly direction: Direction;
}

const STEPS: Record<Direction, Spot> = {
  UP: { x: 0, y: -1 },
  DOWN: { x: 0, y: 1 },
  LEFT: { x: -1, y: 0 },
  RIGHT: { x: 1, y: 0 },
};

export function stepFrom({ x, y }: Spot, direction: Direction): Spot {
  return { x: x + STEPS[direction].x, y: y + STEPS[direction].y };
}

export function isPassage(maze: Maze, { x, y }: Spot): boolean {
  return y >= 0 && y < LCD_ROWS && (((maze[x] ?? 0) >> y) & 1) === 1;
}

export const goalOf = (maze: Maze): Spot => ({ x: maze.length - 1, y: GATE_ROW });
export const isSameSpot = (a: Spot, b: Spot): boolean => a.x === b.x && a.y === b.y;

export function sideBySide(patterns: readonly Maze[]): Maze {
  return Uint8Array.from(patterns.flatMap((pattern) => [...pattern]));
}

interface Lead {
  readonly spot: Spot;
  readonly last?: { readonly direction: Direction; readonly from: Lead };
}

/** The fewest moves between two spots, or undefined if there is no way. */
export function shortestRoute(maze: Maze, from = START, to = goalOf(maze)): Direction[] | undefined {
  const unvisited = maze.slice();
  const leads: Lead[] = isPassage(maze, from) ? [{ spot: from }] : [];
  for (const lead of leads) {
    if (isSameSpot(lead.spot, to)) return movesOf(lead);
    for (const direction of DIRECTIONS) {
      const spot = stepFrom(lead.spot, direction);
      if (!isPassage(unvisited, spot)) continue;
      flip(unvisited, spot);
      leads.push({ spot, last: { direction, from: lead } });
    }
  }
  return undefined;
}

function movesOf({ last }: Lead): Direction[] {
  const moves: Direction[] = [];
  for (; last; last = last.from.last) moves.push(last.direction);
  return moves.reverse();
}

/** The maze with nothing left open but its shortest way. */
export function shortestWay(maze: Maze): Maze {
  const way = new Uint8Array(maze.length);
  let spot = START;
  open(way, spot);
  for (const direction of shortestRoute(maze) ?? []) open(way, (spot = stepFrom(spot, direction)));
  return way;
}

export function open(maze: Maze, { x, y }: Spot): void {
  maze[x] = (maze[x] ?? 0) | (1 << y);
}

export function flip(maze: Maze, { x, y }: Spot): void {
  maze[x] = (maze[x] ?? 0) ^ (1 << y);
}
