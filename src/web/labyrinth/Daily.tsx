/** The Daily's result and statistics. */
import type { ComponentChildren, JSX } from 'preact';
import { MS_PER_DAY } from '../../machine/clock.ts';
import { firstAttempts, statisticsOf, totalBumps, type Finish } from '../../programs/labyrinth/daily.ts';
import { language } from '../language.ts';
import { Button } from '../ui/Button.tsx';
import { gradeOf, shareResultAction } from './daily-result.ts';
import { Figures } from './Figures.tsx';
import { useGame } from './game.ts';
import { dailyTitle, inSeconds } from './wording.ts';
import { words } from './words.ts';

const WEEK = [6, 5, 4, 3, 2, 1, 0];

interface SolvedProps {
  readonly day: number;
  readonly finish: Finish;
  /** More buttons. */
  readonly children?: ComponentChildren;
}

export function SolvedDaily({ day, finish, children }: SolvedProps): JSX.Element {
  const attempts = useGame(({ records }) => records.attempts);
  const share = shareResultAction(attempts, day);
  const { daily, figures } = words();
  const { tenths, bumps, peeks } = finish;
  return (
    <div class="result">
      <h3>
        {daily.solved(dailyTitle(day))}
        <span class="stretches" role="img" aria-label={daily.stretches(bumps.join(', '))}>
          {bumps.map((count) => (
            <i class={gradeOf(count)} />
          ))}
        </span>
      </h3>
      <Figures
        of={[
          [figures.time, inSeconds(tenths)],
          [figures.bumps, totalBumps(finish)],
          [figures.peeks, peeks],
          [daily.figures.streak, statisticsOf(attempts, day).streak],
        ]}
      />
      <div class="buttons">
        {share && <Button {...share} isPrimary />}
        {children}
      </div>
    </div>
  );
}

export function DailyStatistics({ today }: { today: number }): JSX.Element {
  const attempts = useGame(({ records }) => records.attempts);
  const { played, solved, streak, longestStreak, bestTenths } = statisticsOf(attempts, today);
  const firsts = firstAttempts(attempts);
  const { statistics, figures, days } = words().daily;
  // A day's number is its date on the wall clock, so it is read as if in UTC.
  const weekdays = new Intl.DateTimeFormat(language.value, { weekday: 'short', timeZone: 'UTC' });
  return (
    <div class="statistics">
      <h3>{statistics}</h3>
      <Figures
        of={[
          [figures.streak, streak],
          [figures.longest, longestStreak],
          [figures.solved, `${solved}/${played}`],
          [figures.best, bestTenths === undefined ? '–' : inSeconds(bestTenths)],
        ]}
      />
      <ol class="week">
        {WEEK.map((daysAgo) => {
          const attempt = firsts.get(today - daysAgo);
          const state = attempt?.finish ? 'solved' : attempt ? 'lost' : 'unplayed';
          return (
            <li class={state}>
              {weekdays.format((today - daysAgo) * MS_PER_DAY)}
              <span class="unseen">{days[state]}</span>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
