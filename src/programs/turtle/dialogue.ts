/**
 * The turtle's side of the conversation, shared by the device, the terminal and the checking of tasks. It yields
 * its questions and results, and is sent a line for each question.
 */
import { blankDrawing, formatSquare, type Drawing } from './drawing.ts';
import { surchargeFor } from './language/cost.ts';
import { TurtleFault } from './language/fault.ts';
import { faultAt, Execution } from './language/execution.ts';
import type { Ask, Passage, PassageReader, Trouble } from './language/reader.ts';
import type {
  Primitive,
  Call,
  ScriptLine,
  TurtleInstruction,
  Procedure,
  Procedures,
  StopInstruction,
} from './language/syntax.ts';
import { moved } from './moves.ts';
import { proceduresOnly, recordOf } from './recording.ts';
import { linesOf, scriptOf } from './script.ts';
import { byName, survey } from './survey.ts';
import type { Sketchbook } from './sketchbook.ts';

/** For a typed line in a task, or its whole program. One that needs more counts as endless. */
const STEP_BUDGET = 20_000;

/** In a task, a line with one of these is kept though it changed nothing: on another floor it may. */
const DEPEND_ON_FLOOR: readonly TurtleInstruction['kind'][] = [
  'FORWARD',
  'BACK',
  'IF',
  'WHILE',
  'REPEAT',
  'call',
];

/** An instruction is about to run. */
export interface NextInstruction {
  readonly kind: 'step';
  readonly instruction: TurtleInstruction;
  readonly execution: Execution;
}

export type Output =
  | { readonly kind: 'display'; readonly drawing: Drawing }
  | { readonly kind: 'position'; readonly square: string }
  | { readonly kind: 'help' };

type Remark = Ask | NextInstruction | Trouble | Output;
export type Talk<Result = void> = Generator<Remark, Result, ScriptLine | undefined>;

export class Dialogue {
  /** The procedures that have run so far. */
  readonly called = new Set<Procedure>();
  /** The procedures whose TO is yet to come. It is set once a whole program has been read ahead. */
  private foreseen: Procedures | undefined;
  /** The instruction of this passage that last rewrote the program. */
  private rewrite: TurtleInstruction | undefined;
  private steps = 0;

  /** Typed lines are added to the sketchbook's program. `ground` is a task's floor, which is the only one. */
  constructor(
    private readonly book: Sketchbook,
    private readonly reader: PassageReader,
    private readonly ground?: Drawing,
  ) {}

  private get drawing(): Drawing {
    return this.book.drawing as Drawing;
  }

  /** Ends when STOP has had its `~`, or at the end of input. A whole program's host stops at its first fault. */
  *talk(asksForFloor = !this.book.drawing): Talk {
    if (asksForFloor && !(yield* this.newFloor())) return;
    this.book.settle();
    for (;;) {
      try {
        const passage = yield* this.readPassage();
        if (!passage) return;
        const ending = yield* this.perform(passage);
        if (ending === 'out of input') return;
        if (ending) return yield* this.awaitTilde(ending);
      } catch (error) {
        if (!(error instanceof TurtleFault)) throw error;
        yield { kind: 'fault', complaint: error };
      }
    }
  }

  private readPassage(): Talk<Passage | undefined> {
    const { book, reader } = this;
    const known = (): Procedures =>
      this.foreseen ? new Map([...this.foreseen, ...book.procedures]) : book.procedures;
    return reader.passage(known, reader.isWhole && !this.foreseen ? this.foresee : undefined);
  }

  private readonly foresee = (lines: ScriptLine[]): void => {
    const { faults, procedures } = survey({ lines, hasFloor: false }, this.book.procedures);
    if (faults[0]) throw new TurtleFault(faults[0].describe, faults[0].at);
    this.foreseen = byName(procedures.toReversed());
  };

