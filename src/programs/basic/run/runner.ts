/** Runs compiled code, and carries out the statements that it hands over, until they come to a halt. */
import { Break, type Task } from '../../../machine/task.ts';
import { OUTCOME } from '../compiler/control-flow.ts';
import { asBasicError, ERROR } from '../errors.ts';
import { AT } from '../memory/addresses.ts';
import { HEAP } from '../memory/heap.ts';
import { endOf, indexInLine, isTyped, offsetOf, startOf, type Line, type Position } from '../memory/lines.ts';
import type { ActionStatement } from '../syntax/statement-tree.ts';
import { actOf } from './actions/index.ts';
import type { Chunk, CompiledStatement } from './chunk.ts';
import { READY, typedFault, type Halt } from './halt.ts';
import type { StatementOutcome, InputQuestion, Sequel } from './outcome.ts';
import type { Runtime } from './runtime.ts';

const NOWHERE = -1;

/** What the console does for a running program. */
export interface Attendant {
  /** Comes before each burst of statements. */
  showRunning(): void;
  ask(question: InputQuestion): Task<Sequel>;
}

export class Runner {
  isRunning = false;
  /** The statement that began last. */
  private step: CompiledStatement | undefined;
  /** The outcome of the action that made the compiled code return. */
  private outcome: StatementOutcome = undefined;
  private readonly current: Int32Array;

  constructor(
    private readonly runtime: Runtime,
    private readonly attendant: Attendant,
  ) {
    const { buffer } = runtime.workArea.memory.heap;
    this.current = new Int32Array(buffer, HEAP.current, 1).fill(NOWHERE);
    runtime.code.onAction = (step) => this.act(step);
  }

  /** The program's line that is running. */
  get line(): Line | undefined {
    return this.step && !isTyped(this.step.line) ? this.step.line : undefined;
  }

  *run(start: () => StatementOutcome): Task<Halt> {
    const { keys, pace, device } = this.runtime;
    this.isRunning = true;
    keys.setBusy(true);
    pace.reset();
    try {
      for (let next = start; ;) {
        try {
          return this.noted(yield* this.proceed(next()));
        } catch (error) {
          const sequel = this.recover(error);
          if (typeof sequel !== 'number') return this.noted(sequel);
          next = () => sequel;
        }
      }
    } finally {
      this.isRunning = false;
      this.step = undefined;
      this.current[0] = NOWHERE;
      keys.setBusy(false);
      device.lcd.isDark = false;
    }
  }

  private *proceed(first: StatementOutcome): Task<Halt> {
    const { pace, tracer, flow, code, machineCode, device } = this.runtime;
    for (let outcome = first; ;) {
      const { step } = this;
      if (typeof outcome === 'object') {
        const isTakenUp = 'cell' in outcome || step?.statement.kind === 'CALL';
        if (step && this.line) flow.continuation = isTakenUp ? step.position : step.position + 1;
        if ('kind' in outcome) return outcome;
        yield* pace.settle();
        outcome = yield* 'cell' in outcome ? this.attendant.ask(outcome) : outcome;
        continue;
      }
      if (outcome === undefined && !step) return READY;
      const position = this.statementFrom(outcome ?? (step as CompiledStatement).position + 1);
      if (!isTyped({ offset: offsetOf(position) })) flow.continuation = position;
      if (step) yield* pace.settle();
      const traced =
        tracer.isWatching && position !== machineCode.caller ? tracer.haltBefore(position) : undefined;
      if (traced) return traced;

      this.attendant.showRunning();
      this.runtime.workArea.onChange();
      code.setRules(device.settings.rom === 'early');
      pace.startBurst(tracer.isWatching);
      outcome = this.burst(position);
      if (this.step) tracer.ran(this.step.line);
    }
  }

  /** The loop in which programs spend their time. */
  private burst(start: Position): StatementOutcome {
    const { runtime, current } = this;
    const { code, pace, flow } = runtime;
    const { operationEnd } = runtime.workArea;
    for (let position = start, before: Chunk | undefined; ;) {
      const offset = offsetOf(position);
      const chunk = code.chunkAt(offset);
      if (!chunk) return isTyped({ offset }) ? READY : flow.end();
      operationEnd[0] = 0;
      try {
        position = chunk.run(position);
      } finally {
        this.step = chunk.statements.get(current[0] as number) ?? this.step;
      }
      if (position === OUTCOME) return this.outcome;
      if (pace.isBurstOver && pace.hasUsedSlice) code.sample(chunk, before);
      if (pace.isBurstOver) return position;
      before = chunk;
    }
  }

  private act(step: CompiledStatement<ActionStatement>): boolean {
    const { runtime } = this;
    this.step = step;
    runtime.workArea.operationEnd[0] = 0;
    const outcome = (step.act ??= actOf(runtime, step))();
    if (outcome === undefined) return false;
    this.outcome = outcome;
    return true;
  }

  /** Goes on from a line's end to the next line's start. */
  private statementFrom(position: Position): Position {
    const { code, workArea } = this.runtime;
    const offset = offsetOf(position);
    if (indexInLine(position) === 0 || isTyped({ offset }) || code.chunkAt(offset)?.statements.has(position))
      return position;
    const line = workArea.program.lineAt(offset);
    if (line) workArea.system.leftLine = line.number;
    return line ? startOf({ offset: endOf(line) }) : position;
  }

  /** Where to go after BREAK or an error. */
  private recover(thrown: unknown): Position | Halt {
    const { workArea, pace, flow } = this.runtime;
    const { step, line } = this;
    if (thrown instanceof Break) return line ? { kind: 'break', line } : READY;
    const error = asBasicError(thrown);
    pace.chargeHeavy();
    workArea.system.lastError = error.code;
    if (!step) return typedFault(error);
    const at = (!line && workArea.operationEnd[0]) || step.at;
    if (line) {
      workArea.system.leftLine = line.number;
      workArea.noteLine(AT.lastFault, line, at);
    }
    const trap = line && error.code !== ERROR.syntax ? flow.trap : undefined;
    return trap ? startOf(trap) : { kind: 'error', error, line, body: step.line.body.slice(), at };
  }

  private noted(halt: Halt): Halt {
    const { pace, keys, flow, workArea } = this.runtime;
    const { step, line } = this;
    if (!step || !line) return halt;
    // The last burst is paid for only as far as the host has let time go, so that its end shows at once.
    pace.catchUpClock();
    keys.dropLateTaps();
    if (halt.kind === 'break') workArea.noteLine(AT.lastStop, line, step.at);
    if (halt.kind === 'break' || halt.kind === 'printed') workArea.system.leftLine = line.number;
    const hasEnded = halt.kind === 'ready' || halt.kind === 'error' || halt.kind === 'left';
    flow.continuation =
      hasEnded || flow.continuation === undefined ? undefined : this.statementFrom(flow.continuation);
    return halt;
  }
}
