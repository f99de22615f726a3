/** Lets the host step in between two waits of the console or of a running program. */
import type { Stroke } from '../../../machine/strokes.ts';
import type { Task } from '../../../machine/task.ts';
import { READY } from '../run/halt.ts';
import type { StatementOutcome } from '../run/outcome.ts';
import type { Runtime } from '../run/runtime.ts';
import { Console } from './console.ts';

export class Supervisor {
  readonly console: Console;
  /** What is under way. Undefined while BASIC is closed, or once the host has stepped in. */
  private task: Task | undefined;
  private request: (() => StatementOutcome) | undefined;

  constructor(private readonly runtime: Runtime) {
    this.console = new Console(runtime);
  }

  /** The line that runs or waits now. */
  get activeLine(): Console['waitingIn'] {
    return this.console.runner.line ?? this.console.waitingIn;
  }

  get hasRequest(): boolean {
    return this.request !== undefined;
  }

  /** Ends what is under way. A running program is left as BREAK leaves it. */
  interrupt(): void {
    const line = this.activeLine;
    if (this.console.runner.isRunning) this.runtime.device.beeper.silence();
    this.task?.return();
    this.task = this.request = undefined;
    if (line) this.console.breakOff(line);
  }

  /** Ends what is under way, and shows the prompt. */
  reset(): void {
    this.interrupt();
    this.console.show(READY);
  }

  /** Ends a run, and whatever shows of it. A line that is being typed at the prompt stays. */
  leaveProgram(): void {
    if (this.activeLine || this.request) this.interrupt();
    this.console.view = READY;
  }

  /** Has an action run, in RUN mode, as soon as BASIC is open and gets its turn. */
  ask(action: () => StatementOutcome): void {
    this.interrupt();
    this.console.mode = 'RUN';
    this.request = action;
  }

  *run(): Task {
    const { clock } = this.runtime.device;
    if (this.console.view.kind === 'shown') this.console.show(READY);
    try {
      for (let stroke: Stroke | undefined; ;) {
        const task = (this.task = this.serve());
        let result = task.next();
        // A stroke that came for the task before this one is not lost.
        if (stroke && !result.done && result.value.for === 'stroke') result = task.next(stroke);
        while (!result.done) {
          const wait = result.value;
          let thrown: { error: unknown } | undefined;
          try {
            stroke = yield wait.for === 'time' ? { ...wait, endsOnNudge: true } : wait;
          } catch (error) {
            [stroke, thrown] = [undefined, { error }];
          }
          if (this.task !== task) break;
          if (thrown) result = task.throw(thrown.error);
          else if (wait.for !== 'time' || clock.nowMs >= wait.untilMs) result = task.next(stroke);
        }
        if (result.done) return;
      }
    } finally {
      // What the host has asked for is still to be done when BASIC opens again.
      if (this.task) this.interrupt();
    }
  }

  private *serve(): Task {
    const { request } = this;
    this.request = undefined;
    if (request) yield* this.console.perform(request);
    yield* this.console.serve();
  }
}
