/** The Daily's card, before and after the attempt. */
import { CalendarDays, Play, RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { DAILY_LEGS } from '../../programs/labyrinth/daily.ts';
import { Button } from '../ui/Button.tsx';
import { usePage } from '../ui/page-hooks.ts';
import { shareResultAction } from './daily-result.ts';
import { calendarDialog } from './dialogs.ts';
import { goTo, press, useAttempts, useGame, useToday } from './game.ts';
import { LegSquares } from './LegSquares.tsx';
import { dailyTitle, describeAttempt } from './wording.ts';
import { words } from './words.ts';

export function DailyCard({ day }: { day: number }): JSX.Element {
  const page = usePage();
  const [attempts, today] = [useAttempts(), useToday()];
  const attempt = attempts.get(day);
  const labyrinth = useGame((labyrinth) => labyrinth);
  const share = shareResultAction(labyrinth.records, day);
  const { about, start, practise, daily } = words();
  const [isToday, isOver] = [day === today, attempt && !attempt.rest];
  const counts = attempt ? !isOver : isToday;
  const offersToday = isOver && !attempts.has(today);
  return (
    <>
      <h2>
        {dailyTitle(day)} {attempt?.legs && <LegSquares legs={attempt.legs} of={DAILY_LEGS} />}
      </h2>
      <p>{attempt ? describeAttempt(attempt) : isToday ? about.daily : daily.practice}</p>
      <div class="buttons">
        {offersToday && (
          <Button icon={Play} label={dailyTitle(today)} isPrimary run={() => goTo(page, 'daily')} />
        )}
        {share && (
          <Button {...share} isPrimary={!offersToday} showsLabel={offersToday ? 'never' : 'always'} />
        )}
        <Button
          icon={isOver ? RotateCcw : Play}
          label={counts ? (attempt ? daily.goOn : start) : practise}
          isPrimary={!share && !offersToday}
          showsLabel={offersToday ? 'never' : 'always'}
          run={() => press(page, 'F4')}
        />
        <Button
          icon={CalendarDays}
          label={daily.calendar}
          showsLabel={share ? 'never' : 'always'}
          run={() => (page.dialog.value = calendarDialog(labyrinth))}
        />
      </div>
    </>
  );
}
