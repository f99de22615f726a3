import type { JSX } from 'preact';
import { dayAt } from '../../machine/clock.ts';
import { TABLE_LENGTH, TABLES, type Score, type TableName } from '../../programs/labyrinth/best-times.ts';
import { dailyNumber } from '../../programs/labyrinth/daily.ts';
import { useArcade, useGame } from './game.ts';
import { inSeconds } from './wording.ts';
import { words } from './words.ts';

interface Props {
  readonly table: TableName;
  /** Where the Daily has a table for each day: which one, if not today's. */
  readonly day?: number;
  readonly title?: string;
  readonly marked?: Score;
}

function useTable(table: TableName, day?: number): Score[] {
  useGame(({ scores }) => scores);
  return useGame(({ records }) => records).table(table, day);
}

export function BestTimes({ table, day, title = words().bestTimes, marked }: Props): JSX.Element {
  const scores = useTable(table, day);
  const isByDay = !useArcade() && table.startsWith('daily');
  return (
    <div class="best-times">
      <h3>{title}</h3>
      <ol>
        {Array.from({ length: TABLE_LENGTH }, (_, index) => {
          const score = scores[index];
          return (
            <li class={score ? undefined : 'vacant'} aria-current={(score && score === marked) || undefined}>
              <span class="rank">{index + 1}</span>
              <span class="initials">
                {score && isByDay ? `#${dailyNumber(dayAt(score.wallMs))}` : score?.initials}
              </span>
              {score && inSeconds(score.tenths)}
            </li>
          );
        })}
      </ol>
    </div>
  );
}

export function AllBestTimes(): JSX.Element {
  const hasWholeDailies = useTable('daily').length > 0;
  return (
    <div class="columns">
      {TABLES.filter((table) => table !== 'daily' || hasWholeDailies).map((table) => (
        <BestTimes table={table} title={words().tables[table]} />
      ))}
    </div>
  );
}
