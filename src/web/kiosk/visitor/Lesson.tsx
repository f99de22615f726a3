/** Leads through a first BASIC program, with the next key lit on the keypad. */
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { PLAY, STEPS } from './first-program.ts';
import { followLesson, LESSON_START } from './lesson-progress.ts';
import { useLitKeys } from './lit-keys.ts';
import type { Tour } from './tour.ts';
import { words } from './words.ts';

export function Lesson({ tour }: { tour: Tour }): JSX.Element {
  const { host } = tour.page;
  const [{ step, key, typed, isDetour, isSlip }, setProgress] = useState(LESSON_START);
  useLayoutEffect(() => followLesson(host, setProgress), [host]);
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
