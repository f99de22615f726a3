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
  /** How often it was taken up again. The window that did so last has it. */
  readonly resumes?: number;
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
  const lead = (field: 'resumes' | 'tenths'): number => (a[field] ?? 0) - (b[field] ?? 0);
  return (stageOf(a) - stageOf(b) || lead('resumes') || lead('tenths')) > 0;
}

/** Of two devices' attempts on one day, one that was played to its end counts, and then the earlier. */
function outranks(a: Attempt, b: Attempt): boolean {
  if (a.wallMs === b.wallMs) return isFurther(a, b);
  return !a.rest === !b.rest ? a.wallMs < b.wallMs : !a.rest;
}

/** An attempt stays open through the next day. After that, the legs that are left are lost. */
function asOf(today: number, attempt: Attempt): Attempt {
  if (!attempt.rest || attempt.day >= today - 1) return attempt;
  const legs = Array.from({ length: DAILY_LEGS }, (_, index) => attempt.legs?.[index] ?? LOSING_BUMP);
  return { ...attempt, legs, rest: undefined };
}

export type CountedAttempts = ReadonlyMap<number, Attempt>;

/** The attempt that counts on each day that has one. */
export function countedAttempts(attempts: Iterable<Attempt>, today: number): CountedAttempts {
  const counted = new Map<number, Attempt>();
  for (const attempt of attempts) {
    const rival = counted.get(attempt.day);
    if (!rival || outranks(attempt, rival)) counted.set(attempt.day, attempt);
  }
  return new Map([...counted].map(([day, attempt]) => [day, asOf(today, attempt)]));
}

/** The Daily to offer: yesterday's if it was left unfinished and today's is not begun, or else today's. */
export function dueDay(attempts: CountedAttempts, today: number): number {
  return attempts.get(today - 1)?.rest && !attempts.has(today) ? today - 1 : today;
}

export function statisticsOf(attempts: CountedAttempts, date: number): Statistics {
  const today = dueDay(attempts, date);
  const inOrder = [...attempts.values()].sort((a, b) => a.day - b.day);
  const streaks = new Map<number, number>();
  for (const { day, legs, finish, rest } of inOrder) {
    if (finish || legsWon(legs) > 0) streaks.set(day, (streaks.get(day - 1) ?? 0) + 1);
    else if (!rest) streaks.set(day, 0);
  }
  const results = inOrder.filter(({ legs, rest }) => legs && !rest).map(({ legs }) => legsWon(legs));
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
