/** How a run starts and ends, and what is known of it between its statements. */
import { ERROR, fail } from '../errors.ts';
import type { MachineCode } from '../machine-code/machine-code.ts';
import { AT } from '../memory/addresses.ts';
import { startOf, type Line, type Position } from '../memory/lines.ts';
import type { Stacks } from '../memory/stacks.ts';
import type { WorkArea } from '../memory/work-area.ts';
import type { Value } from '../numbers/value.ts';
import { say } from '../words.ts';
import type { CompiledCode } from './code.ts';
import type { DataReader } from './data.ts';
import { READY, type Halt } from './halt.ts';
import type { Screen } from './screen.ts';
import type { Reels } from './tape-reels.ts';
import type { Tracer } from './tracer.ts';

/** The bit of ON ERROR's address that says that there is none. */
const DISARMED = 0x8000;

/** What the LCD showed when DEF started a line: a value, or else what was being typed. */
export interface Shown {
  readonly position: Position;
  readonly value: Value | undefined;
  readonly typed: string;
}

interface Parts {
  readonly workArea: WorkArea;
  readonly code: CompiledCode;
  readonly stacks: Stacks;
  readonly data: DataReader;
  readonly screen: Screen;
  readonly tracer: Tracer;
  readonly machineCode: MachineCode;
  readonly reels: Reels;
}

export class Flow {
  onRun: (() => void) | undefined;
  /** Where CONT goes on. */
  continuation: Position | undefined;
  /** The INPUT that has put its question, and has had no answer. */
  unansweredAt: Position | undefined;
  /** For AREAD. */
  shownAtStart: Shown | undefined;

  constructor(private readonly parts: Parts) {
    this.trap = undefined;
  }

  /** Where ON ERROR GOTO leads. */
  get trap(): Line | undefined {
    const address = this.parts.workArea.memory.word(AT.trap);
    return address & DISARMED ? undefined : this.parts.workArea.program.lineWithTextAt(address);
  }

  set trap(line: Line | undefined) {
    const { memory } = this.parts.workArea;
    if (line) this.parts.workArea.noteLine(AT.trap, line);
    else memory.setWord(AT.trap, memory.word(AT.trap) | DISARMED);
  }

  /** What RUN does. */
  run(line = this.parts.workArea.program.lines[0]): Position | Halt {
    const { variables, system } = this.parts.workArea;
    variables.eraseDynamic();
    system.resetFormats();
    system.lastError = 0;
    this.parts.screen.clear();
    this.rewind();
    this.onRun?.();
    return this.enter(line);
  }

  /** Starts afresh at a line, keeping the variables, as a typed GOTO does. */
  enter(line: Line | undefined): Position | Halt {
    this.parts.reels.rewind();
    return this.chain(line);
  }

  /** Starts at a line as part of the same run, so that data files keep their positions. */
  chain(line: Line | undefined): Position | Halt {
    this.forget();
    return line ? startOf(line) : this.end();
  }

  /** What CONT does. */
  resume(): Position {
    return this.continuation ?? fail(ERROR.syntax, say.why.nothingToContinue());
  }

  end(): Halt {
    this.trap = this.continuation = undefined;
    this.parts.screen.release();
    return READY;
  }

  /** What CA does. */
  clearAll(): void {
    const { system } = this.parts.workArea;
    system.resetFormats();
    system.isTracing = false;
    this.forget();
  }

  /** Gives up a stopped run. */
  forget(): void {
    this.parts.stacks.clear();
    this.parts.tracer.reset();
    this.parts.machineCode.forget();
    this.continuation = this.unansweredAt = this.shownAtStart = undefined;
  }

  /** Also drops what outlasts a run: the compiled code, the place in the DATA, and ON ERROR. */
  rewind(): void {
    this.forget();
    this.parts.code.forget();
    this.parts.data.restore();
    this.trap = undefined;
  }
}
