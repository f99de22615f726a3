/** What users call a task, and a worksheet of them. (A `Task` is what a program of the machine is made of.) */
import type { Language } from '../../../machine/catalogue.ts';
import type { BasicLesson } from '../../lessons/course.ts';
import type { Drawing } from '../drawing.ts';

/** A text for any reader, and its translations. */
export type Wording = { readonly any: string } & Readonly<Partial<Record<Language, string>>>;

/** One floor that a program is tried on. */
export interface Challenge {
  /** The floor as the turtle finds it. */
  readonly ground: Drawing;
  /** Its rows as they are to be left. */
  readonly target: readonly number[];
}

export interface Exercise {
  /** Names it in an address, and wherever its programs are kept. */
  readonly place: string;
  /** Its number, if it is one of a built-in course's. */
  readonly number?: number;
  /** If it is a BASIC lesson. It then has no floors. */
  readonly lesson?: BasicLesson;
  readonly title: Wording;
  readonly text: Wording;
  readonly hint: Wording;
  /** How many commands a program may have for three stars. Without it, any solution has them. */
  readonly par: number | undefined;
  readonly challenges: readonly Challenge[];
}

export interface Worksheet {
  /** It stays the same when the worksheet is mended. */
  readonly id: string;
  /** It rises with each change. 0 for a worksheet that states none. */
  readonly revision: number;
  /** Whether its link leaves only the tasks in sight. */
  readonly hidesGames?: boolean;
  readonly title: Wording;
  readonly exercises: readonly Exercise[];
}

/** A pupil's programs for a worksheet, by the place of their task. */
export interface HandIn extends Worksheet {
  readonly name: string;
  readonly className: string;
  /** The pupil's id, if it states one. */
  readonly pupil: string | undefined;
  readonly programs: ReadonlyMap<string, string>;
}

export const MAX_STARS = 3;

/** Among equal revisions, the last. */
export function newestOf<Sheet extends Worksheet>(sheets: readonly Sheet[], id: string): Sheet | undefined {
  return sheets
    .filter((sheet) => sheet.id === id)
    .sort((a, b) => a.revision - b.revision)
    .at(-1);
}

/** Without a pupil's name and programs. */
export function blankSheet({ id, revision, hidesGames, title, exercises }: Worksheet): Worksheet {
  return { id, revision, hidesGames, title, exercises };
}

export function wordingIn(wording: Wording, language: Language): string {
  return wording[language] ?? wording.any;
}

/** The most commands that still earn so many stars. */
function allowanceFor({ par = Infinity }: Exercise, stars: number): number {
  return stars >= MAX_STARS ? par : stars === 2 ? Math.ceil(par * 1.5) : Infinity;
}

export function starsEarned(exercise: Exercise, size: number): number {
  return [MAX_STARS, 2].find((stars) => size <= allowanceFor(exercise, stars)) ?? 1;
}

/** Such as `7. Arrow`. */
export function headingOf({ number, title }: Exercise, language: Language): string {
  return `${number ? `${number}. ` : ''}${wordingIn(title, language)}`;
}
