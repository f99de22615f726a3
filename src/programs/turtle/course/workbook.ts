/** A pupil's tasks: the course, the worksheets that were opened, and a program for each task. */
import type { Device } from '../../../machine/device.ts';
import { Folder } from '../../../machine/folder.ts';
import { RecordSet } from '../../../machine/record-set.ts';
import { OpenDocument } from '../open-document.ts';
import { check } from './check.ts';
import { hasPlace, mendedTasks, supersedes } from './corrections.ts';
import { Practice } from './practice.ts';
import { chapters, wholeCourse } from './course.ts';
import { starsEarned, type Exercise, type HandIn, type Worksheet } from './exercise.ts';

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
    const { exercises } = home && this.worksheets.includes(home) ? home : wholeCourse();
    const index = exercises.findIndex(({ place }) => place === exercise?.place);
    const open = [...exercises, ...wholeCourse().exercises].find((other) => this.starsOf(other) === 0);
    return (index < 0 ? undefined : exercises[index + 1]) ?? open ?? exercises[0];
  }

  practiceAt(exercise: Exercise): Practice {
    const { place } = exercise;
    const { book } = this.documentAt(place);
    const known = this.practices.get(place);
    if (known?.book === book) return Object.assign(known, { exercise });
    const practice = new Practice(exercise, book, (source, size) => this.record({ place, source, size }));
    this.practices.set(place, practice);
    return practice;
  }

  /** Takes programs and solutions along to the tasks that a worksheet mends, before it joins the others. */
  carryOverTo(sheet: Worksheet): void {
    const staying = this.worksheets.filter((old) => !supersedes(sheet, old));
    for (const [now, old] of mendedTasks(sheet, this.worksheets)) {
      const { place } = now;
      const [answer, own, best] = [
        this.answers.get(old.place),
        this.answers.get(place),
        this.bestAt(old.place),
      ];
      // The task's own program makes way only for one that would otherwise go out of reach.
      if (answer && answer.source !== own?.source && !(own && hasPlace(staying, old)))
        this.answers.put(place, { ...answer, place }, 'load');
      const verdict = best && check(now, best.source);
      if (best && verdict?.stars) this.record({ ...best, place, size: verdict.size });
    }
  }

  get hasSolvedAny(): boolean {
    return this.solutions.items.length > 0;
  }

  starsOf(exercise: Exercise): number {
    const best = this.bestAt(exercise.place);
    return best ? starsEarned(exercise, best.size) : 0;
  }

  /** For each task its best solution, or else the program as far as it has got. */
  handIn({ title, exercises }: Worksheet, name: string): HandIn {
    const answers = exercises.flatMap(({ place }) => this.bestAt(place) ?? this.answers.get(place) ?? []);
    return { title, exercises, name, programs: new Map(answers.map(({ place, source }) => [place, source])) };
  }

  private record(solution: Solution): void {
    const { place, size } = solution;
    if (place === GUEST || size >= (this.bestAt(place)?.size ?? Infinity)) return;
    this.solutions.items = [...this.solutions.items, solution];
  }

  private bestAt(place: string): Solution | undefined {
    return this.solutions.items
      .filter((solution) => solution.place === place)
      .sort((a, b) => a.size - b.size)[0];
  }
}
