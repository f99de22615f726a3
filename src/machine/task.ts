/** A program is a generator that yields what it waits for. */
import type { Clock } from './clock.ts';
import type { Stroke } from './strokes.ts';

export type Wait =
  | {
      readonly for: 'time' | 'stroke';
      readonly untilMs: number;
      readonly endsOnNudge?: boolean;
      /** The host may come this much later, as the program then catches up. */
      readonly patienceMs?: number;
    }
  | { readonly for: 'turn' }
  | { readonly for: 'power' };

export type Task<Result = void> = Generator<Wait, Result, Stroke | undefined>;

/** Thrown into the program when BREAK is pressed. If it is not caught, the machine goes home. */
export class Break extends Error {}

/** Lets time pass. Keys wait in the queue. */
export function* sleep(clock: Clock, ms: number, patienceMs = 0): Task {
  yield { for: 'time', untilMs: clock.nowMs + ms, patienceMs };
}

/** The next stroke, or undefined if the clock reaches `untilMs` first. */
export function* strokeBy(untilMs: number): Task<Stroke | undefined> {
  return yield { for: 'stroke', untilMs };
}

/** Ends a slice of work, of about a millisecond at most. The host gives the next as soon as it can. */
export function* yieldToHost(): Task {
  yield { for: 'turn' };
}

/** Switches the machine off, and goes on when it is switched on. */
export function* powerOff(): Task {
  yield { for: 'power' };
}

/** Runs a task, and calls `look` each time before it waits. */
export function* watching(task: Task, look: () => void): Task {
  try {
    for (let step = task.next(); !step.done;) {
      look();
      let resume: () => ReturnType<Task['next']>;
      try {
        const stroke = yield step.value;
        resume = () => task.next(stroke);
      } catch (error) {
        resume = () => task.throw(error);
      }
      step = resume();
    }
  } finally {
    task.return();
  }
}
