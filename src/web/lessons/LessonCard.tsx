/** Beside the computer in a BASIC lesson: what is asked, the program so far, and how it did. */
import { Keyboard } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { BasicLesson } from '../../programs/lessons/course.ts';
import type { Lessons } from '../../programs/lessons/lessons.ts';
import { shortfallOf } from '../../programs/turtle/course/check.ts';
import type { Exercise } from '../../programs/turtle/course/exercise.ts';
import { language } from '../language.ts';
import { withWords } from '../load-words.ts';
import { isPhone } from '../media.ts';
import { Brief, Onwards, Solved } from '../turtle/Brief.tsx';
import '../turtle/listing.css';
import type { InStudio } from '../turtle/studio.ts';
import { Button } from '../ui/Button.tsx';
import { useLoaded } from '../ui/hooks.ts';
import { ToType, useKeyGuide } from '../ui/key-guide/KeyGuide.tsx';
import { useMachine, usePage } from '../ui/page-hooks.ts';
import './lessons.css';
import { words } from './words.ts';

interface InLessons {
  readonly lessons: Lessons;
}

const loadPlotter = async (): Promise<typeof import('../plotter/Plotter.tsx').Plotter> =>
  (await withWords(import('../plotter/Plotter.tsx'))).Plotter;

function Lines({ lessons }: InLessons): JSX.Element {
  const source = useMachine(() => lessons.source);
  return (
    <div class="lines" tabIndex={0} role="group" aria-label={words().program} data-scrolls>
      {source ? <pre>{source}</pre> : <p class="advice">{words().noLines}</p>}
    </div>
  );
}

/** The program, or the plotter once the lesson has printed. */
export function Output({ lessons }: InLessons): JSX.Element {
  const { paper } = usePage().host.machine.device;
  const exercise = useMachine(() => lessons.exercise);
  const revisionAtStart = useMemo(() => paper.revision, [exercise]);
  const hasPrinted = useMachine(
    () => paper.revision !== revisionAtStart && !paper.isBlank,
    [revisionAtStart],
  );
  const Plotter = useLoaded(hasPrinted ? loadPlotter : undefined);
  if (Plotter) return <Plotter />;
  return (
    <section class="listing lesson-listing">
      <Lines lessons={lessons} />
    </section>
  );
}

const Guided = ({ lesson }: { lesson: BasicLesson }): JSX.Element => (
  <ToType progress={useKeyGuide(lesson.answer)} />
);

function Card({ studio, lessons, exercise }: InStudio & InLessons & { exercise: Exercise }): JSX.Element {
  const lesson = exercise.lesson as BasicLesson;
  const verdict = useMachine(() => lessons.verdict);
  const explanation = useMachine(() => lessons.explanation);
  const [wantsGuide, setWantsGuide] = useState(() => !lessons.source);
  const isGuided = lesson.isGuided && wantsGuide && !verdict?.stars;
  return (
    <section class="card lesson-card" aria-label={words().lesson}>
      <Brief studio={studio} exercise={exercise} />
      {isGuided ? <Guided lesson={lesson} /> : isPhone() && <Lines lessons={lessons} />}
      <div class="progress">
        <div role="status">
          {explanation ? (
            <p class="flaw">{explanation}</p>
          ) : verdict?.stars ? (
            <Solved exercise={exercise} verdict={verdict} />
          ) : verdict ? (
            <p class="flaw">{shortfallOf(verdict, language.value)}</p>
          ) : (
            !isGuided && <p>{words().howTo}</p>
          )}
        </div>
        {verdict?.stars ? (
          <Onwards studio={studio} exercise={exercise} />
        ) : (
          lesson.isGuided && (
            <Button
              icon={Keyboard}
              label={words().litKeys}
              pressed={wantsGuide}
              run={() => setWantsGuide(!wantsGuide)}
            />
          )
        )}
      </div>
    </section>
  );
}

export function LessonCard(props: InStudio & InLessons): JSX.Element | null {
  const exercise = useMachine(() => props.lessons.exercise);
  return exercise ? <Card key={exercise.place} {...props} exercise={exercise} /> : null;
}
