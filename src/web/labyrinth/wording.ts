/** Titles, times and results as the page writes them. */
import type { Game } from '../../programs/labyrinth/game.ts';
import { DAILY_LEGS, dailyNumber, legsWon, type Attempt } from '../../programs/labyrinth/daily.ts';
import { MODES } from '../../programs/labyrinth/modes.ts';
import { timeIn } from '../../programs/labyrinth/words.ts';
import { gameWords, words } from './words.ts';

export const inSeconds = (tenths: number): string => words().seconds(timeIn(gameWords(), tenths));
export const dailyTitle = (day: number): string => words().titles.daily(dailyNumber(day));

export function titleOf({ mode, level = 0, day = 0 }: Game): string {
  const { titles } = words();
  const daily = mode === MODES.practice ? titles.practice(dailyNumber(day)) : dailyTitle(day);
  return mode.name ? { ...titles, daily }[mode.name] : titles.level(level);
}

/** How a day went, in a few words. */
export function describeAttempt({ legs, rest, finish, tenths = 0 }: Attempt): string {
  const { daily } = words();
  if (!legs) return finish ? daily.solvedWhole(inSeconds(finish.tenths)) : daily.unsolved;
  return rest
    ? daily.underWay(legs.length + 1, DAILY_LEGS)
    : daily.result(legsWon(legs), DAILY_LEGS, inSeconds(tenths));
}
