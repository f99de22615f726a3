/** The places in Labyrinth, and the game that each one sets: a maze and the rules for it. */
import type { Random } from '../../machine/random.ts';
import { DAILY_SIZE, dailyMaze } from './daily.ts';
import type { Duel } from './duel.ts';
import type { MazeSize } from './generate.ts';
import { levelMaze, LEVELS, sizeOf } from './ladder.ts';
import type { Maze } from './maze.ts';
import { CLASSIC_PATTERNS, mazeOfPatterns, MODES, PATTERN_COLUMNS, type GameMode } from './modes.ts';

export type Place = 'start' | 'duel' | GameMode | `level-${number}`;

export const levelPlace = (level: number): Place => `level-${level}`;
export const PLACES: readonly Place[] = ['start', 'duel', ...MODES, ...LEVELS.map(levelPlace)];

interface Rules {
  /** How long the maze shows before the mask comes. */
  readonly lookMs: number;
  /** Whether a first step ends the look. */
  readonly mayStartEarly: boolean;
  readonly mayPeek: boolean;
}

/** What is being played. */
export type Heading =
  | { readonly kind: 'classic' | 'easy' | 'duel' }
  | { readonly kind: 'daily'; readonly day: number; readonly counts: boolean }
  | { readonly kind: 'level'; readonly level: number };

export interface Game extends Rules {
  readonly heading: Heading;
  readonly maze: Maze;
  readonly duel?: Duel;
}

function patternRules(maze: Maze): Rules {
  return { lookMs: 3000, mayStartEarly: false, mayPeek: maze.length === PATTERN_COLUMNS };
}

function generatedRules({ moves }: MazeSize): Rules {
  return { lookMs: 1000 * Math.round(5 + moves / 20), mayStartEarly: true, mayPeek: true };
}

export function patternGame(kind: 'classic' | 'easy', random: Random): Game {
  const maze = mazeOfPatterns(kind === 'easy' ? 1 : CLASSIC_PATTERNS, random);
  return { heading: { kind }, maze, ...patternRules(maze) };
}

export function levelGame(level: number): Game {
  return { heading: { kind: 'level', level }, maze: levelMaze(level), ...generatedRules(sizeOf(level)) };
}

export function dailyGame(day: number, counts: boolean): Game {
  return { heading: { kind: 'daily', day, counts }, maze: dailyMaze(day), ...generatedRules(DAILY_SIZE) };
}

export function duelGame(duel: Duel): Game {
  const { maze, level } = duel;
  const rules = level ? generatedRules(sizeOf(level)) : patternRules(maze);
  return { heading: { kind: 'duel' }, duel, maze, ...rules };
}

export function placeOf(heading: Heading): Place {
  return heading.kind === 'level' ? levelPlace(heading.level) : heading.kind;
}

/** The mode whose best times a run enters, if any. */
export function modeOf({ kind }: Heading): GameMode | undefined {
  return MODES.find((mode) => mode === kind);
}
