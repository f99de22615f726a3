/** A whole turtle program, as a file or the editor holds it: a title, a floor and a start, then commands. */
import { Refusal } from '../../machine/phrase.ts';
import { plainText } from '../../machine/typing.ts';
import { hasFloorLine } from './language/opening.ts';
import { isBlank, lexemesOf } from './language/scanner.ts';
import type { ScriptLine } from './language/syntax.ts';
import { say } from './words.ts';

export const MAX_SCRIPT_CHARACTERS = 2_000_000;
const LONGEST_COMMENT = 50_000;

export interface Script {
  /** Without the title, blank lines and comments. */
  readonly lines: readonly ScriptLine[];
  /** Whether it begins with a floor, or has only commands for the floor that is there. */
  readonly hasFloor: boolean;
}

export function refuseIfTooLong(characters: number): void {
  if (characters > MAX_SCRIPT_CHARACTERS) throw new Refusal(say.tooLong(MAX_SCRIPT_CHARACTERS));
}

export function* linesOf(source: string, linesBefore = 0): Generator<ScriptLine, undefined> {
  const text = plainText(source);
  for (let from = 0, number = linesBefore + 1; from <= text.length; number++) {
    const end = text.indexOf('\n', from);
    const to = end < 0 ? text.length : end;
    yield { text: text.slice(from, to), number };
    from = to + 1;
  }
}

export function readScript(source: string): Script {
  refuseIfTooLong(source.length);
  return scriptOf(linesOf(source));
}

/** What stands above the floor is a title, unless a NEW there asks for that floor. */
export function scriptOf(all: Iterable<ScriptLine>): Script {
  const lines: ScriptLine[] = [];
  for (const line of all) if (!isBlank(line.text)) lines.push(line);
  const floor = lines.findIndex(({ text }) => hasFloorLine(text));
  const hasFloor = floor >= 0 && !asksForFloor(lines[floor - 1], floor === 1);
  return { lines: hasFloor ? lines.slice(floor) : lines, hasFloor };
}

/** `A new house`, or `New` on the first line, is a title like any other. Only reserved words count. */
function asksForFloor(line: ScriptLine | undefined, isFirst: boolean): boolean {
  const words = line ? [...lexemesOf(line, () => true)].filter(({ kind }) => kind === 'word') : [];
  const commands = words.map(({ command }) => command);
  return commands.includes('NEW') && commands.every(Boolean) && !(isFirst && commands.length === 1);
}

/** The comment that a program begins with, such as a teacher's task. */
export function commentAtopOf(source: string): string {
  const lines: string[] = [];
  for (const { text } of linesOf(source.slice(0, LONGEST_COMMENT))) {
    if (!isBlank(text)) break;
    lines.push(text.replace(/^[\s#;]+/, '').trimEnd());
  }
  return lines.join('\n').trim();
}

const START = /^ *\d+[ ,;/]+\d+[ ,;/]*[a-z\d]+ *(#|$)/i;

/** Whether it begins with a floor and a start, as no other kind of text does. */
export function isWholeProgram({ hasFloor, lines }: Script): boolean {
  return hasFloor && START.test(lines[1]?.text ?? '');
}
