/** Asks for lines, and makes floors and passages of them. Typed lines and whole programs both come this way. */
import { blankDrawing, type Drawing, type FloorSize } from '../drawing.ts';
import { bodyOf, EMPTY_OUTLINE, openBranchOf, unfinished } from './outline.ts';
import { TurtleFault, UnknownWord, type Complaint } from './fault.ts';
import { parseFloor, parseStart } from './opening.ts';
import { hiddenIn, parseLine, type Signatures, type Parsed } from './parser.ts';
import { isBlank, Scanner, type Hides } from './scanner.ts';
import { unreservedCommandFor } from './spelling.ts';
import { wholeOf, type BracketedBody, type ScriptLine } from './syntax.ts';

const OFFERED_FLOOR = '20/20';

/** `opening`, `closing` and `end` ask for more of a passage, and name what it lacks. */
export type PromptKind = 'floor' | 'start' | 'command' | 'opening' | 'closing' | 'end' | 'tilde';

export interface Ask {
  readonly kind: 'ask';
  readonly question: PromptKind;
  readonly offer?: string;
}

/** After a `fault`, its line does not run, or no further. After a `mishap`, the following commands still run. */
export interface Trouble {
  readonly kind: 'fault' | 'mishap';
  readonly complaint: Complaint;
}

/** Each `Ask` is answered with a line, or with undefined at the end of input. */
export type Inquiry<Result> = Generator<Ask | Trouble, Result, ScriptLine | undefined>;

/** As many lines as it takes to close every bracket and procedure that they open. */
export interface Passage {
  readonly body: BracketedBody;
  readonly lines: readonly ScriptLine[];
}

export interface Opening {
  readonly drawing: Drawing;
  readonly lines: readonly [ScriptLine, ScriptLine];
}

const offeredStart = ({ width, height }: FloorSize): string => `${width >> 1},${height >> 1},U`;

function questionFor({ outline: { open, awaitsBracket } }: Parsed): PromptKind {
  if (!open) return 'command';
  return awaitsBracket ? 'opening' : open.head.kind === 'TO' ? 'end' : 'closing';
}

function hasUnreservedCommand({ text }: ScriptLine): boolean {
  const words =
    text
      .replace(/#.*/, '')
      .toUpperCase()
      .match(/(?<![:"\p{L}])[\p{L}\uFFFD]+/gu) ?? [];
  return words.some((word) => unreservedCommandFor(word));
}

export class PassageReader {
  /** Lines that were read ahead, the next one last. */
  private held: ScriptLine[] = [];
  /** The passage so far. It outlasts a reading that is given up. */
  private parsed: Parsed | undefined;
  private lines: ScriptLine[] = [];
  /** In a whole program, the number of commands in the passages before this one. */
  private commands = 0;
  /** In a whole program, once it has been read ahead for procedures that hide a command. */
  private hides: Hides | undefined;

  /** @param isWhole True for a whole program: it may be read ahead, and a bad answer cannot be asked for again. */
  constructor(readonly isWhole: boolean) {}

  /** The lines of a passage that is not complete yet. */
  get openLines(): readonly ScriptLine[] {
    return this.lines;
  }

  get isInProcedure(): boolean {
    return this.parsed?.outline.open?.signature !== undefined;
  }

  *line(question: PromptKind, offer?: string): Inquiry<ScriptLine | undefined> {
    return this.held.pop() ?? (yield { kind: 'ask', question, offer });
  }

  *opening(): Inquiry<Opening | undefined> {
    const floor = yield* this.answer('floor', OFFERED_FLOOR, parseFloor);
    if (!floor) return undefined;
    const size = floor.value;
    const start = yield* this.answer(
      'start',
      size && offeredStart(size),
      (line) => size && parseStart(line, size),
    );
    if (!start)
      yield { kind: 'mishap', complaint: new TurtleFault((words) => words.needsStart, wholeOf(floor.line)) };
    return (
      size && start?.value && { drawing: blankDrawing(size, start.value), lines: [floor.line, start.line] }
    );
  }

  /**
   * Undefined at the end of input. At an unknown word, `foresee` is shown all the lines from this passage on,
   * so that it can find a TO that comes later.
   */
  *passage(known: () => Signatures, foresee?: (lines: ScriptLine[]) => void): Inquiry<Passage | undefined> {
    for (;;) {
      const line = yield* this.commandLine(this.parsed ? questionFor(this.parsed) : 'command');
      if (!line) return yield* this.giveUp();
      try {
        this.parsed = parseLine(
          line,
          this.parsed ?? {
            outline: EMPTY_OUTLINE,
            known: known(),
            taught: new Map(),
            commands: this.commands,
          },
          (name) => this.hides?.(name) ?? false,
        );
        this.lines.push(line);
        const { outline } = this.parsed;
        if (outline.open || (this.isWhole && openBranchOf(outline) && (yield* this.seesElse(this.parsed))))
          continue;
        if (this.isWhole) this.commands = this.parsed.commands;
        return { body: bodyOf(outline), lines: this.finish() };
      } catch (error) {
        if (!(error instanceof TurtleFault)) throw error;
        if (!foresee || !(error instanceof UnknownWord)) yield { kind: 'fault', complaint: error };
        else {
          foresee(yield* this.readToEnd([...this.finish(), line]));
          foresee = undefined;
        }
      }
    }
  }

  private *answer<Value>(
    question: PromptKind,
    offer: string | undefined,
    parse: (line: ScriptLine) => Value,
  ): Inquiry<{ line: ScriptLine; value?: Value } | undefined> {
    for (let line; (line = yield* this.line(question, offer));) {
      if (isBlank(line.text)) continue;
      try {
        return { line, value: parse(line) };
      } catch (error) {
        if (!(error instanceof TurtleFault)) throw error;
        yield { kind: 'fault', complaint: error };
        if (this.isWhole) return { line };
      }
    }
    return undefined;
  }

  /** In a whole program, a word such as AVANCE may call a procedure whose TO comes later. */
  private *commandLine(question: PromptKind): Inquiry<ScriptLine | undefined> {
    const line = yield* this.line(question);
    if (!line || !this.isWhole || this.hides || !hasUnreservedCommand(line)) return line;
    this.hides = hiddenIn(yield* this.readToEnd([line]));
    return yield* this.line(question);
  }

  private *seesElse({ known, taught }: Parsed): Inquiry<boolean> {
    let line = yield* this.commandLine('command');
    while (line && isBlank(line.text)) line = yield* this.commandLine('command');
    if (!line) return false;
    this.held.push(line);
    const hides: Hides = (name) => known.has(name) || taught.has(name) || (this.hides?.(name) ?? false);
    return new Scanner(line, hides).ahead.command === 'ELSE';
  }

  /** Reads on to the end of input, and holds it all, to be read again. */
  private *readToEnd(lines: ScriptLine[]): Inquiry<ScriptLine[]> {
    for (let line; (line = yield* this.line('command'));) if (!isBlank(line.text)) lines.push(line);
    this.held = lines.toReversed();
    return lines;
  }

  private *giveUp(): Inquiry<undefined> {
    const head = this.parsed?.outline.open?.head;
    if (head) yield { kind: 'fault', complaint: unfinished(head) };
    this.finish();
  }

  private finish(): ScriptLine[] {
    const { lines } = this;
    this.lines = [];
    this.parsed = undefined;
    return lines;
  }
}
