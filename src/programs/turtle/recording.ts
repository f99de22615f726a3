/** Adds what was entered to the turtle's program, so that running it draws the same again. */
import { hiddenIn } from './language/parser.ts';
import type { Passage } from './language/reader.ts';
import { lexemesOf, type Lexeme } from './language/scanner.ts';
import type { ScriptLine, TurtleInstruction, Stretch } from './language/syntax.ts';
import { linesOf, scriptOf } from './script.ts';
import { byName, survey } from './survey.ts';

type Point = Pick<Stretch, 'line' | 'from'>;

const after = ({ line, to }: Stretch): Point => ({ line, from: to });
const ended = (text: string): string => (text.trim() ? `${text.trimEnd()}\n` : '');

/** The text between two points; without one, from the first line or to the last. */
function excerpt(lines: readonly ScriptLine[], start?: Point, end?: Point): string {
  const [first, last] = [start?.line.number ?? 0, end?.line.number ?? Infinity];
  return lines
    .filter(({ number }) => number >= first && number <= last)
    .map(({ text, number }) =>
      text.slice(number === first ? start?.from : 0, number === last ? end?.from : undefined),
    )
    .join('\n');
}

function commentedOut(text: string): string {
  return text.replace(/^(?= *[^#\s])/gm, '# ');
}

/** A program, made ready for more lines. Its STOP goes, and what never ran after it becomes a comment. */
export function openEnded(program: string): string {
  const lines = [...linesOf(program)];
  const { stop, procedures } = survey(scriptOf(lines));
  if (!stop) return ended(program);
  let text = excerpt(lines, undefined, stop.at);
  let point = after(stop.at);
  const unrun = (end?: Point): string => commentedOut(excerpt(lines, point, end).replace(/^ *~ *$/gm, ''));
  for (const { at, end } of procedures) {
    if ((at.line.number - stop.at.line.number || at.from - stop.at.from) < 0) continue;
    text = ended(text + unrun(at)) + excerpt(lines, at, after(end));
    point = after(end);
  }
  return ended(text + unrun());
}

/** A program with nothing left but its procedures. */
export function proceduresOnly(program: string): string {
  const lines = [...linesOf(program)];
  const procedures = [...byName(survey(scriptOf(lines)).procedures).values()];
  return procedures.map(({ at, end }) => ended(excerpt(lines, at, after(end)))).join('');
}

/** A program's procedures, and what stands after its last RESET. */
export function sinceReset(program: string): string {
  const lines = [...linesOf(program)];
  const hides = hiddenIn(lines);
  const resetIn = (line: ScriptLine): Lexeme | undefined =>
    [...lexemesOf(line, hides)].findLast(({ command }) => command === 'RESET');
  const line = lines.findLast(resetIn);
  return line ? proceduresOnly(program) + excerpt(lines, { line, from: resetIn(line)?.to ?? 0 }) : program;
}

/**
 * What goes into the program for a passage that was typed: what came after `rewrite`, the last instruction that
 * rewrote the program itself, and before `stop`, unless that stands in brackets. A passage that cannot be replayed becomes a comment.
 */
export function recordOf(
  { body, lines }: Passage,
  course: { rewrite?: TurtleInstruction; stop?: TurtleInstruction; isCutShort: boolean },
): string {
  const { rewrite, stop, isCutShort } = course;
  const isInBrackets = (cut?: TurtleInstruction): boolean => cut !== undefined && !body.includes(cut);
  if (isCutShort || isInBrackets(rewrite)) return commentedOut(ended(excerpt(lines)));
  const text = excerpt(lines, rewrite && after(rewrite.at), isInBrackets(stop) ? undefined : stop?.at);
  return ended(rewrite ? text.trimStart() : text);
}
