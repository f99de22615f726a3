/** The worksheet that a teacher is making. */
import { decodeText } from '../../../formats/decode-text.ts';
import { checkFileSize } from '../../../formats/file-limits.ts';
import { unwrapText } from '../../../formats/text.ts';
import { parseSheet, sheetsIn } from '../../../formats/turtle/sheets.ts';
import { SOLE_DOCUMENT, type Cause } from '../../../machine/folder.ts';
import { Refusal } from '../../../machine/phrase.ts';
import { exerciseFrom } from '../../../programs/turtle/course/compose.ts';
import type { Exercise, Worksheet } from '../../../programs/turtle/course/exercise.ts';
import { floorsOf, writeSheet } from '../../../programs/turtle/course/write-sheet.ts';
import { pickFile } from '../../files/pick-file.ts';
import { openDialog } from '../dialogs.tsx';
import { sheetsOf } from '../sheet-folder.ts';
import type { Studio } from '../studio.ts';
import { say, words } from './words.ts';

export function draftOf({ draft }: Studio): Worksheet {
  return sheetsOf(draft.peek())[0] ?? { title: { any: words().maker.plainTitle }, exercises: [] };
}

/** Refuses a worksheet that could not be read again. With a cause, History keeps the one before. */
export function saveDraft({ drafts }: Studio, sheet: Worksheet, cause?: Cause): void {
  const text = sheet.exercises.length > 0 ? writeSheet(sheet) : undefined;
  if (text) parseSheet(text);
  const draft = text ? { text } : undefined;
  if (cause) drafts.put(SOLE_DOCUMENT, draft, cause);
  else drafts.amend(SOLE_DOCUMENT, draft);
}

/** Takes a worksheet's file, or a text with its link, to go on with. */
export async function openDraft(studio: Studio): Promise<void> {
  const file = await pickFile();
  if (!file) return;
  checkFileSize(file.size);
  const [sheet] = sheetsIn(unwrapText(decodeText(new Uint8Array(await file.arrayBuffer()))));
  if (!sheet) throw new Refusal(say.maker.noWorksheet(file.name));
  saveDraft(studio, { title: sheet.title, exercises: sheet.exercises }, 'load');
}

/** The task that the free drawing would make, unless the floor is blank or the worksheet has that picture. */
export function taskToAdd({ turtle }: Studio, { exercises }: Worksheet): Exercise | undefined {
  const { drawing, source = '' } = turtle.freeDrawing.folder.get() ?? {};
  if (!drawing?.rows.some(Boolean)) return undefined;
  const exercise = exerciseFrom(drawing, source, words().maker.plainTask(exercises.length + 1));
  return exercises.some((other) => floorsOf(other) === floorsOf(exercise)) ? undefined : exercise;
}

/** Makes a task of the free drawing, and shows the worksheet that now has it. */
export function addDrawing(studio: Studio): void {
  if (!studio.turtle.freeDrawing.folder.get()?.drawing?.rows.some(Boolean))
    throw new Refusal(say.maker.drawFirst());
  const sheet = draftOf(studio);
  const exercise = taskToAdd(studio, sheet);
  if (exercise) saveDraft(studio, { ...sheet, exercises: [...sheet.exercises, exercise] });
  openDialog(studio, 'worksheet');
}
