/** The turtle's part of the toolbar. */
import { ClipboardList, GraduationCap, Pencil, Send, Users, WandSparkles } from 'lucide-preact';
import { GUEST } from '../../programs/turtle/course/workbook.ts';
import {
  editorAction,
  openFileAction,
  paperAction,
  shareAction,
  shelfAction,
  undoActions,
} from '../actions.ts';
import type { Action } from '../app.ts';
import { withWords } from '../load-words.ts';
import { dialogAction } from './dialogs.tsx';
import type { DialogName, Studio } from './studio.ts';
import { words } from './words.ts';

export function turtleActions(studio: Studio): (Action | false)[] {
  const { page, turtle } = studio;
  const { school, files } = page.allows;
  const place = studio.place.value;
  const opening = (name: DialogName, icon: Action['icon'], isMinor = false): Action =>
    dialogAction(studio, name, icon, isMinor);
  const makeTask = async (): Promise<void> =>
    (await withWords(import('./school/draft.ts'))).addDrawing(studio);
  if (place === GUEST) return [opening('class', Users), opening('course', GraduationCap), editorAction(page)];
  // Hand in matters most for a teacher's tasks, which have no number.
  const own = place
    ? [
        school && opening('handIn', Send, turtle.exercise?.number !== undefined),
        shareAction(page),
        { label: words().freeDrawing, icon: Pencil, isMinor: true, run: () => studio.goTo(undefined) },
      ]
    : [
        shareAction(page),
        files && shelfAction(page),
        school && {
          label: studio.redrawing.value ? words().replacePicture : words().makeTask,
          icon: WandSparkles,
          run: makeTask,
        },
      ];
  return [
    opening('course', GraduationCap),
    editorAction(page),
    ...own,
    ...undoActions(page, turtle.book, (direction) => turtle.step(direction)).map(
      (action) => action && { ...action, isMinor: true, disabled: studio.isBusy },
    ),
    openFileAction(page),
    school && studio.draft.value !== undefined && opening('worksheet', ClipboardList, true),
    studio.isTeachers && studio.handIns.saved.value.length > 0 && opening('class', Users, true),
    paperAction(page),
  ];
}
