/** How a result is put into words, for the LCD, a screen reader and the page. */
import { legsWon } from './daily.ts';
import { MOST_STARS } from './ladder.ts';
import type { GameOutcome } from './view.ts';
import { timeIn, type LabyrinthWords } from './words.ts';

export function starsOnLcd(stars: number): string {
  return '*'.repeat(stars).padEnd(MOST_STARS, '-');
}

export function verdictOn(
  { game, isWon, wasGivenUp, legs, tenths, tenthsToBeat }: GameOutcome,
  words: LabyrinthWords,
): string {
  const { verdicts } = words;
  if (wasGivenUp) return verdicts.gaveUp;
  const isCompared = game.mode.table ?? game.level ?? game.duel;
  if (!isWon || !isCompared) return verdicts.legs(legsWon(legs), legs.length, timeIn(words, tenths));
  const lead = tenthsToBeat - tenths;
  if (!game.duel) {
    return lead > 0
      ? verdicts.newBest(timeIn(words, tenths))
      : verdicts.slower(timeIn(words, tenths), timeIn(words, tenthsToBeat));
  }
  if (lead === 0) return verdicts.tied;
  return lead > 0 ? verdicts.won(timeIn(words, lead)) : verdicts.lost(timeIn(words, -lead));
}
