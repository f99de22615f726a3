/** Titles and times as the page writes them. */
import type { Heading } from '../../programs/labyrinth/game.ts';
import { dailyNumber } from '../../programs/labyrinth/daily.ts';
import { gameWords, words } from './words/index.ts';

export const inSeconds = (tenths: number): string => words().seconds(gameWords().time(tenths));
export const dailyTitle = (day: number): string => words().titles.daily(dailyNumber(day));

export function titleOf(heading: Heading): string {
  const { titles } = words();
  if (heading.kind === 'level') return titles.level(heading.level);
  return heading.kind === 'daily' ? dailyTitle(heading.day) : titles[heading.kind];
}
