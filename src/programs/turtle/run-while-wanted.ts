import type { Stroke } from '../../machine/strokes.ts';
import type { Task } from '../../machine/task.ts';

/**
 * Runs a task until it ends or `isWanted` turns false, which is checked after each wait. In the second case it returns
 * undefined, and leaves a stroke that the task has not read in `input.pending`.
 */
export function* runWhileWanted<Result>(
  isWanted: () => boolean,
  task: Task<Result>,
  input: { pending: Stroke | undefined },
): Task<{ value: Result } | undefined> {
  try {
    let next = task.next();
    while (!next.done && isWanted()) {
      let stroke: Stroke | undefined;
      try {
        stroke = yield next.value;
      } catch (error) {
        next = task.throw(error);
        continue;
      }
      if (isWanted()) next = task.next(stroke);
      else input.pending = stroke;
    }
    return next.done ? next : undefined;
  } finally {
    task.return(undefined as Result);
  }
}
