/** What an editor needs. After `start`, `stop`, `step` or `resume`, the host nudges the machine or opens BASIC. */
import { offsetOf, type Line } from '../memory/lines.ts';
import { standardForm } from '../numbers/notation.ts';
import type { Value } from '../numbers/value.ts';
import type { Runtime } from '../run/runtime.ts';
import { variablesOfLine } from '../syntax/variable-uses.ts';
import { shownText } from '../text/characters.ts';
import type { Supervisor } from './supervisor.ts';

export interface ShownVariable {
  /** Such as `A$`, or `B(2,3)` for an array with its bounds. */
  readonly name: string;
  /** One value, or an array's row by row. */
  readonly values: readonly string[];
}

const shown = (value: Value): string =>
  typeof value === 'number' ? standardForm(value) : `"${shownText(value)}"`;

export class Debugger {
  /** The indices of the lines before which a program stops. */
  readonly breakpoints: Set<number>;
  private named: { readonly revision: number; readonly names: ReadonlySet<string> } | undefined;

  constructor(
    private readonly runtime: Runtime,
    private readonly supervisor: Supervisor,
  ) {
    this.breakpoints = runtime.tracer.breakpoints;
  }

  /** The line that is running or has failed, or else the one at which a stopped program would go on. */
  get currentLine(): Line | undefined {
    const {
      flow,
      workArea: { program },
    } = this.runtime;
    const { continuation } = flow;
    const next =
      continuation === undefined
        ? undefined
        : (program.lineAt(offsetOf(continuation)) ?? program.lines.at(-1));
    const { view } = this.supervisor.console;
    return this.supervisor.activeLine ?? (view.kind === 'error' ? view.line : undefined) ?? next;
  }

  /** After BREAK, STOP, a breakpoint or a step, and while a PRINT or an INPUT waits. */
  get canResume(): boolean {
    return this.runtime.flow.continuation !== undefined;
  }

  /** Those that the program names, and any others that hold something. */
  get variables(): ShownVariable[] {
    const { program, variables } = this.runtime.workArea;
    if (this.named?.revision !== program.revision) {
      const uses = program.lines.flatMap(({ body }) => variablesOfLine(body));
      const names = uses.filter(({ isArray }) => !isArray).map(({ name }) => name);
      this.named = { revision: program.revision, names: new Set(names) };
    }
    return variables.list(this.named.names).map(({ name, bounds, values }) => ({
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
}
