/** The course's lesson of the die, with a few words on each step. */
import type { JSX } from 'preact';
import { useLoaded } from '../../ui/hooks.ts';
import { PLAY } from '../../ui/key-guide/key-advice.ts';
import { ToType, useKeyGuide } from '../../ui/key-guide/KeyGuide.tsx';
import { usePage } from '../../ui/page-hooks.ts';
import { words } from './words.ts';

const STEP_NAMES = ['program', 'throw', 'repeat', 'finish', 'run', 'play'] as const;

function Steps({ lines }: { lines: readonly string[] }): JSX.Element {
  const progress = useKeyGuide(lines);
  const reached = progress.steps.indexOf(progress.step);
  const { lesson, activities } = words();
  const { title, text } = lesson.steps[STEP_NAMES[reached] ?? 'play'];
  return (
    <section
      class="lesson card"
      aria-label={activities.lesson.title}
      data-done={progress.step === PLAY || undefined}
    >
      <ol aria-hidden="true">
        {STEP_NAMES.map((_, index) => (
          <li class={index <= reached ? 'reached' : undefined} />
        ))}
      </ol>
      <div aria-live="polite">
        <h2>{title}</h2>
        <p>{text}</p>
      </div>
      <ToType progress={progress} />
    </section>
  );
}

export function FirstProgram(): JSX.Element | null {
  const lines = useLoaded(usePage().shown.value?.app.showcase?.firstProgram);
  return lines ? <Steps lines={lines} /> : null;
}
