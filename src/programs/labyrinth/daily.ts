/** The Daily's attempts, of which the first on each date of the player's own calendar counts. */
import type { Progress } from './walker.ts';

export const DAILY_LEGS = 5;
/** The third bump loses a leg. */
export const LOSING_BUMP = 3;
/** 2027-01-01, in days since 1970. */
export const FIRST_DAY = 20_819;
export const ATTEMPTS_FOLDER = 'dailyAttempts';

export interface Attempt {
  readonly day: number;
  /** When it began, on the local wall clock. */
  readonly wallMs: number;
  /** The bumps of each leg that is over. An attempt from before there were legs has none. */
  readonly legs?: readonly number[];
  readonly tenths?: number;
  /** Where an attempt stands that is not over. */
  readonly rest?: Omit<Progress, 'legs'> & { readonly isMasked: boolean };
  /** The result of an attempt from before there were legs, if it reached the goal. */
  readonly finish?: { readonly tenths: number; readonly peeks: number; readonly bumps: readonly number[] };
}

export interface Statistics {
  readonly played: number;
  /** Days in a row with a leg won. It stands until a day is lost or has passed unplayed. */
  readonly streak: number;
  readonly longestStreak: number;
  /** For each number of legs won, from none to all, on how many days. */
  readonly spread: readonly number[];
}

export const dailyNumber = (day: number): number => day - FIRST_DAY + 1;
export const legsWon = (legs: readonly number[] = []): number =>
  legs.filter((bumps) => bumps < LOSING_BUMP).length;

/** Of two notes on one attempt, whether the first is from a later moment. */
export function isFurther(a: Attempt, b: Attempt): boolean {
  const stageOf = ({ legs = [], finish }: Attempt): number => (finish ? DAILY_LEGS : legs.length);
  return (stageOf(a) - stageOf(b) || (a.tenths ?? 0) - (b.tenths ?? 0)) > 0;
}

/** The attempt that counts on each day that has one. */
export function firstAttempts(attempts: Iterable<Attempt>): Map<number, Attempt> {
  const firsts = new Map<number, Attempt>();
  for (const attempt of attempts) {
    const first = firsts.get(attempt.day);
    if (
      !first ||
      attempt.wallMs < first.wallMs ||
      (attempt.wallMs === first.wallMs && isFurther(attempt, first))
    )
      firsts.set(attempt.day, attempt);
  }
  return firsts;
}

export function statisticsOf(attempts: Iterable<Attempt>, today: number): Statistics {
  const inOrder = [...firstAttempts(attempts).values()].sort((a, b) => a.day - b.day);
  const streaks = new Map<number, number>();
  for (const { day, legs, finish, rest } of inOrder) {
    if (finish || legsWon(legs) > 0) streaks.set(day, (streaks.get(day - 1) ?? 0) + 1);
    else if (!rest) streaks.set(day, 0);
  }
  const results = inOrder
    .filter(({ legs, rest, day }) => legs && (!rest || day < today))
    .map(({ legs }) => legsWon(legs));
  return {
    played: inOrder.length,
    // Someone who has flown west may have played tomorrow already.
    streak: streaks.get(today + 1) ?? streaks.get(today) ?? streaks.get(today - 1) ?? 0,
    longestStreak: Math.max(0, ...streaks.values()),
    spread: Array.from(
      { length: DAILY_LEGS + 1 },
      (_, won) => results.filter((result) => result === won).length,
    ),
  };
}
