/** The built-in courses: the turtle's chapters, which are written like any worksheet, and the BASIC lessons. Their words are messages. */
import steps from '../../../../roms-free/turtle/course/1-steps.txt?raw';
import loops from '../../../../roms-free/turtle/course/2-loops.txt?raw';
import nesting from '../../../../roms-free/turtle/course/3-nesting.txt?raw';
import procedures from '../../../../roms-free/turtle/course/4-procedures.txt?raw';
import variables from '../../../../roms-free/turtle/course/5-variables.txt?raw';
import sensors from '../../../../roms-free/turtle/course/6-sensors.txt?raw';
import recursion from '../../../../roms-free/turtle/course/7-recursion.txt?raw';
import { ENGLISH, type WordsOf } from '../../../machine/catalogue.ts';
import { inLanguage, phrasesOf, translationsOf, type Phrase } from '../../../machine/phrase.ts';
import { LESSONS } from '../../lessons/course.ts';
import { portableWordsIn } from '../words.ts';
import type { Exercise, Wording, Worksheet } from './exercise.ts';
import { readSheet } from './read-sheet.ts';
import { idFrom } from './write-sheet.ts';

type Words = WordsOf<'course'>;

const CHAPTERS = [steps, loops, nesting, procedures, variables, sensors, recursion];
const say = phrasesOf('course');
const sayOfLessons = phrasesOf('lessons');
let read: readonly Worksheet[] | undefined;

function wordingOf(phrase: Phrase): Wording {
  const any = { enumerable: true, get: () => inLanguage(phrase, ENGLISH) };
  return Object.defineProperties(
    {},
    { any, ...Object.getOwnPropertyDescriptors(translationsOf(phrase)) },
  ) as Wording;
}

function wordingsOf({
  title,
  text,
  hint,
}: Record<'title' | 'text' | 'hint', () => Phrase>): Pick<Exercise, 'title' | 'text' | 'hint'> {
  return { title: wordingOf(title()), text: wordingOf(text()), hint: wordingOf(hint()) };
}

/** Its id is that of a hand-in which states none. */
function sheetOf(title: Wording, exercises: readonly Exercise[]): Worksheet {
  return { id: idFrom(title.any), revision: 0, title, exercises };
}

function readChapters(): Worksheet[] {
  let number = 0;
  const turtles = CHAPTERS.map((sheet, index) =>
    sheetOf(
      wordingOf(say.chapters[(index + 1) as keyof Words['chapters']]()),
      readSheet(sheet, { course: [], lesson: [] }).exercises.map((exercise) => ({
        ...exercise,
        ...wordingsOf(say.tasks[++number as keyof Words['tasks']]),
        ...{ number, place: `task-${number}` },
      })),
    ),
  );
  const lessons = LESSONS.map((lesson, index) => ({
    ...wordingsOf(sayOfLessons.about[lesson.name]),
    ...{ number: index + 1, place: `lesson-${index + 1}`, lesson, par: lesson.par, challenges: [] },
  }));
  return [...turtles, sheetOf(wordingOf(sayOfLessons.course()), lessons)];
}

/** The turtle's, and last the BASIC course. */
export const chapters = (): readonly Worksheet[] => (read ??= readChapters());
export const basicCourse = (): Worksheet => chapters().at(-1) as Worksheet;

export function wholeCourse(): Worksheet {
  const title = wordingOf((language) => portableWordsIn(language).course);
  return sheetOf(
    title,
    chapters()
      .slice(0, -1)
      .flatMap(({ exercises }) => exercises),
  );
}
