/** Follows someone through the steps of typing a program. */
import type { Machine } from '../../../machine/machine.ts';
import { editingPress } from '../../../machine/typing.ts';
import type { Host } from '../../host.ts';
import { adviceFor, stepAfter, type Advice, type Step } from './key-advice.ts';

export interface GuideProgress extends Advice {
  readonly step: Step;
}

export const startOf = (steps: readonly Step[]): GuideProgress => ({
  step: steps[0] as Step,
  key: 'MODE',
  typed: 0,
});

/** Takes a wrong character back at once, and reports the slip until the right one comes. Returns a function that stops it. */
export function followSteps(
  host: Pick<Host, 'machine' | 'listen' | 'tap'>,
  steps: readonly Step[],
  report: (progress: GuideProgress) => void,
): () => void {
  let last = startOf(steps);
  const follow = (machine: Machine): void => {
    const step = stepAfter(steps, last.step, machine);
    const advice = adviceFor(steps, step, machine);
    if (advice.isSlip) {
      last = { ...last, isSlip: true };
      // The host is still telling its listeners, so the key has to wait until that is over.
      queueMicrotask(() => {
        if (adviceFor(steps, step, machine).isSlip) host.tap(editingPress('BACKSPACE'));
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
