/** A pupil's tasks: the course, the worksheets that were opened, and a program for each task. */
import type { Device } from '../../../machine/device.ts';
import { Folder } from '../../../machine/folder.ts';
import { RecordSet } from '../../../machine/record-set.ts';
import { OpenDocument } from '../open-document.ts';
import { check } from './check.ts';
import { Practice } from './practice.ts';
import { basicCourse, chapters } from './course.ts';
import { blankSheet, starsEarned, type Exercise, type HandIn, type Worksheet } from './exercise.ts';

/** The program for one task, as it stands. */
export interface Answer {
  readonly place: string;
  readonly source: string;
}

/** A program that solved its task with fewer commands than any before. */
export interface Solution extends Answer {
  readonly size: number;
}

/** Where somebody else's program is shown. It is no answer, and earns no stars. */
export const GUEST = 'guest';

export const WORKBOOK_FOLDERS = { answers: 'turtle-answers', solutions: 'turtle-solutions' } as const;

export class Workbook {
  /** The host sets this. It gives the worksheets that were opened, with the newest last. */
  readWorksheets: () => readonly Worksheet[] = () => [];
  /** The chapter or worksheet that was last picked from, since a task may be on several. */
  chosen: Worksheet | undefined;
  /** By the place of their task. */
  readonly answers: Folder<Answer>;

  private readonly solutions: RecordSet<Solution>;
  /** For a teacher's tasks, which may be redrawn: the size of each solution, or 0 if it is none any more. */
  private readonly sizes = new WeakMap<Exercise, Map<string, number>>();
  private guest: Exercise | undefined;
  private readonly guestAnswers = new Folder<Answer>();
  private readonly documents = new Map<string, OpenDocument<Answer>>();
  private readonly practices = new Map<string, Practice>();

  constructor(private readonly device: Device) {
    this.answers = device.workspace.folder(WORKBOOK_FOLDERS.answers);
    this.solutions = new RecordSet(device.workspace.folder(WORKBOOK_FOLDERS.solutions));
  }

  get worksheets(): readonly Worksheet[] {
    return this.readWorksheets();
  }

  documentAt(place: string): OpenDocument<Answer> {
    const folder = place === GUEST ? this.guestAnswers : this.answers;
    const document =
      this.documents.get(place) ??
      new OpenDocument(folder, place, this.device.keypad, (work, present) => {
        if (!work?.source) return undefined;
        return work.source === present?.source ? present : { place, source: work.source };
      });
    this.documents.set(place, document);
    return document;
  }

  host(exercise: Exercise, source: string): void {
    this.guest = { ...exercise, place: GUEST };
    this.guestAnswers.amend(GUEST, { place: GUEST, source });
    this.documents.delete(GUEST);
  }

  exerciseAt(place: string | undefined): Exercise | undefined {
    if (place === GUEST) return this.guest;
    return this.worksheetWith(place)?.exercises.find((exercise) => exercise.place === place);
  }

  /** What a task is being done as part of. Unless one was chosen, the newest worksheet comes before the course. */
  worksheetWith(place: string | undefined): Worksheet | undefined {
    if (place === undefined) return undefined;
    const hasIt = ({ exercises }: Worksheet): boolean =>
      exercises.some((exercise) => exercise.place === place);
    const { chosen } = this;
    const preferred =
      chosen && chapters().includes(chosen)
        ? chapters()
        : this.worksheets.filter((sheet) => sheet === chosen);
    return preferred.find(hasIt) ?? this.worksheets.findLast(hasIt) ?? chapters().find(hasIt);
  }

  /** The task to do next: the following one of its worksheet or the course, or else the first that is unsolved. */
  after(exercise: Exercise | undefined): Exercise | undefined {
    const home = exercise ? this.worksheetWith(exercise.place) : this.worksheets.at(-1);
    const builtIn = chapters().flatMap((chapter) => chapter.exercises);
    const exercises = home && this.worksheets.includes(home) ? home.exercises : builtIn;
    const index = exercises.findIndex(({ place }) => place === exercise?.place);
    const open = [...exercises, ...builtIn].find((other) => this.starsOf(other) === 0);
    return (index < 0 ? undefined : exercises[index + 1]) ?? open ?? exercises[0];
  }

  /** The first BASIC lesson that is unsolved, or else the last. */
  get nextLesson(): Exercise {
    const { exercises } = basicCourse();
    return exercises.find((lesson) => this.starsOf(lesson) === 0) ?? (exercises.at(-1) as Exercise);
  }

  practiceAt(exercise: Exercise): Practice {
    const { place } = exercise;
    const { book } = this.documentAt(place);
    const known = this.practices.get(place);
    if (known?.book === book && known.exercise === exercise) return known;
    const practice = new Practice(exercise, book, (source, size) => this.record(exercise, source, size));
    this.practices.set(place, practice);
    return practice;
  }

  get hasSolvedAny(): boolean {
    return this.solutions.items.length > 0;
  }

  starsOf(exercise: Exercise): number {
    const best = this.bestFor(exercise);
    return best ? starsEarned(exercise, best.size) : 0;
  }

  /** For each task its best solution, or else the program as far as it has got. */
  handIn(sheet: Worksheet, pupil: Pick<HandIn, 'name' | 'className' | 'pupil'>): HandIn {
    const answers = sheet.exercises.flatMap((one) => this.bestFor(one) ?? this.answers.get(one.place) ?? []);
    return {
      ...blankSheet(sheet),
      ...pupil,
      programs: new Map(answers.map(({ place, source }) => [place, source])),
    };
  }

  /** Notes a program that has solved its task. */
  record(exercise: Exercise, source: string, size: number): void {
    const { place } = exercise;
    if (place === GUEST || size >= (this.bestFor(exercise)?.size ?? Infinity)) return;
    this.solutions.items = [...this.solutions.items, { place, source, size }];
  }

  bestFor(exercise: Exercise): Solution | undefined {
    return this.solutions.items
      .filter(({ place }) => place === exercise.place)
      .map((solution) =>
        exercise.number ? solution : { ...solution, size: this.sizeOf(solution, exercise) },
      )
      .filter(({ size }) => size > 0)
      .sort((a, b) => a.size - b.size)[0];
  }

  private sizeOf({ source }: Solution, exercise: Exercise): number {
    const sizes = this.sizes.get(exercise) ?? new Map<string, number>();
    this.sizes.set(exercise, sizes);
    if (!sizes.has(source)) {
      const { stars, size } = check(exercise, source);
      sizes.set(source, stars > 0 ? size : 0);
    }
    return sizes.get(source) as number;
  }
}
