/** The BASIC course in the page. Its list, stars and hand-ins are the turtle's. */
import { GraduationCap, Send, Users } from 'lucide-preact';
import type { Device } from '../../machine/device.ts';
import { Lessons } from '../../programs/lessons/lessons.ts';
import { GUEST } from '../../programs/turtle/course/workbook.ts';
import { paperAction, shareAction } from '../actions.ts';
import type { App } from '../app.ts';
import { BASIC } from '../basic/load.ts';
import { basicSharing } from '../basic/sharing.ts';
import { deviceKinds } from '../device-kinds.tsx';
import { withWords } from '../load-words.ts';
import type { Page } from '../page.ts';
import { dialogAction } from '../turtle/dialogs.tsx';
import { studioAt } from '../turtle/open-studio.ts';
import { turtleKinds, turtleWork } from '../turtle/saving.tsx';
import { LessonCard, Output } from './LessonCard.tsx';

export function lessonsApp(page: Page, device: Device): App {
  const studio = studioAt(page, device);
  const { workbook } = studio.turtle;
  const lessons = new Lessons(device, workbook);
  const sharing = basicSharing(page, lessons.basic, device);
  return {
    program: lessons,
    runsUnseen: true,
    takesText: true,
    keepsPanel: true,
    kinds: [...turtleKinds(studio), ...deviceKinds(page, device)],
    work: { ...turtleWork(studio), shown: () => workbook.documentAt(device.guide.place ?? GUEST) },
    sharing: {
      ...sharing,
      // A friend gets the program in BASIC itself.
      link() {
        const fields = sharing.link();
        return fields && { ...fields, app: BASIC };
      },
    },
    Panel: () => <LessonCard studio={studio} lessons={lessons} />,
    Aside: () => <Output lessons={lessons} />,
    help: async () => (await withWords(import('../basic/Help.tsx'))).Help,
    actions: () => [
      dialogAction(studio, 'course', GraduationCap),
      page.allows.school &&
        (device.guide.place === GUEST
          ? dialogAction(studio, 'class', Users)
          : dialogAction(studio, 'handIn', Send)),
      shareAction(page),
      paperAction(page),
    ],
  };
}
