/** A pupil's tasks: the course, the worksheets that were opened, and a program for each task. */
import type { Device } from '../../../machine/device.ts';
import { Keeper } from '../../../machine/keeper.ts';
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

export class Workbook {
  worksheets: readonly Worksheet[] = [];
  solutions: readonly Solution[] = [];
  /** The chapter or worksheet that was last picked from, since a task may be on several. */
  chosen: Worksheet | undefined;

  private guest: Exercise | undefined;
  /** By place: a practice once the task has been opened, and till then only its text. */
  private readonly programs = new Map<string, Practice | string>();
  private readonly keepers = new Map<string, Keeper<Answer>>();

  /** `once` lets only the first loss of a run reach a keeper. */
  constructor(
    private readonly device: Device,
    private readonly once: (keep: () => void) => void,
  ) {}

  get answers(): Answer[] {
    return [...this.programs.keys()].flatMap((place) => (place !== GUEST && this.answerAt(place)) || []);
  }

  keeperAt(place: string): Keeper<Answer> {
    const keeper =
      this.keepers.get(place) ??
      new Keeper<Answer>(this.device, 'turtle-answers', {
        read: () => this.answerAt(place),
        write: (answer) => void this.programs.set(place, answer?.source ?? ''),
      });
    this.keepers.set(place, keeper);
    return keeper;
  }

  host(exercise: Exercise, source: string): void {
    this.guest = { ...exercise, place: GUEST };
    this.programs.set(GUEST, source);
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
    const program = this.programs.get(place) ?? '';
    if (program instanceof Practice) return Object.assign(program, { exercise });
    const practice = new Practice(exercise, program, {
      onLoss: (cause, source) =>
        this.once(() => this.keeperAt(place).keep(cause, () => (source ? { place, source } : undefined))),
      onSolved: (source, size) => this.record({ place, source, size }),
    });
    this.programs.set(place, practice);
    return practice;
  }

  /** Takes programs and solutions along to the tasks that a worksheet mends, before it joins the others. */
  carryOverTo(sheet: Worksheet): void {
    const staying = this.worksheets.filter((old) => !supersedes(sheet, old));
    for (const [now, old] of mendedTasks(sheet, this.worksheets)) {
      const { place } = now;
      const [answer, own, best] = [this.answerAt(old.place), this.answerAt(place), this.bestAt(old.place)];
      // The task's own program makes way only for one that would otherwise go out of reach.
      if (answer && answer.source !== own?.source && !(own && hasPlace(staying, old)))
        this.keeperAt(place).replace('load', { ...answer, place });
      const verdict = best && check(now, best.source);
      if (best && verdict?.stars) this.record({ ...best, place, size: verdict.size });
    }
  }

  starsOf(exercise: Exercise): number {
    const best = this.bestAt(exercise.place);
    return best ? starsEarned(exercise, best.size) : 0;
  }

  /** For each task its best solution, or else the program as far as it has got. */
  handIn({ title, exercises }: Worksheet, name: string): HandIn {
    const answers = exercises.flatMap(({ place }) => this.bestAt(place) ?? this.answerAt(place) ?? []);
    return { title, exercises, name, programs: new Map(answers.map(({ place, source }) => [place, source])) };
  }

  private record(solution: Solution): void {
    const { place, size } = solution;
    if (place === GUEST || size >= (this.bestAt(place)?.size ?? Infinity)) return;
    this.solutions = [...this.solutions, solution];
    this.device.unsaved = true;
  }

  private bestAt(place: string): Solution | undefined {
    return this.solutions.filter((solution) => solution.place === place).sort((a, b) => a.size - b.size)[0];
  }

  private answerAt(place: string): Answer | undefined {
    const program = this.programs.get(place);
    const source = program instanceof Practice ? program.book.source : program;
    return source ? { place, source } : undefined;
  }
}
