/** Follows a visitor through the steps of the first BASIC program. */
import type { Machine } from '../../../machine/machine.ts';
import { editingPress } from '../../../machine/typing.ts';
import type { Host } from '../../host.ts';
import { adviceFor, FIRST_STEP, stepAfter, type Advice, type Step } from './first-program.ts';

export interface LessonProgress extends Advice {
  readonly step: Step;
}

export const LESSON_START: LessonProgress = { step: FIRST_STEP, key: 'MODE', typed: 0 };

/** Takes a wrong character back at once, and reports the slip until the right one comes. Returns a function that stops it. */
export function followLesson(
  host: Pick<Host, 'machine' | 'listen' | 'tap'>,
  report: (progress: LessonProgress) => void,
): () => void {
  let last = LESSON_START;
  const follow = (machine: Machine): void => {
    const step = stepAfter(last.step, machine);
    const advice = adviceFor(step, machine);
    if (advice.isSlip) {
      last = { ...last, isSlip: true };
      // The host is still telling its listeners, so the key has to wait until that is over.
      queueMicrotask(() => {
        if (adviceFor(step, machine).isSlip) host.tap(editingPress('BACKSPACE'));
      });
      return;
    }
    if (step !== last.step || advice.key !== last.key || advice.typed !== last.typed)
      last = { ...advice, step };
    report(last);
  };
  follow(host.machine);
  return host.listen(follow);
}