  private *perform(passage: Passage): Talk<StopInstruction | 'out of input' | undefined> {
    const { book } = this;
    const { procedures } = book;
    const execution = new Execution(passage.body, book);
    let [stop, isCutShort]: [StopInstruction | undefined, boolean] = [undefined, true];
    let hasFailed = false;
    this.rewrite = undefined;
    if (!this.reader.isWhole) this.steps = 0;
    // To read the passage, all the procedures were listed anew.
    if (this.ground && this.foreseen) this.steps += surchargeFor(this.foreseen.size);
    try {
      while (!stop) {
        const instruction = execution.next();
        if (!instruction) break;
        if (this.ground) this.steps += execution.costOf(instruction);
        if (this.steps > STEP_BUDGET) throw faultAt(instruction, (words) => words.endless);
        yield { kind: 'step', instruction, execution };
        if (instruction.kind === 'NEW') {
          if (!(yield* this.newFloor(instruction))) return 'out of input';
        } else if (instruction.kind === 'STOP') {
          if (!execution.leaveProcedure()) stop = instruction;
        } else {
          const remark = this.obey(instruction, execution);
          if (remark) yield remark;
        }
      }
      isCutShort = false;
      // A TO defines its procedure without being run, so it counts wherever it stands.
      const unreached = book.isHalted && book.isChanged && passage.body.findLast(({ kind }) => kind !== 'TO');
      if (unreached && unreached !== this.rewrite)
        yield { kind: 'mishap', complaint: { describe: (words) => words.neverReached, at: unreached.at } };
      if (stop && !passage.body.includes(stop) && (this.reader.isWhole || book.isChanged))
        book.isHalted = true;
      return stop;
    } catch (fault) {
      hasFailed = true;
      throw fault;
    } finally {
      // A fault and BREAK end up here too.
      const mayMatter =
        !!this.ground && !isCutShort && passage.body.some(({ kind }) => DEPEND_ON_FLOOR.includes(kind));
      if (!this.reader.isWhole && (book.isChanged || mayMatter)) {
        // The program cannot replay half a line, so the floor keeps it only if BREAK asked for that.
        if (hasFailed && !this.rewrite) book.abandonLine();
        book.append(recordOf(passage, { rewrite: this.rewrite, stop, isCutShort }));
        // A line that became a comment defines no procedure.
        if (isCutShort && book.procedures !== procedures) book.rewrite(book.source);
      }
      book.settle();
    }
  }

  private obey(
    instruction: Exclude<TurtleInstruction, StopInstruction>,
    execution: Execution,
  ): Remark | void {
    switch (instruction.kind) {
      case 'REPEAT':
        return execution.repeat(instruction);
      case 'IF':
      case 'WHILE':
        return execution.choose(instruction);
      case 'MAKE':
        return execution.assign(instruction);
      case 'call':
        return execution.call(instruction, this.procedureFor(instruction));
      case 'TO':
        this.book.procedures = new Map(this.book.procedures).set(instruction.name, instruction);
        return;
      case 'RESET':
        return this.reset(instruction);
      case 'UNDO':
        this.rewrite = instruction;
        if (this.book.step('undo')) return;
        return {
          kind: 'mishap',
          complaint: { describe: (words) => words.nothingToUndo, at: instruction.at },
        };
      case 'DISPLAY':
        return { kind: 'display', drawing: this.drawing };
      case 'POSITION':
        return { kind: 'position', square: formatSquare(this.drawing.pose) };
      case 'HELP':
        return { kind: 'help' };
      default:
        return this.move(instruction, execution);
    }
  }

  private move(primitive: Primitive, execution: Execution): Trouble | undefined {
    const values = primitive.values.map((sum) => execution.valueOf(sum, primitive));
    const { drawing, mishap } = moved(this.drawing, primitive, values);
    this.book.drawing = drawing;
    return mishap && { kind: 'mishap', complaint: { describe: mishap, at: primitive.at } };
  }

  private procedureFor(call: Call): Procedure {
    const procedure = this.book.procedures.get(call.name) ?? this.foreseen?.get(call.name);
    if (!procedure) throw faultAt(call, (words) => words.unknownWord(call.name, call.at.from + 1, undefined));
    this.called.add(procedure);
    return procedure;
  }

  /** In a task, where every command counts, a typed RESET also leaves only the procedures in the program. */
  private reset(instruction: TurtleInstruction): void {
    const { book, ground, drawing } = this;
    book.erase(ground ?? blankDrawing(drawing, drawing.start));
    if (!ground || this.reader.isWhole) return;
    book.clear(ground, proceduresOnly(book.source));
    this.rewrite = instruction;
  }

  /** Returns false at the end of input. */
  private *newFloor(instruction?: TurtleInstruction): Talk<boolean> {
    const { book, reader, ground } = this;
    const opening = ground && !reader.isWhole ? undefined : yield* reader.opening();
    const drawing = ground ?? opening?.drawing;
    if (!drawing) return false;
    // Commands that were written before there was a floor stay, below it.
    const staying = instruction || scriptOf(linesOf(book.source)).hasFloor ? '' : book.source;
    if (instruction) book.settle();
    if (reader.isWhole) book.erase(drawing);
    else book.clear(drawing, (opening?.lines.map(({ text }) => `${text}\n`).join('') ?? '') + staying);
    if (instruction) book.settle();
    this.rewrite = instruction;
    return true;
  }

  private *awaitTilde({ isAnswered }: StopInstruction): Talk {
    yield { kind: 'display', drawing: this.drawing };
    if (isAnswered) return;
    let line = yield* this.reader.line('tilde');
    while (line && line.text.trim() !== '~') line = yield* this.reader.line('tilde');
  }
}
