/** What an editor needs. After `start`, `stop`, `step` or `resume`, the host nudges the machine or opens BASIC. */
import type { Phrase } from '../../../machine/phrase.ts';
import { explanationOf } from '../errors.ts';
import { offsetOf } from '../memory/lines.ts';
import { standardForm } from '../numbers/notation.ts';
import type { Value } from '../numbers/value.ts';
import type { Runtime } from '../run/runtime.ts';
import { parseLine } from '../syntax/line.ts';
import { shownText } from '../text/characters.ts';
import type { Supervisor } from './supervisor.ts';

export interface ShownVariable {
  /** Such as `A$`, or `B(2,3)` for an array with its bounds. */
  readonly name: string;
  /** One value, or an array's row by row. */
  readonly values: readonly string[];
}

export interface LineFault {
  readonly code: number;
  /** The index in the line's stored bytes. A tokenised line's `places` lead from there to its text. */
  readonly at: number;
  readonly text: Phrase;
}

const shown = (value: Value): string =>
  typeof value === 'number' ? standardForm(value) : `"${shownText(value)}"`;

export class Debugger {
  /** The numbers of the lines before which a program stops. */
  readonly breakpoints: Set<number>;

  constructor(
    private readonly runtime: Runtime,
    private readonly supervisor: Supervisor,
  ) {
    this.breakpoints = runtime.tracer.breakpoints;
  }

  /** The line that is running, or else the one at which a stopped program would go on. */
  get currentLine(): number | undefined {
    const {
      flow,
      workArea: { program },
    } = this.runtime;
    const { continuation } = flow;
    const next =
      continuation === undefined
        ? undefined
        : (program.lineAt(offsetOf(continuation)) ?? program.lines.at(-1));
    return (this.supervisor.activeLine ?? next)?.number;
  }

  /** After BREAK, STOP, a breakpoint or a step, and while a PRINT or an INPUT waits. */
  get canResume(): boolean {
    return this.runtime.flow.continuation !== undefined;
  }

  get variables(): ShownVariable[] {
    return this.runtime.workArea.variables.listed.map(({ name, bounds, values }) => ({
      name: bounds.length > 0 ? `${name}(${bounds.join()})` : name,
      values: values.map(shown),
    }));
  }

  /** RUN. */
  start(): void {
    this.supervisor.ask(() => this.runtime.flow.run());
  }

  /** BREAK. */
  stop(): void {
    this.supervisor.interrupt();
  }

  /** Gives up a stopped run, so that the next starts from the top. */
  abandon(): void {
    this.supervisor.leaveProgram();
    this.runtime.flow.forget();
  }

  /** CONT, or the ENTER that a PRINT waits for. */
  resume(): void {
    this.runtime.tracer.runFreely();
    this.supervisor.ask(() => this.runtime.flow.resume());
  }

  /** Runs one line: the next of a stopped program, or else the first. */
  step(): void {
    const { flow, tracer } = this.runtime;
    this.supervisor.ask(() => {
      const first = flow.continuation ?? flow.run();
      if (typeof first === 'number') tracer.stepFrom(first);
      return first;
    });
  }

  /** The first mistake in a tokenised line that shows without running it. */
  check(body: Uint8Array): LineFault | undefined {
    const last = parseLine(body).at(-1);
    if (last?.statement.kind !== 'fault') return undefined;
    return { code: last.statement.error.code, at: last.at, text: explanationOf(last.statement.error) };
  }
}
