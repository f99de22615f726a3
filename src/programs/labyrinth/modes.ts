/** The modes, one row each, and the rules that their mazes are walked under. */
import type { TableName } from './best-times.ts';
import { LOSING_BUMP } from './daily.ts';

export interface Mode {
  /** Its title and place. A level has those by its number. */
  readonly name?: 'classic' | 'easy' | 'daily' | 'duel';
  /** The best times that a won game enters. */
  readonly table?: TableName;
  /** What the page shows beside its result. */
  readonly standings?: 'bestTimes' | 'ladder' | 'dailies';
  /** Whether its attempt is noted step by step, and can be taken up again. */
  readonly counts?: boolean;
  /** Whether a won game can be raced by a friend. A Daily cannot, since that would show its maze. */
  readonly makesDuels?: boolean;
  /** As on the original: again means a new maze, ENTER only turns the page, and N goes home. */
  readonly endsAsOriginal?: boolean;
}

export const MODES = {
  classic: {
    name: 'classic',
    table: 'classic',
    standings: 'bestTimes',
    makesDuels: true,
    endsAsOriginal: true,
  },
  easy: { name: 'easy', table: 'easy', standings: 'bestTimes', makesDuels: true, endsAsOriginal: true },
  level: { standings: 'ladder', makesDuels: true },
  daily: { name: 'daily', table: 'dailyLegs', standings: 'dailies', counts: true },
  practice: { name: 'daily', standings: 'dailies' },
  /** Where strangers take turns, every run of the Daily may enter that day's table. */
  arcade: { name: 'daily', table: 'dailyLegs', standings: 'bestTimes' },
  duel: { name: 'duel', makesDuels: true },
} as const satisfies Record<string, Mode>;

/** The places that F1 to F3 lead to. */
export const KEY_PLACES = ['classic', 'easy', 'daily'] as const;

export interface Rules {
  /** One look at the whole maze, before the clock starts. Without it, each leg shows until its first step. */
  readonly look?: { readonly ms: number; readonly endsAtStep: boolean };
  readonly peekCosts?: 'time' | 'bump';
  /** The bump that loses a leg, counted from 1. */
  readonly losingBump: number;
  /** Whether a held key repeats up to a wall, and a screen reader is told the walls around. */
  readonly tellsWalls: boolean;
}

const WHOLE = { losingBump: Infinity, tellsWalls: true };
export const RULES = {
  classic: { ...WHOLE, look: { ms: 3000, endsAtStep: false } },
  easy: { ...WHOLE, look: { ms: 3000, endsAtStep: false }, peekCosts: 'time' },
  legs: { losingBump: LOSING_BUMP, tellsWalls: false, peekCosts: 'bump' },
  forgivingLegs: { losingBump: Infinity, tellsWalls: false, peekCosts: 'bump' },
} as const satisfies Record<string, Rules>;

/** For a duel whose link was made before levels had legs. */
export function wholeLevelRules(moves: number): Rules {
  return { ...RULES.easy, look: { ms: 1000 * Math.round(5 + moves / 20), endsAtStep: true } };
}
