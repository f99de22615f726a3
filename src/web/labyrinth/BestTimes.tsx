import type { JSX } from 'preact';
import { TABLE_LENGTH, tableFor, type Score } from '../../programs/labyrinth/best-times.ts';
import { MODES, type GameMode } from '../../programs/labyrinth/modes.ts';
import { useMachine } from '../ui/page-hooks.ts';
import { useGame } from './game.ts';
import { dailyTitle, inSeconds } from './wording.ts';
import { words } from './words.ts';

interface Props {
  readonly mode: GameMode;
  /** The day of a Daily's table, if not today. */
  readonly day?: number;
  readonly title?: string;
  readonly marked?: Score;
}

export function BestTimes({ mode, day, title = words().bestTimes, marked }: Props): JSX.Element {
  const today = useMachine(({ device }) => device.clock.day);
  const table = tableFor(
    useGame(({ scores }) => scores),
    mode,
    day ?? today,
  );
  return (
    <div class="best-times">
      <h3>{title}</h3>
      <ol>
        {Array.from({ length: TABLE_LENGTH }, (_, index) => {
          const score = table[index];
          return (
            <li class={score ? undefined : 'vacant'} aria-current={(score && score === marked) || undefined}>
              <span class="rank">{index + 1}</span>
              <span class="initials">{score?.initials}</span>
              {score && inSeconds(score.tenths)}
            </li>
          );
        })}
      </ol>
    </div>
  );
}

export function AllBestTimes(): JSX.Element {
  const today = useMachine(({ device }) => device.clock.day);
  return (
    <div class="columns">
      {MODES.map((mode) => (
        <BestTimes mode={mode} title={mode === 'daily' ? dailyTitle(today) : words().modes[mode]} />
      ))}
    </div>
  );
}
