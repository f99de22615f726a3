/** Titles and times as the page writes them. */
import type { Heading } from '../../programs/labyrinth/game.ts';
import { dailyNumber } from '../../programs/labyrinth/daily.ts';
import { timeIn } from '../../programs/labyrinth/words.ts';
import { gameWords, words } from './words.ts';

export const inSeconds = (tenths: number): string => words().seconds(timeIn(gameWords(), tenths));
export const dailyTitle = (day: number): string => words().titles.daily(dailyNumber(day));

export function titleOf(heading: Heading): string {
  const { titles } = words();
  if (heading.kind === 'level') return titles.level(heading.level);
  return heading.kind === 'daily' ? dailyTitle(heading.day) : titles[heading.kind];
}
