/** The worksheet that a teacher is making. */
import { parseSheet } from '../../../formats/turtle/sheets.ts';
import { Refusal } from '../../../machine/language.ts';
import { exerciseFrom } from '../../../programs/turtle/course/compose.ts';
import type { Exercise, Worksheet } from '../../../programs/turtle/course/exercise.ts';
import { floorsOf, writeSheet } from '../../../programs/turtle/course/write-sheet.ts';
import { openDialog } from '../dialogs.tsx';
import { sheetsOf, type Studio } from '../studio.ts';
import { say, words } from './words/index.ts';

export function draftOf({ draft }: Studio): Worksheet {
  return sheetsOf(draft.peek())[0] ?? { title: { any: words().maker.plainTitle }, exercises: [] };
}

/** Refuses a worksheet that could not be read again. */
export function saveDraft({ draft }: Studio, sheet: Worksheet): void {
  const text = sheet.exercises.length > 0 ? writeSheet(sheet) : undefined;
  if (text) parseSheet(text);
  draft.value = text ? { text } : undefined;
}

/** The task that the free drawing would make, unless the floor is blank or the worksheet has that picture. */
export function taskToAdd({ turtle }: Studio, { exercises }: Worksheet): Exercise | undefined {
  const { drawing, source = '' } = turtle.keeper.bench.read() ?? {};
  if (!drawing?.rows.some(Boolean)) return undefined;
  const exercise = exerciseFrom(drawing, source, words().maker.plainTask(exercises.length + 1));
  return exercises.some((other) => floorsOf(other) === floorsOf(exercise)) ? undefined : exercise;
}

/** Makes a task of the free drawing, and shows the worksheet that now has it. */
export function addDrawing(studio: Studio): void {
  if (!studio.turtle.keeper.bench.read()?.drawing?.rows.some(Boolean))
    throw new Refusal(say((words) => words.maker.drawFirst));
  const sheet = draftOf(studio);
  const exercise = taskToAdd(studio, sheet);
  if (exercise) saveDraft(studio, { ...sheet, exercises: [...sheet.exercises, exercise] });
  openDialog(studio, 'worksheet');
}
