/** The ten best times of each mode. */
import { dayAt } from '../../machine/clock.ts';

/** `daily` has the times from before the Daily had legs. */
export const TABLES = ['classic', 'easy', 'dailyLegs', 'daily'] as const;
export type TableName = (typeof TABLES)[number];

export interface Score {
  readonly mode: TableName;
  readonly tenths: number;
  /** Up to three letters, or none. */
  readonly initials: string;
  /** When its round began, on the local wall clock. */
  readonly wallMs: number;
}

export const TABLE_LENGTH = 10;

const dayOf = ({ wallMs }: Score): number => dayAt(wallMs);

/** A table, best first. With a day, it has only that day's times. */
export function tableFor(scores: readonly Score[], mode: TableName, day?: number): Score[] {
  return scores
    .filter((score) => score.mode === mode && (day === undefined || dayOf(score) === day))
    .sort((a, b) => a.tenths - b.tenths || a.wallMs - b.wallMs)
    .slice(0, TABLE_LENGTH);
}

/** The scores with one more, less those that it pushes off its table. The tables of other days last a week. */
export function withScore(scores: readonly Score[], added: Score, day?: number): Score[] {
  const isUntouched = (score: Score): boolean =>
    score.mode !== added.mode || (day !== undefined && dayOf(score) !== day && dayOf(score) > day - 7);
  return [...scores.filter(isUntouched), ...tableFor([...scores, added], added.mode, day)];
}

export function isSameRun(a: Score, b: Score): boolean {
  return a.mode === b.mode && a.wallMs === b.wallMs && a.tenths === b.tenths;
}
