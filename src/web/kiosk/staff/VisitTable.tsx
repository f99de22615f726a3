/** Visits and minutes, by day and program. */
import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import {
  minutesOf,
  NO_USE,
  sumOf,
  visitsAsCsv,
  WHOLE_KIOSK,
  type Usage,
} from '../../../formats/exhibit/visits.ts';
import { HOME } from '../../../machine/machine.ts';
import { download } from '../../files/download.ts';
import { language } from '../../language.ts';
import { Button } from '../../ui/Button.tsx';
import { usePage } from '../../ui/page-hooks.ts';
import { useTablet } from './use-tablet.ts';
import { words } from './words.ts';

const DAYS_SHOWN = 31;

function Cell({ use }: { use: Usage | undefined }): JSX.Element {
  if (!use?.visits && !use?.ms) return <td>–</td>;
  const minutes = minutesOf(use).toLocaleString(language.value, { maximumFractionDigits: 0 });
  return (
    <td>
      {use.visits.toLocaleString(language.value)} <small>{minutes} min</small>
    </td>
  );
}

export function VisitTable(): JSX.Element {
  const [{ entries }, all] = [usePage(), useTablet().visits.value];
  const { visits } = words();
  const days = Object.keys(all).sort().reverse();
  const columns = [
    { program: WHOLE_KIOSK, title: visits.all },
    ...entries.map(({ program, ...entry }) => ({
      program,
      title: program === HOME ? visits.cards : entry.title(language.value),
    })),
  ];
  const dates = new Intl.DateTimeFormat(language.value, {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    timeZone: 'UTC',
  });
  if (days.length === 0) return <p>{visits.none}</p>;
  return (
    <>
      <p>{visits.about(DAYS_SHOWN)}</p>
      <div class="buttons">
        <Button icon={Download} label={visits.save} run={() => download('visits.csv', visitsAsCsv(all))} />
      </div>
      <table class="visits">
        <thead>
          <tr>
            <th scope="col">{visits.day}</th>
            {columns.map(({ title }) => (
              <th scope="col">{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          <tr class="total">
            <th scope="row">{visits.total}</th>
            {columns.map(({ program }) => (
              <Cell use={days.map((day) => all[day]?.[program] ?? NO_USE).reduce(sumOf)} />
            ))}
          </tr>
          {days.slice(0, DAYS_SHOWN).map((day) => (
            <tr>
              <th scope="row">{dates.format(new Date(day))}</th>
              {columns.map(({ program }) => (
                <Cell use={all[day]?.[program]} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
