/** The Daily's result and statistics. */
import { RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { MS_PER_DAY } from '../../machine/clock.ts';
import { firstAttempts, statisticsOf, totalBumps, type Finish } from '../../programs/labyrinth/daily.ts';
import { language } from '../language.ts';
import { Button } from '../ui/Button.tsx';
import { usePage } from '../ui/page-hooks.ts';
import { gradeOf, shareResultAction } from './daily-result.ts';
import { Figures } from './Figures.tsx';
import { press, useGame } from './game.ts';
import { dailyTitle, inSeconds } from './wording.ts';
import { words } from './words.ts';

const WEEK = [6, 5, 4, 3, 2, 1, 0];

export function SolvedDaily({ day, finish }: { day: number; finish: Finish }): JSX.Element {
  const page = usePage();
  const attempts = useGame(({ records }) => records.attempts);
  const share = shareResultAction(attempts, day);
  const { daily, figures } = words();
  const { tenths, bumps, peeks } = finish;
  return (
    <>
      <h2>
        {daily.solved(dailyTitle(day))}
        <span class="stretches" role="img" aria-label={daily.stretches(bumps.join(', '))}>
          {bumps.map((count) => (
            <i class={gradeOf(count)} />
          ))}
        </span>
      </h2>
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
        <Button icon={RotateCcw} label={words().practise} run={() => press(page, 'F4')} />
      </div>
    </>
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
