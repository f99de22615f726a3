/** The built-in course: chapters that are written like any worksheet, with their tasks numbered through. Their words are messages. */
import steps from '../../../../roms-free/turtle/course/1-steps.txt?raw';
import loops from '../../../../roms-free/turtle/course/2-loops.txt?raw';
import nesting from '../../../../roms-free/turtle/course/3-nesting.txt?raw';
import procedures from '../../../../roms-free/turtle/course/4-procedures.txt?raw';
import variables from '../../../../roms-free/turtle/course/5-variables.txt?raw';
import sensors from '../../../../roms-free/turtle/course/6-sensors.txt?raw';
import recursion from '../../../../roms-free/turtle/course/7-recursion.txt?raw';
import { ENGLISH, type WordsOf } from '../../../machine/catalogue.ts';
import { inLanguage, phrasesOf, translationsOf, type Phrase } from '../../../machine/phrase.ts';
import { portableWordsIn } from '../words.ts';
import type { Wording, Worksheet } from './exercise.ts';
import { readSheet } from './read-sheet.ts';

type Words = WordsOf<'course'>;

const CHAPTERS = [steps, loops, nesting, procedures, variables, sensors, recursion];
const say = phrasesOf('course');
let read: readonly Worksheet[] | undefined;

function wordingOf(phrase: Phrase): Wording {
  const any = { enumerable: true, get: () => inLanguage(phrase, ENGLISH) };
  return Object.defineProperties(
    {},
    { any, ...Object.getOwnPropertyDescriptors(translationsOf(phrase)) },
  ) as Wording;
}

export function chapters(): readonly Worksheet[] {
  let number = 0;
  return (read ??= CHAPTERS.map((sheet, index) => ({
    title: wordingOf(say.chapters[(index + 1) as keyof Words['chapters']]()),
    exercises: readSheet(sheet, []).exercises.map((exercise) => {
      const { title, text, hint } = say.tasks[++number as keyof Words['tasks']];
      const wordings = { title: wordingOf(title()), text: wordingOf(text()), hint: wordingOf(hint()) };
      return { ...exercise, ...wordings, number, place: `task-${number}` };
    }),
  })));
}

export function wholeCourse(): Worksheet {
  const title = wordingOf((language) => portableWordsIn(language).course);
  return { title, exercises: chapters().flatMap(({ exercises }) => exercises) };
}
