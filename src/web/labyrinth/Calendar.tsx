/** A month of Dailies. A day shows its result, and leads to its card. */
import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { dayAt, MS_PER_DAY } from '../../machine/clock.ts';
import { DAILY_LEGS, dueDay, FIRST_DAY, type CountedAttempts } from '../../programs/labyrinth/daily.ts';
import { dailyPlace } from '../../programs/labyrinth/game.ts';
import { language } from '../language.ts';
import { Button } from '../ui/Button.tsx';
import { usePage } from '../ui/page-hooks.ts';
import './calendar.css';
import { DailyStatistics } from './DailyStatistics.tsx';
import { goTo, useAttempts, useToday } from './game.ts';
import { LegSquares } from './LegSquares.tsx';
import { dailyTitle, describeAttempt } from './wording.ts';
import { words } from './words.ts';

/** 1970-01-05, in days since 1970. */
const A_MONDAY = 4;

/** A day's number is its date on the wall clock, so it is read as if in UTC. */
const dateOf = (day: number): Date => new Date(day * MS_PER_DAY);
const format = (day: number, parts: Intl.DateTimeFormatOptions): string =>
  dateOf(day).toLocaleDateString(language.value, { ...parts, timeZone: 'UTC' });

function Day({ day, attempts }: { day: number; attempts: CountedAttempts }): JSX.Element {
  const [page, today] = [usePage(), useToday()];
  const attempt = attempts.get(day);
  const isPlayable = day === today || (day >= FIRST_DAY && day < today);
  const about = [
    format(day, { day: 'numeric', month: 'long' }),
    isPlayable && dailyTitle(day),
    attempt && describeAttempt(attempt),
  ];
  return (
    <button
      type="button"
      aria-label={about.filter(Boolean).join(', ')}
      aria-current={day === today ? 'date' : undefined}
      disabled={!isPlayable}
      style={{ gridColumn: ((day - A_MONDAY) % 7) + 1 }}
      onClick={() => goTo(page, dailyPlace(day, dueDay(attempts, today)))}
    >
      {dateOf(day).getUTCDate()}
      {attempt?.legs ? (
        <LegSquares legs={attempt.legs} of={DAILY_LEGS} />
      ) : (
        <span>{attempt && (attempt.finish ? '✓' : '×')}</span>
      )}
    </button>
  );
}

export function Calendar(): JSX.Element {
  const today = useToday();
  const attempts = useAttempts();
  const [monthsBack, setMonthsBack] = useState(0);
  const startOf = (back: number): number =>
    dayAt(Date.UTC(dateOf(today).getUTCFullYear(), dateOf(today).getUTCMonth() - back));
  const [first, end] = [startOf(monthsBack), startOf(monthsBack - 1)];
  const { daily } = words();
  const turn = (by: number): void => setMonthsBack(monthsBack + by);
  return (
    <>
      <DailyStatistics />
      <div class="month-head">
        <Button
          icon={ChevronLeft}
          label={daily.earlierMonth}
          showsLabel="never"
          disabled={first <= FIRST_DAY}
          run={() => turn(1)}
        />
        <p aria-live="polite">{format(first, { month: 'long', year: 'numeric' })}</p>
        <Button
          icon={ChevronRight}
          label={daily.laterMonth}
          showsLabel="never"
          disabled={monthsBack === 0}
          run={() => turn(-1)}
        />
      </div>
      <div class="month">
        {Array.from({ length: 7 }, (_, weekday) => (
          <small aria-hidden="true">{format(A_MONDAY + weekday, { weekday: 'short' })}</small>
        ))}
        {Array.from({ length: end - first }, (_, index) => (
          <Day key={first + index} day={first + index} attempts={attempts} />
        ))}
      </div>
      <p>{daily.pickDay}</p>
    </>
  );
}
