/** For each worksheet a table of pupils by tasks, with every program checked afresh. */
import type { Language } from '../../machine/catalogue.ts';
import type { Slices } from '../../machine/slices.ts';
import { marking } from '../../programs/lessons/marking.ts';
import type { Verdict } from '../../programs/turtle/course/check.ts';
import {
  headingOf,
  newestOf,
  wordingIn,
  type Exercise,
  type HandIn,
  type Worksheet,
} from '../../programs/turtle/course/exercise.ts';
import { wordsIn } from './words.ts';

export interface Marking {
  readonly exercise: Exercise;
  readonly program: string;
  readonly verdict: Verdict;
}

export interface PupilRow {
  readonly name: string;
  readonly className: string;
  /** The latest comes last. */
  readonly handIns: readonly HandIn[];
  /** The best for each of the table's tasks; undefined where there is no program. */
  readonly markings: readonly (Marking | undefined)[];
  readonly solved: number;
  readonly stars: number;
}

export interface ClassTable {
  /** The worksheet's. */
  readonly id: string;
  readonly title: string;
  readonly exercises: readonly Exercise[];
  readonly pupils: readonly PupilRow[];
}

/** A table grows by one hand-in at a time, and each program is checked once. */
const verdicts = new WeakMap<Exercise, Map<string, Verdict>>();

function groupsOf(handIns: readonly HandIn[], keyOf: (handIn: HandIn) => unknown[]): HandIn[][] {
  const groups = new Map<string, HandIn[]>();
  for (const handIn of handIns) {
    const key = JSON.stringify(keyOf(handIn));
    groups.set(key, [...(groups.get(key) ?? []), handIn]);
  }
  return [...groups.values()];
}

/** Of two solutions the shorter is better, and of two that fail the later. */
function* bestOf(handIns: readonly HandIn[], exercise: Exercise): Slices<Marking | undefined> {
  const known = verdicts.get(exercise) ?? new Map<string, Verdict>();
  verdicts.set(exercise, known);
  let best: Marking | undefined;
  for (const program of handIns.flatMap(({ programs }) => programs.get(exercise.place) ?? [])) {
    const verdict = known.get(program) ?? (yield* marking(exercise, program));
    known.set(program, verdict);
    if (!best?.verdict.stars || (verdict.stars && verdict.size <= best.verdict.size))
      best = { exercise, program, verdict };
  }
  return best;
}

function* rowOf(handIns: readonly HandIn[], exercises: readonly Exercise[]): Slices<PupilRow> {
  const markings: (Marking | undefined)[] = [];
  for (const exercise of exercises) markings.push(yield* bestOf(handIns, exercise));
  const stars = markings.flatMap((one) => one?.verdict.stars || []);
  const { name, className } = handIns.at(-1) as HandIn;
  return {
    name,
    className,
    handIns,
    markings,
    solved: stars.length,
    stars: stars.reduce((a, b) => a + b, 0),
  };
}

/** Without a revision, a hand-in may be of another worksheet with the same title, so its tasks all count. */
function tasksOf(master: Worksheet, handIns: readonly HandIn[]): Exercise[] {
  const others = handIns.flatMap(({ revision, exercises }) =>
    revision > 0 && master.revision > 0 ? [] : exercises,
  );
  const places = new Set<string>();
  return [...master.exercises, ...others].filter(({ place }) => !places.has(place) && places.add(place));
}

/**
 * @param handIns The latest comes last.
 * @param ownCopies The teacher's worksheets. Without one, the newest that a hand-in holds stands in.
 */
export function* classTablesOf(
  handIns: readonly HandIn[],
  ownCopies: readonly Worksheet[],
  language: Language,
): Slices<ClassTable[]> {
  const tables: ClassTable[] = [];
  const compare = new Intl.Collator(language, { numeric: true }).compare;
  for (const group of groupsOf(handIns, ({ id }) => [id])) {
    const { id } = group[0] as HandIn;
    const master =
      newestOf(ownCopies, id) ??
      group.reduce((newest, one) => (one.revision >= newest.revision ? one : newest));
    const exercises = tasksOf(master, group);
    const pupils: PupilRow[] = [];
    // Several may have worked as "Just me" on one device, and so share an id.
    for (const own of groupsOf(group, ({ pupil, name, className }) => [
      pupil ?? className,
      name.toLowerCase(),
    ]))
      pupils.push(yield* rowOf(own, exercises));
    pupils.sort((a, b) => compare(a.className, b.className) || compare(a.name, b.name));
    tables.push({
      id,
      title: wordingIn(master.title, language) || wordsIn(language).untitled,
      exercises,
      pupils,
    });
  }
  return tables.sort((a, b) => compare(a.title, b.title));
}

/** A spreadsheet takes a cell that begins with anything but a letter for a formula, a number or a date. */
function asText(text: string): string {
  return `"${/^(\p{L}|$)/u.test(text) ? '' : "'"}${text.replaceAll('"', '""').replace(/\p{Cc}/gu, ' ')}"`;
}

/** The stars for each task: 0 where the program fails, and nothing where there is none. Several tables get titles. */
export function csvOf(tables: readonly ClassTable[], language: Language): string {
  const words = wordsIn(language);
  const blocks = tables.map(({ title, exercises, pupils }) => {
    const tasks = exercises.map((one) => (one.number ? `${words.task} ` : '') + headingOf(one, language));
    const nameCells = pupils.some(({ className }) => className) ? 2 : 1;
    const lines = [
      ...(tables.length > 1 ? [[asText(title)]] : []),
      [...[words.name, words.className].slice(0, nameCells), ...tasks, words.solved, words.stars].map(asText),
      ...pupils.map(({ name, className, markings, solved, stars }) => [
        ...[name, className].slice(0, nameCells).map(asText),
        ...markings.map((one) => one?.verdict.stars ?? ''),
        solved,
        stars,
      ]),
    ];
    return lines.map((cells) => `${cells.join(words.csvSeparator)}\r\n`).join('');
  });
  // Without the byte order mark, Excel garbles umlauts.
  return `\uFEFF${blocks.join('\r\n')}`;
}
