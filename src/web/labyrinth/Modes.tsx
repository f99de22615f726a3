/** The three modes, as tiles. */
import { CalendarCheck, CalendarDays, Feather, Mountain } from 'lucide-preact';
import type { JSX } from 'preact';
import { firstAttempts, statisticsOf } from '../../programs/labyrinth/daily.ts';
import { keepFocus } from '../ui/Button.tsx';
import { useMachine, usePage } from '../ui/page-hooks.ts';
import { goTo, useGame } from './game.ts';
import { words } from './words.ts';

export function Modes(): JSX.Element {
  const page = usePage();
  const today = useMachine(({ device }) => device.clock.day);
  const attempts = useGame(({ records }) => records.attempts);
  const { streak } = statisticsOf(attempts, today);
  const { modes, teasers, daily } = words();
  const icons = {
    classic: Mountain,
    easy: Feather,
    daily: firstAttempts(attempts).get(today)?.finish ? CalendarCheck : CalendarDays,
  };
  return (
    <div class="modes">
      {(['daily', 'easy', 'classic'] as const).map((mode) => {
        const Icon = icons[mode];
        return (
          <button type="button" onMouseDown={keepFocus} onClick={() => goTo(page, mode)}>
            <Icon aria-hidden="true" />
            {modes[mode]} <span>{mode === 'daily' && streak > 0 ? daily.streak(streak) : teasers[mode]}</span>
          </button>
        );
      })}
    </div>
  );
}
