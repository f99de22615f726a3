/** The ten best times of each mode. */
import { dayAt } from '../../machine/clock.ts';
import type { GameMode } from './modes.ts';

export interface Score {
  readonly mode: GameMode;
  readonly tenths: number;
  /** Up to three letters, or none. */
  readonly initials: string;
  /** When its round began, on the local wall clock. */
  readonly wallMs: number;
}

export const TABLE_LENGTH = 10;

const dayOf = ({ wallMs }: Score): number => dayAt(wallMs);

/** A mode's table, best first. Daily times count only on their own day. */
export function tableFor(scores: readonly Score[], mode: GameMode, day: number): Score[] {
  return scores
    .filter((score) => score.mode === mode && (mode !== 'daily' || dayOf(score) === day))
    .sort((a, b) => a.tenths - b.tenths || a.wallMs - b.wallMs)
    .slice(0, TABLE_LENGTH);
}

/** The scores with one more, less those that it pushes off its table or that are over a week stale. */
export function withScore(scores: readonly Score[], added: Score): Score[] {
  const today = dayOf(added);
  const isUntouched = (score: Score): boolean =>
    score.mode !== added.mode ||
    (score.mode === 'daily' && dayOf(score) !== today && dayOf(score) > today - 7);
  return [...scores.filter(isUntouched), ...tableFor([...scores, added], added.mode, today)];
}

export function isSameRun(a: Score, b: Score): boolean {
  return a.mode === b.mode && a.wallMs === b.wallMs && a.tenths === b.tenths;
}
