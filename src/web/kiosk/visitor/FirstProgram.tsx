/** The course's lesson of the die, with a few words on each step. */
import type { JSX } from 'preact';
import { LESSONS, type BasicLesson } from '../../../programs/lessons/course.ts';
import { PLAY } from '../../lessons/key-advice.ts';
import { ToType, useKeyGuide } from '../../lessons/KeyGuide.tsx';
import { words } from './words.ts';

const DIE = LESSONS.find(({ name }) => name === 'die') as BasicLesson;
const STEP_NAMES = ['program', 'throw', 'repeat', 'finish', 'run', 'play'] as const;

export function FirstProgram(): JSX.Element {
  const progress = useKeyGuide(DIE);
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
