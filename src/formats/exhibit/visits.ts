/** How much a kiosk is used: sums by day and program, with nothing about any one visit. */
import * as v from 'valibot';
import { whole } from '../saved/schemas.ts';

/** Stands among the programs for the kiosk as a whole. One visit may go to several programs. */
export const WHOLE_KIOSK = 'all';

const use = v.object({ visits: whole(0), ms: whole(0) });
export type Usage = v.InferOutput<typeof use>;
export const NO_USE: Usage = { visits: 0, ms: 0 };

export const visits = v.record(
  v.pipe(v.string(), v.isoDate()),
  v.record(v.pipe(v.string(), v.regex(/^[a-z]+$/)), use),
);
export type Visits = v.InferOutput<typeof visits>;

export const sumOf = (a: Usage, b: Usage): Usage => ({ visits: a.visits + b.visits, ms: a.ms + b.ms });
export const minutesOf = ({ ms }: Usage): number => ms / 60_000;

export function withUse(all: Visits, day: string, program: string, more: Usage): Visits {
  return { ...all, [day]: { ...all[day], [program]: sumOf(all[day]?.[program] ?? NO_USE, more) } };
}

/** The schema lets nothing into a cell that would need quoting. */
export function visitsAsCsv(all: Visits): string {
  const rows = Object.entries(all).flatMap(([day, programs]) =>
    Object.entries(programs).map(([program, use]) =>
      [day, program, use.visits, minutesOf(use).toFixed(1)].join(),
    ),
  );
  return ['date,program,visits,minutes', ...rows.sort(), ''].join('\r\n');
}
