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
import { openDialog } from './dialogs.tsx';
import type { DialogName, Studio } from './studio.ts';
import { words } from './words.ts';

export function turtleActions(studio: Studio): (Action | false)[] {
  const { page, turtle } = studio;
  const { school, files } = page.allows;
  const place = studio.place.value;
  const paper = paperAction(page);
  const opening = (name: DialogName, icon: Action['icon'], isMinor = false): Action => ({
    label: words().dialogs[name],
    icon,
    isMinor,
    run: () => openDialog(studio, name),
  });
  const makeTask = async (): Promise<void> =>
    (await withWords(import('./school/draft.ts'))).addDrawing(studio);
  if (place === GUEST) return [opening('class', Users), opening('course', GraduationCap), editorAction(page)];
  const own = place
    ? [
        opening('course', GraduationCap),
        { label: words().freeDrawing, icon: Pencil, run: () => studio.goTo(undefined) },
        editorAction(page),
        school && opening('handIn', Send),
        shareAction(page),
      ]
    : [
        opening('course', GraduationCap),
        editorAction(page),
        shareAction(page),
        // The floor leaves the plotter no room, so what DISPLAY printed is a tap away.
        paper && { ...paper, isMinor: false },
        files && shelfAction(page),
        school && { label: words().makeTask, icon: WandSparkles, run: makeTask },
      ];
  return [
    ...own,
    ...undoActions(page, turtle.book, (direction) => turtle.step(direction)).map(
      (action) => action && { ...action, disabled: studio.isBusy },
    ),
    openFileAction(page),
    school && studio.draft.value !== undefined && opening('worksheet', ClipboardList, true),
    school && studio.handIns.saved.value.length > 0 && opening('class', Users, true),
    place !== undefined && paper,
  ];
}
