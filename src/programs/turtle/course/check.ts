/** Tries a program on each floor of a task. */
import type { Language } from '../../../machine/catalogue.ts';
import { inLanguage, type Phrase } from '../../../machine/phrase.ts';
import { atOnce, type Slices } from '../../../machine/slices.ts';
import type { Chance } from '../chance.ts';
import { Dialogue } from '../dialogue.ts';
import type { Drawing } from '../drawing.ts';
import { withLine, type Complaint } from '../language/fault.ts';
import type { VariableValues } from '../language/execution.ts';
import { PassageReader } from '../language/reader.ts';
import { wholeOf, type Procedure } from '../language/syntax.ts';
import { linesOf, scriptOf, type Script } from '../script.ts';
import { countCommands, survey } from '../survey.ts';
import { Sketchbook, type TurtleWork } from '../sketchbook.ts';
import { wordsIn } from '../words.ts';
import { starsEarned, type Challenge, type Exercise } from './exercise.ts';

/** In characters. A program is read in one go, which must not hold the page. */
const LONGEST_ANSWER = 20_000;
const REMARKS_PER_SLICE = 200;

export interface Trial {
  readonly drawing: Drawing;
  readonly variables: VariableValues;
  readonly chance: Chance | undefined;
  /** Whether it ended at a STOP in brackets. */
  readonly isHalted: boolean;
  readonly missing: number;
  readonly extra: number;
  /** What fails it, whatever it drew. */
  readonly flaw: Complaint | 'bumped' | undefined;
  readonly passes: boolean;
}

export interface Verdict {
  readonly trials: readonly Trial[];
  /** The number of commands, without those of procedures that were never called. */
  readonly size: number;
  /** 0 unless it passes on every floor. */
  readonly stars: number;
  /** What fails it in a BASIC lesson, which has no floors. */
  readonly flaw?: Phrase;
}

/** How many squares are marked in some rows, but not in the others. */
function countOf(rows: readonly number[], without: readonly number[]): number {
  let count = 0;
  rows.forEach((row, y) => {
    for (let bits = row & ~(without[y] ?? 0); bits > 0; bits >>= 1) count += bits & 1;
  });
  return count;
}

export function differenceOf({ rows }: Drawing, { target }: Challenge): Pick<Trial, 'missing' | 'extra'> {
  return { missing: countOf(target, rows), extra: countOf(rows, target) };
}

interface Rehearsal {
  readonly book: Sketchbook;
  readonly called: Set<Procedure>;
  readonly flaw: Trial['flaw'];
}

function* rehearsing(script: Script, work: Omit<TurtleWork, 'source'>): Slices<Rehearsal> {
  const book = new Sketchbook({ ...work, source: '' });
  const dialogue = new Dialogue(book, new PassageReader(true), work.drawing);
  const [talk, input] = [dialogue.talk(script.hasFloor), script.lines.values()];
  const { called } = dialogue;
  let hasBumped = false;
  for (let next = talk.next(), remarks = 0; !next.done; remarks++) {
    const remark = next.value;
    if (remark.kind === 'fault') return { book, called, flaw: remark.complaint };
    if (remarks % REMARKS_PER_SLICE === 0) yield;
    hasBumped ||= remark.kind === 'mishap';
    next = talk.next(remark.kind === 'ask' ? input.next().value : undefined);
  }
  return { book, called, flaw: hasBumped ? 'bumped' : undefined };
}

/** Runs a script without showing it. A `drawing` is a task's floor, which takes the place of the script's own. */
export const rehearse = (script: Script, work: Omit<TurtleWork, 'source'> = {}): Rehearsal =>
  atOnce(rehearsing(script, work));

export const check = (exercise: Exercise, source: string): Verdict => atOnce(checking(exercise, source));

export function* checking(exercise: Exercise, source: string): Slices<Verdict> {
  const isTooLong = source.length > LONGEST_ANSWER;
  const script = scriptOf(linesOf(isTooLong ? '' : source));
  const { faults, size: mainSize } = survey(script);
  if (isTooLong)
    faults.push({
      describe: (words) => words.tooLongForTask(LONGEST_ANSWER),
      at: wholeOf({ text: '', number: 1 }),
    });
  // Each floor reads the script anew, so a procedure is known by where it stands.
  const called = new Map<string, Procedure>();
  const trials: Trial[] = [];
  for (const challenge of exercise.challenges) {
    const { ground } = challenge;
    const run = yield* rehearsing(faults[0] ? { lines: [], hasFloor: false } : script, { drawing: ground });
    for (const procedure of run.called)
      called.set(`${procedure.at.line.number}:${procedure.at.from}`, procedure);
    const { drawing = ground, variables, chance, isHalted } = run.book;
    // A task with several floors teaches the sensors, so walking into the wall must not solve it.
    const flaw =
      faults[0] ?? (run.flaw === 'bumped' && exercise.challenges.length === 1 ? undefined : run.flaw);
    const { missing, extra } = differenceOf(drawing, challenge);
    trials.push({
      drawing,
      variables,
      chance,
      isHalted,
      missing,
      extra,
      flaw,
      passes: !flaw && missing + extra === 0,
    });
  }
  const size = [...called.values()].reduce((sum, { body }) => sum + countCommands(body), mainSize);
  return { trials, size, stars: trials.every(({ passes }) => passes) ? starsEarned(exercise, size) : 0 };
}

/** What keeps a program from solving its task, on the first floor where it fails. */
export function shortfallOf({ trials, flaw: lessonsFlaw }: Verdict, language: Language): string {
  if (lessonsFlaw) return inLanguage(lessonsFlaw, language);
  const words = wordsIn(language);
  const index = trials.findIndex(({ passes }) => !passes);
  const { flaw, missing = 0, extra = 0 } = trials[index] ?? {};
  if (typeof flaw === 'object') return withLine(flaw)(words);
  const squares = [missing && words.unsolved.missing(missing), extra && words.unsolved.extra(extra)];
  const problem = flaw ? words.unsolved[flaw] : squares.filter(Boolean).join(', ');
  return trials.length > 1 ? words.unsolved.onFloor(index + 1, problem) : problem;
}
