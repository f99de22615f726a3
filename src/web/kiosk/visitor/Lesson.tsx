/** Leads through a first BASIC program, with the next key lit on the keypad. */
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Machine } from '../../../machine/machine.ts';
import { editingPress } from '../../input/keyboard.ts';
import { adviceFor, FIRST_STEP, PLAY, stepAfter, STEPS, type Advice, type Step } from './first-program.ts';
import { useLitKeys } from './lit-keys.ts';
import type { Tour } from './tour.ts';
import { words } from './words.ts';

interface Progress extends Advice {
  readonly step: Step;
}

/** Follows the machine. A wrong character is taken back at once, and remembered until the right one comes. */
function useProgress({ page: { host } }: Tour): Progress {
  const [progress, setProgress] = useState<Progress>({ step: FIRST_STEP, key: 'MODE', typed: 0 });
  useLayoutEffect(() => {
    let last = progress;
    const follow = (machine: Machine): void => {
      const step = stepAfter(last.step, machine);
      const advice = adviceFor(step, machine);
      if (advice.isSlip) {
        last = { ...last, isSlip: true };
        return queueMicrotask(() => adviceFor(step, machine).isSlip && host.tap(editingPress('BACKSPACE')));
      }
      if (step !== last.step || advice.key !== last.key || advice.typed !== last.typed)
        last = { ...advice, step };
      setProgress(last);
    };
    follow(host.machine);
    return host.listen(follow);
  }, [host]);
  return progress;
}

export function Lesson({ tour }: { tour: Tour }): JSX.Element {
  const { step, key, typed, isDetour, isSlip } = useProgress(tour);
  useLitKeys(tour, [key]);
  const { lesson, activities } = words();
  const { title, text } = lesson.steps[step.name];
  return (
    <section class="lesson card" aria-label={activities.lesson.title} data-done={step === PLAY || undefined}>
      <ol aria-hidden="true">
        {STEPS.map((_, index) => (
          <li class={index <= STEPS.indexOf(step) ? 'reached' : undefined} />
        ))}
      </ol>
      <div aria-live="polite">
        <h2>{title}</h2>
        <p>{text}</p>
      </div>
      <div class="to-type">
        {step.line && (
          <code>
            <mark>{step.line.slice(0, typed)}</mark>
            {step.line.slice(typed)}
          </code>
        )}
        <p aria-live="polite">
          {isSlip ? lesson.slip : isDetour ? lesson.detour : lesson.press} <kbd>{key}</kbd>
        </p>
      </div>
    </section>
  );
}
