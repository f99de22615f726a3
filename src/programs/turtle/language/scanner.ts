/** Splits a line into words, numbers and signs, one at a time. */
import { directionNamed } from '../drawing.ts';
import type { CommandName } from './commands.ts';
import { penNamed, reservedCommandFor, unreservedCommandFor } from './spelling.ts';
import type { ScriptLine, Stretch } from './syntax.ts';

export interface Lexeme extends Stretch {
  /** A comment is the `end` of its line. */
  readonly kind: 'word' | 'variable' | 'number' | 'sign' | 'end';
  /** In capitals; a variable's without its colon or quote. */
  readonly text: string;
  readonly command: CommandName | undefined;
}

/** Whether a procedure has this name, and so hides a command whose name is not reserved. */
export type Hides = (name: string) => boolean;

/** Commas are as good as spaces, and so is a semicolon that begins no comment. */
const LEXEME = /([\s,;]*)(?:([:"]?)([\p{L}\uFFFD]+)|(\d+(?:\.\d+)?)|(<[=>]|>=|[^#\s,;]))?/uy;

export function isBlank(text: string): boolean {
  return /^\s*([#;]|$)/.test(text);
}

function commandNamed(name: string, hides: Hides): CommandName | undefined {
  const unreserved = unreservedCommandFor(name);
  return unreserved && !hides(name) ? unreserved : reservedCommandFor(name);
}

/**
 * A semicolon may also part commands or numbers. So it begins a comment only at the start of a line, or where what
 * follows, up to the next one, has a word or a sign that the turtle does not know.
 */
function beginsComment(text: string, at: number, hides: Hides): boolean {
  if (at === text.search(/\S/)) return true;
  const part = (/[^;#]*/.exec(text.slice(at + 1))?.[0] ?? '').toUpperCase();
  if (/[^\p{L}\uFFFD\d\s,:"()[\]<=>+*/~-]/u.test(part)) return true;
  const names = part.match(/[:"]?[\p{L}\uFFFD]+/gu) ?? [];
  const taught = new Set(names.filter((_, index) => commandNamed(names[index - 1] ?? '', hides) === 'TO'));
  const isKnown = (name: string): boolean =>
    /^[:"]/.test(name) ||
    taught.has(name) ||
    hides(name) ||
    (commandNamed(name, hides) ?? directionNamed(name) ?? penNamed(name)) !== undefined;
  return !names.every(isKnown);
}

function lexemeAt(line: ScriptLine, offset: number, hides: Hides): Lexeme {
  LEXEME.lastIndex = offset;
  const {
    0: all,
    1: gap = '',
    2: mark,
    3: word,
    4: number,
    5: sign,
  } = LEXEME.exec(line.text) as RegExpExecArray;
  const semicolon = gap.lastIndexOf(';');
  if (
    semicolon >= 0 &&
    beginsComment(line.text, offset + (offset === 0 ? gap.indexOf(';') : semicolon), hides)
  ) {
    const from = offset + gap.indexOf(';');
    return { line, from, to: from, kind: 'end', text: '', command: undefined };
  }
  const kind = word ? (mark ? 'variable' : 'word') : number ? 'number' : sign ? 'sign' : 'end';
  const text = word?.toUpperCase() ?? number ?? sign ?? '';
  const command = kind === 'word' ? commandNamed(text, hides) : undefined;
  return { line, from: offset + gap.length, to: offset + all.length, kind, text, command };
}

export class Scanner {
  /** The lexeme that `take` gives next. */
  ahead: Lexeme;
  private takenTo = 0;

  constructor(
    readonly line: ScriptLine,
    private readonly hides: Hides = () => false,
  ) {
    this.ahead = lexemeAt(line, 0, hides);
  }

  get isAtEnd(): boolean {
    return this.ahead.kind === 'end';
  }

  /** What stands between the last lexeme and the next. */
  get gap(): string {
    return this.line.text.slice(this.takenTo, this.ahead.from);
  }

  take(): Lexeme {
    const taken = this.ahead;
    this.takenTo = taken.to;
    this.ahead = lexemeAt(this.line, taken.to, this.hides);
    return taken;
  }

  /** Reads the lexeme ahead once more, since a new procedure may hide its command. */
  rescan(): void {
    this.ahead = lexemeAt(this.line, this.takenTo, this.hides);
  }

  sees(...signs: readonly string[]): boolean {
    return this.ahead.kind === 'sign' && signs.includes(this.ahead.text);
  }

  skips(...signs: readonly string[]): boolean {
    return this.sees(...signs) && Boolean(this.take());
  }

  /** All that was taken from a lexeme on. */
  since({ from }: Lexeme): Stretch {
    return { line: this.line, from, to: this.takenTo };
  }
}

export function* lexemesOf(line: ScriptLine, hides?: Hides): Generator<Lexeme> {
  for (const scanner = new Scanner(line, hides); !scanner.isAtEnd;) yield scanner.take();
}
