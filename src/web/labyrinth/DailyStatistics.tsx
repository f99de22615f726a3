/** The streak, and the spread of results. */
import type { JSX } from 'preact';
import { DAILY_LEGS, statisticsOf } from '../../programs/labyrinth/daily.ts';
import { Figures } from './Figures.tsx';
import { useAttempts, useToday } from './game.ts';
import { words } from './words.ts';

export function DailyStatistics(): JSX.Element {
  const { played, streak, longestStreak, spread } = statisticsOf(useAttempts(), useToday());
  const { figures, spread: spreadTitle } = words().daily;
  return (
    <div class="statistics">
      <Figures
        of={[
          [figures.streak, streak],
          [figures.longest, longestStreak],
          [figures.played, played],
        ]}
      />
      <dl class="spread" aria-label={spreadTitle}>
        {spread.map((days, won) => (
          <div style={{ '--share': days / Math.max(1, ...spread) }}>
            <dt>
              {won}/{DAILY_LEGS}
            </dt>
            <dd>{days}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
