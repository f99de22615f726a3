/** How a result is put into words, for the LCD, a screen reader and the page. */
import { MOST_STARS } from './ladder.ts';
import type { GameOutcome } from './view.ts';
import type { Words } from './words/index.ts';

export function starsOnLcd(stars: number): string {
  return '*'.repeat(stars).padEnd(MOST_STARS, '-');
}

export function verdictOn(
  { game, solved, tenths, tenthsToBeat }: GameOutcome,
  { verdicts, time }: Words,
): string {
  if (!solved) return verdicts.gaveUp;
  const lead = tenthsToBeat - tenths;
  if (!game.duel) {
    return lead > 0 ? verdicts.newBest(time(tenths)) : verdicts.slower(time(tenths), time(tenthsToBeat));
  }
  if (lead === 0) return verdicts.tied;
  return lead > 0 ? verdicts.won(time(lead)) : verdicts.lost(time(-lead));
}
