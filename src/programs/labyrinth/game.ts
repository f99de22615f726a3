/** The places in Labyrinth, and the game that each one sets: a maze, its legs and its rules. */
import type { Random } from '../../machine/random.ts';
import { dailyNumber } from './daily.ts';
import type { Duel } from './duel.ts';
import { generateMaze } from './generate.ts';
import { isForgiving, levelLegs, levelMaze, sizeOf } from './ladder.ts';
import { cutIntoLegs, straightsIn, type Leg } from './legs.ts';
import type { Maze } from './maze.ts';
import { MODES, RULES, wholeLevelRules, type Mode, type Rules } from './modes.ts';
import { CLASSIC_PATTERNS, mazeOfPatterns, PATTERN_COLUMNS } from './patterns.ts';

export type Place = 'start' | 'duel' | 'classic' | 'easy' | 'daily' | `level-${number}` | `daily-${number}`;

export const levelPlace = (level: number): Place => `level-${level}`;
export const dailyPlace = (day: number, dueDay: number): Place =>
  day === dueDay ? 'daily' : `daily-${dailyNumber(day)}`;

export interface Game {
  readonly mode: Mode;
  readonly rules: Rules;
  readonly maze: Maze;
  /** A maze that is walked whole is one leg. */
  readonly legs: readonly Leg[];
  readonly level?: number;
  readonly day?: number;
  readonly duel?: Duel;
}

const DAILY_SIZE = { columns: 69, moves: 136 };
/** Those of each leg. They are the same every day, so that days can be compared. */
const DAILY_STRAIGHTS = [5, 7, 9, 12, 14];
/** Far more than there are days, so that no two days try the same seed. */
const SEED_STRIDE = 100_003;

export function patternGame(name: 'classic' | 'easy', random: Random): Game {
  const maze = mazeOfPatterns(name === 'easy' ? 1 : CLASSIC_PATTERNS, random);
  return { mode: MODES[name], rules: RULES[name], maze, legs: cutIntoLegs(maze) };
}

export function levelGame(level: number): Game {
  const rules = isForgiving(level) ? RULES.forgivingLegs : RULES.legs;
  return { mode: MODES.level, rules, maze: levelMaze(level), legs: levelLegs(level), level };
}

export function dailyGame(day: number, mode: Mode): Game {
  const wanted = DAILY_STRAIGHTS.reduce((sum, count) => sum + count);
  // About one maze in ten has as many straights as the legs need.
  for (let seed = day; ; seed += SEED_STRIDE) {
    const maze = generateMaze(DAILY_SIZE, seed);
    if (straightsIn(maze) === wanted)
      return { mode, rules: RULES.legs, maze, legs: cutIntoLegs(maze, DAILY_STRAIGHTS), day };
  }
}

export function duelGame(duel: Duel): Game {
  const { maze, level, inLegs } = duel;
  const mode = MODES.duel;
  if (level && inLegs) return { ...levelGame(level), mode, duel, level: undefined };
  const patternRules = maze.length === PATTERN_COLUMNS ? RULES.easy : RULES.classic;
  return {
    mode,
    duel,
    maze,
    legs: cutIntoLegs(maze),
    rules: level ? wholeLevelRules(sizeOf(level).moves) : patternRules,
  };
}

export function placeOf({ mode, level = 0, day }: Game, today: number): Place {
  return day === undefined ? (mode.name ?? levelPlace(level)) : dailyPlace(day, today);
}
