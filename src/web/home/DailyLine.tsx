/** Today's number, whether it is played, and the streak. */
import { CalendarCheck, CalendarDays } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Folder } from '../../machine/folder.ts';
import {
  DAILY_LEGS,
  dailyNumber,
  countedAttempts,
  dueDay,
  legsWon,
  statisticsOf,
  type Attempt,
} from '../../programs/labyrinth/daily.ts';
import { Button } from '../ui/Button.tsx';
import { useMachine, usePage } from '../ui/page-hooks.ts';
import { goTo } from '../ui/Programs.tsx';
import { words } from './words.ts';

function stateOf(attempt: Attempt | undefined): string {
  const { daily } = words();
  if (!attempt) return daily.unplayed;
  if (attempt.rest) return daily.underWay;
  return attempt.legs ? `${legsWon(attempt.legs)}/${DAILY_LEGS}` : daily.played;
}

export function DailyLine({ folder }: { folder: Folder<Attempt> }): JSX.Element {
  const page = usePage();
  const today = useMachine(({ device }) => device.clock.day);
  const attempts = countedAttempts(useMachine(() => folder.documents, [folder]).values(), today);
  const day = dueDay(attempts, today);
  const attempt = attempts.get(day);
  const { streak } = statisticsOf(attempts, today);
  const { daily } = words();
  return (
    <Button
      icon={attempt && !attempt.rest ? CalendarCheck : CalendarDays}
      label={[
        daily.title(dailyNumber(day)),
        stateOf(attempt),
        ...(attempts.size > 0 ? [daily.streak(streak)] : []),
      ].join(' · ')}
      run={() => goTo(page, { program: 'labyrinth', place: 'daily' })}
    />
  );
}
