/** Makes a task of a drawing. */
import { blankDrawing, type Drawing } from '../drawing.ts';
import { sinceReset } from '../recording.ts';
import { commentAtopOf } from '../script.ts';
import { check } from './check.ts';
import type { Exercise } from './exercise.ts';
import { placed } from './write-sheet.ts';

const LONGEST_TITLE = 30;

/**
 * The comment at the top of the program is its text, and a short first line of that its title. The program sets
 * the bar for three stars, and is no part of the task.
 */
export function exerciseFrom(drawing: Drawing, source: string, plainTitle: string): Exercise {
  const comment = commentAtopOf(source);
  const [first = '', ...rest] = comment.split('\n');
  const hasTitle = rest.length > 0 && first.length <= LONGEST_TITLE;
  const exercise = placed({
    title: { any: hasTitle ? first : plainTitle },
    text: { any: hasTitle ? rest.join('\n').trim() : comment },
    hint: { any: '' },
    par: undefined,
    challenges: [{ ground: blankDrawing(drawing, drawing.start), target: drawing.rows }],
  });
  const verdict = [sinceReset(source), source]
    .map((one) => check(exercise, one))
    .find(({ stars }) => stars > 0);
  return verdict ? placed({ ...exercise, par: verdict.size }) : exercise;
}
