/** The lessons of the BASIC course, as their file has them. Nothing here needs BASIC itself. */
import text from '../../../roms-free/lessons/course.txt?raw';
import type { WordsOf } from '../../machine/catalogue.ts';

export type LessonName = keyof WordsOf<'lessons'>['about'];

/** One run of a program: what it is given, and what it has to do. Each line's values are parted by `|`. */
export type LessonTry = Readonly<
  Partial<
    Record<
      | 'given'
      | 'typed'
      | 'keys'
      | 'shows'
      | 'never'
      | 'throws'
      | 'beeps'
      | 'dots'
      | 'bar'
      | 'square'
      | 'plays',
      readonly string[]
    >
  >
>;

export interface BasicLesson {
  readonly name: LessonName;
  /** A few characters that stand for it in a list. */
  readonly sign: string;
  readonly par: number | undefined;
  /** The keywords and signs without which a program only imitates the answer. */
  readonly uses: readonly string[];
  /** Whether lit keys lead through its model answer. */
  readonly isGuided: boolean;
  readonly tries: readonly LessonTry[];
  readonly answer: readonly string[];
}

function fieldsIn(block: string): Record<string, string[]> {
  const lines = block.matchAll(/^([a-z]+): *(.+)/gm);
  return Object.fromEntries(Array.from(lines, ([, name = '', values = '']) => [name, values.split(' | ')]));
}

export const LESSONS: readonly BasicLesson[] = text
  .split(/^(?=lesson:)/m)
  .slice(1)
  .map((block) => {
    const [head = {}, ...tries] = block.split(/^try:/m).map(fieldsIn);
    return {
      name: head.lesson?.[0] as LessonName,
      sign: head.sign?.[0] ?? '',
      par: head.par && Number(head.par[0]),
      uses: head.uses ?? [],
      isGuided: !!head.guided,
      tries,
      answer: block.match(/(?<=^> ).*/gm) ?? [],
    };
  });
