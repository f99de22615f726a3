/** Makes a task of a program. */
import { freshId } from '../../../machine/ids.ts';
import { blankDrawing } from '../drawing.ts';
import { sinceReset } from '../recording.ts';
import { commentAtopOf, readScript } from '../script.ts';
import type { TurtleWork } from '../sketchbook.ts';
import { check, rehearse } from './check.ts';
import type { Exercise } from './exercise.ts';
import { placeFor } from './write-sheet.ts';

const LONGEST_TITLE = 30;

export interface Composition {
  readonly exercise: Exercise;
  /** The program, if it solves the task. */
  readonly answer: string | undefined;
}

/**
 * The picture is what the program draws as it stands, whether or not it has run. The comment at its top is the text,
 * and a short first line of that the title. The program sets the bar for three stars, and is no part of the task.
 */
export function exerciseFrom(
  { source, drawing: shown }: TurtleWork,
  plainTitle: string,
): Composition | undefined {
  const script = readScript(source);
  const drawing = script.hasFloor ? rehearse(script).book.drawing : shown;
  if (!drawing?.rows.some(Boolean)) return undefined;
  const comment = commentAtopOf(source);
  const [first = '', ...rest] = comment.split('\n');
  const hasTitle = rest.length > 0 && first.length <= LONGEST_TITLE;
  const exercise = {
    place: placeFor(freshId()),
    title: { any: hasTitle ? first : plainTitle },
    text: { any: hasTitle ? rest.join('\n').trim() : comment },
    hint: { any: '' },
    par: undefined,
    challenges: [{ ground: blankDrawing(drawing, drawing.start), target: drawing.rows }],
  };
  const answer = [sinceReset(source), source].find((one) => check(exercise, one).stars > 0);
  return { exercise: answer ? { ...exercise, par: check(exercise, answer).size } : exercise, answer };
}
