/** Tries a program on each floor of a task. */
import { Dialogue } from '../dialogue.ts';
import type { Drawing } from '../drawing.ts';
import { withLine, type Complaint } from '../language/fault.ts';
import type { VariableValues } from '../language/execution.ts';
import { PassageReader } from '../language/reader.ts';
import type { Procedure } from '../language/syntax.ts';
import { linesOf, scriptOf, type Script } from '../script.ts';
import { countCommands, survey } from '../survey.ts';
import { Sketchbook } from '../sketchbook.ts';
import type { TurtleWords } from '../words.ts';
import { starsEarned, type Challenge, type Exercise } from './exercise.ts';

export interface Trial {
  readonly drawing: Drawing;
  readonly variables: VariableValues;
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
}

/** How many squares are marked in some rows, but not in the others. */
export function countOf(rows: readonly number[], without: readonly number[]): number {
  let count = 0;
  rows.forEach((row, y) => {
    for (let bits = row & ~(without[y] ?? 0); bits > 0; bits >>= 1) count += bits & 1;
  });
  return count;
}

export function differenceOf({ rows }: Drawing, { target }: Challenge): Pick<Trial, 'missing' | 'extra'> {
  return { missing: countOf(target, rows), extra: countOf(rows, target) };
}

/** Runs a script without showing it. `ground` is a task's floor, which takes the place of its own. */
export function rehearse(
  script: Script,
  ground?: Drawing,
): { book: Sketchbook; called: Set<Procedure>; flaw: Trial['flaw'] } {
  const book = new Sketchbook({ drawing: ground, source: '' });
  const dialogue = new Dialogue(book, new PassageReader(true), ground);
  const [talk, input] = [dialogue.talk(script.hasFloor), script.lines.values()];
  const { called } = dialogue;
  let hasBumped = false;
  for (let next = talk.next(); !next.done;) {
    const remark = next.value;
    if (remark.kind === 'fault') return { book, called, flaw: remark.complaint };
    hasBumped ||= remark.kind === 'mishap';
    next = talk.next(remark.kind === 'ask' ? input.next().value : undefined);
  }
  return { book, called, flaw: hasBumped ? 'bumped' : undefined };
}

export function check(exercise: Exercise, source: string): Verdict {
  const script = scriptOf(linesOf(source));
  const { faults, size: mainSize } = survey(script);
  // Each floor reads the script anew, so a procedure is known by where it stands.
  const called = new Map<string, Procedure>();
  const trials = exercise.challenges.map((challenge): Trial => {
    const { ground } = challenge;
    const run = rehearse(faults[0] ? { lines: [], hasFloor: false } : script, ground);
    for (const procedure of run.called)
      called.set(`${procedure.at.line.number}:${procedure.at.from}`, procedure);
    const { drawing = ground, variables, isHalted } = run.book;
    // A task with several floors teaches the sensors, so walking into the wall must not solve it.
    const flaw =
      faults[0] ?? (run.flaw === 'bumped' && exercise.challenges.length === 1 ? undefined : run.flaw);
    const { missing, extra } = differenceOf(drawing, challenge);
    return { drawing, variables, isHalted, missing, extra, flaw, passes: !flaw && missing + extra === 0 };
  });
  const size = [...called.values()].reduce((sum, { body }) => sum + countCommands(body), mainSize);
  return { trials, size, stars: trials.every(({ passes }) => passes) ? starsEarned(exercise, size) : 0 };
}

/** What keeps a program from solving its task, on the first floor where it fails. */
export function shortfallOf({ trials }: Verdict, words: TurtleWords): string {
  const index = trials.findIndex(({ passes }) => !passes);
  const { flaw, missing = 0, extra = 0 } = trials[index] ?? {};
  if (typeof flaw === 'object') return withLine(flaw)(words);
  const squares = [missing && words.unsolved.missing(missing), extra && words.unsolved.extra(extra)];
  const problem = flaw ? words.unsolved[flaw] : squares.filter(Boolean).join(', ');
  return trials.length > 1 ? words.unsolved.onFloor(index + 1, problem) : problem;
}
