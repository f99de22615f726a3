/** One square for each leg. Each grade has its own shape as well as its colour. */
import type { JSX } from 'preact';
import { gradeOf } from './daily-result.ts';
import { words } from './words.ts';

/** @param legs The bumps of each leg that is over. */
export function LegSquares({ legs, of }: { legs: readonly number[]; of: number }): JSX.Element {
  const grades = Array.from({ length: of }, (_, leg) => gradeOf(legs[leg]));
  return (
    <span class="leg-squares" role="img" aria-label={grades.map((grade) => words().grades[grade]).join(', ')}>
      {grades.map((grade) => (
        <i class={grade} />
      ))}
    </span>
  );
}
