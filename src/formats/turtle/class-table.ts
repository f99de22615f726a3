/** For each worksheet a table of pupils by tasks, with every program checked afresh. */
import type { Language } from '../../machine/catalogue.ts';
import { check, type Verdict } from '../../programs/turtle/course/check.ts';
import { headingOf, wordingIn, type Exercise, type HandIn } from '../../programs/turtle/course/exercise.ts';
import { floorsOf } from '../../programs/turtle/course/write-sheet.ts';
import { wordsIn } from './words.ts';

export interface Marking {
  readonly exercise: Exercise;
  readonly program: string;
  readonly verdict: Verdict;
}

export interface Pupil {
  readonly name: string;
  /** More than one, if the same work came again. */
  readonly handIns: readonly HandIn[];
  /** One for each of the table's tasks; undefined where there is no program. */
  readonly markings: readonly (Marking | undefined)[];
  readonly solved: number;
  readonly stars: number;
}

export interface ClassTable {
  /** The worksheet's, with a number if another table has the same. */
  readonly title: string;
  readonly exercises: readonly Exercise[];
  readonly pupils: readonly Pupil[];
}

/** A hand-in's tasks, keyed by their pictures and star limits. */
type Paper = ReadonlyMap<string, Marking | undefined>;

/** A table grows by one hand-in at a time, and each is checked once. */
const papers = new WeakMap<HandIn, Paper>();

/** A change of wording does not make another task. Only where two of a worksheet demand the same does the title tell them apart. */
function demandsOf(exercises: readonly Exercise[]): string[] {
  const demands = exercises.map((one) => (one.number ? one.place : `${one.par}\n${floorsOf(one)}`));
  return demands.map((demand, index) =>
    demands.indexOf(demand) === demands.lastIndexOf(demand) ? demand : (exercises[index] as Exercise).place,
  );
}

function paperOf(handIn: HandIn): Paper {
  const { exercises, programs } = handIn;
  const mark = (exercise: Exercise): Marking | undefined => {
    const program = programs.get(exercise.place);
    return program ? { exercise, program, verdict: check(exercise, program) } : undefined;
  };
  const paper =
    papers.get(handIn) ??
    new Map(demandsOf(exercises).map((demand, index) => [demand, mark(exercises[index] as Exercise)]));
  papers.set(handIn, paper);
  return paper;
}

function groupsOf(handIns: readonly HandIn[], keyOf: (handIn: HandIn) => unknown[]): HandIn[][] {
  const groups = new Map<string, HandIn[]>();
  for (const handIn of handIns) {
    const key = JSON.stringify(keyOf(handIn));
    groups.set(key, [...(groups.get(key) ?? []), handIn]);
  }
  return [...groups.values()];
}

/** The same work counts once. Two hand-ins that differ get a row each, since two pupils may have one name. */
function tableOf(handIns: readonly HandIn[], language: Language): ClassTable {
  const latest = handIns.at(-1) as HandIn;
  const columns = [...paperOf(latest).keys()];
  const markingsOf = (handIn: HandIn): Pupil['markings'] => columns.map((key) => paperOf(handIn).get(key));
  const rows = groupsOf(handIns, (one) => [one.name, markingsOf(one).map((marking) => marking?.program)]);
  const pupils = rows.map((same): Pupil => {
    const handIn = same[0] as HandIn;
    const markings = markingsOf(handIn);
    const stars = markings.flatMap((marking) => marking?.verdict.stars || []);
    const total = stars.reduce((sum, earned) => sum + earned, 0);
    return { name: handIn.name, handIns: same, markings, solved: stars.length, stars: total };
  });
  return {
    title: wordingIn(latest.title, language) || wordsIn(language).untitled,
    exercises: latest.exercises,
    pupils: pupils.sort((a, b) => a.name.localeCompare(b.name, language, { numeric: true })),
  };
}

/** Hand-ins share a table only if their worksheets have the same title, pictures and star limits. */
export function classTablesOf(handIns: readonly HandIn[], language: Language): ClassTable[] {
  const tables = groupsOf(handIns, (one) => [one.title.any, [...paperOf(one).keys()].sort()])
    .map((group) => tableOf(group, language))
    .sort(
      (a, b) =>
        a.title.localeCompare(b.title, language, { numeric: true }) || b.pupils.length - a.pupils.length,
    );
  return tables.map((table, index) => {
    const version = 1 + index - tables.findIndex(({ title }) => title === table.title);
    return version > 1 ? { ...table, title: wordsIn(language).version(table.title, version) } : table;
  });
}

/** A spreadsheet takes a cell that begins with anything but a letter for a formula, a number or a date. */
function asText(text: string): string {
  return `"${/^\p{L}/u.test(text) ? '' : "'"}${text.replaceAll('"', '""').replace(/\p{Cc}/gu, ' ')}"`;
}

/** The stars for each task: 0 where the program fails, and nothing where there is none. Several tables get titles. */
export function csvOf(tables: readonly ClassTable[], language: Language): string {
  const words = wordsIn(language);
  const blocks = tables.map(({ title, exercises, pupils }) => {
    const tasks = exercises.map((one) => (one.number ? `${words.task} ` : '') + headingOf(one, language));
    const lines = [
      ...(tables.length > 1 ? [[asText(title)]] : []),
      [words.name, ...tasks, words.solved, words.stars].map(asText),
      ...pupils.map(({ name, markings, solved, stars }) => [
        asText(name),
        ...markings.map((marking) => marking?.verdict.stars ?? ''),
        solved,
        stars,
      ]),
    ];
    return lines.map((cells) => `${cells.join(words.csvSeparator)}\r\n`).join('');
  });
  // Without the byte order mark, Excel garbles umlauts.
  return `\uFEFF${blocks.join('\r\n')}`;
}
