/** Checks a program for any task: the turtle's, or a BASIC lesson. */
import type { Slices } from '../../machine/slices.ts';
import { checking, type Verdict } from '../turtle/course/check.ts';
import { starsEarned, type Exercise } from '../turtle/course/exercise.ts';
import { judging } from './judge.ts';

export function* marking(exercise: Exercise, source: string): Slices<Verdict> {
  if (!exercise.lesson) return yield* checking(exercise, source);
  const { size, flaw } = yield* judging(exercise.lesson, source);
  return { trials: [], size, flaw, stars: flaw ? 0 : starsEarned(exercise, size) };
}
