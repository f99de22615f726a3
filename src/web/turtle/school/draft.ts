/** The worksheet that a teacher is making. */
import { checkFileSize } from '../../../formats/file-limits.ts';
import { unwrapText } from '../../../formats/text.ts';
import { parseDraft, sheetsIn } from '../../../formats/turtle/sheets.ts';
import { SOLE_DOCUMENT, type Cause } from '../../../machine/folder.ts';
import { freshId } from '../../../machine/ids.ts';
import { Refusal } from '../../../machine/phrase.ts';
import { exerciseFrom, type Composition } from '../../../programs/turtle/course/compose.ts';
import {
  blankSheet,
  type Challenge,
  type Exercise,
  type Worksheet,
} from '../../../programs/turtle/course/exercise.ts';
import { floorsOf, writeSheet } from '../../../programs/turtle/course/write-sheet.ts';
import { openingOf } from '../../../programs/turtle/language/opening.ts';
import { readScript } from '../../../programs/turtle/script.ts';
import { textOfFile } from '../../files/offers.ts';
import { takePicked } from '../../files/pick-file.ts';
import { openDialog } from '../dialogs.tsx';
import { sheetsOf } from '../sheet-folder.ts';
import type { Studio } from '../studio.ts';
import { say, words } from './words.ts';

const newSheet = (): Worksheet => ({
  id: freshId(),
  revision: 0,
  title: { any: words().maker.plainTitle },
  exercises: [],
});

export const draftOf = ({ draft }: Studio): Worksheet => sheetsOf(draft.peek())[0] ?? newSheet();

/**
 * Refuses a worksheet that could not be read again. With a cause, History keeps the one before. The revision is the
 * time in seconds, so that it also rises for a change that is made to an older copy.
 */
export function saveDraft(studio: Studio, sheet: Worksheet, cause?: Cause, added?: Composition): void {
  const { drafts, draft, editions } = studio;
  const known = sheetsOf(editions.get(sheet.id))[0]?.revision ?? 0;
  const revision = Math.max(
    draftOf(studio).revision + 1,
    sheet.revision + 1,
    known + 1,
    Math.floor(Date.now() / 1000),
  );
  const text = writeSheet({ ...blankSheet(sheet), revision });
  parseDraft(text);
  const all = { ...draft.peek()?.answers, ...(added && { [added.exercise.place]: added.answer ?? '' }) };
  const answers = Object.entries(all).filter(
    ([place, answer]) => answer && sheet.exercises.some((one) => one.place === place),
  );
  const document = { text, answers: Object.fromEntries(answers) };
  if (cause) drafts.put(SOLE_DOCUMENT, document, cause);
  else drafts.amend(SOLE_DOCUMENT, document);
}

/** Its hand-ins are still checked against it afterwards. */
export function putDraftAside(studio: Studio): void {
  studio.noteEdition(draftOf(studio));
  studio.drafts.put(SOLE_DOCUMENT, undefined, 'erase');
}

/** Takes a worksheet's file, or a text with its link, to go on with. */
export function openDraft(studio: Studio): Promise<void> {
  return takePicked(checkFileSize, (bytes) => {
    const [sheet] = sheetsIn(unwrapText(textOfFile(bytes)));
    if (!sheet) throw new Refusal(say.maker.noWorksheet());
    studio.noteEdition(draftOf(studio));
    saveDraft(studio, sheet, 'load');
  });
}

function composed({ turtle }: Studio, { exercises }: Worksheet): Composition | undefined {
  const work = turtle.freeDrawing.folder.get();
  const { plainTask } = words().maker;
  let number = exercises.length + 1;
  while (exercises.some(({ title }) => title.any === plainTask(number))) number++;
  return work && exerciseFrom(work, plainTask(number));
}

/** Whether the free drawing has a picture that the worksheet lacks. */
export function hasNewPicture(studio: Studio, sheet: Worksheet): boolean {
  const made = composed(studio, sheet);
  return !!made && !sheet.exercises.some((other) => floorsOf(other) === floorsOf(made.exercise));
}

/** Makes a task of the free drawing, or gives its picture to the task that is being redrawn, and shows the worksheet. */
export function addDrawing(studio: Studio): void {
  const sheet = draftOf(studio);
  const { exercises } = sheet;
  const made = composed(studio, sheet);
  if (!made) throw new Refusal(say.maker.drawFirst());
  const old = exercises.find(({ place }) => place === studio.redrawing.peek());
  if (old) {
    const exercise = { ...old, challenges: made.exercise.challenges, par: made.exercise.par };
    const mended = exercises.with(exercises.indexOf(old), exercise);
    saveDraft(studio, { ...sheet, exercises: mended }, 'edit', { ...made, exercise });
  } else if (hasNewPicture(studio, sheet)) {
    saveDraft(studio, { ...sheet, exercises: [...exercises, made.exercise] }, undefined, made);
  }
  openDialog(studio, 'worksheet');
}

/** Puts a task's program into free drawing, or without one its empty floor. */
export function redraw(studio: Studio, { place, challenges }: Exercise): void {
  const answer = studio.draft.peek()?.answers?.[place] ?? '';
  const opening = `${openingOf((challenges[0] as Challenge).ground).join('\n')}\n`;
  studio.draw(readScript(answer).hasFloor ? answer : opening + answer);
  studio.redrawing.value = place;
}
