/** What else there is to draw: the tasks around this one, or the course and the samples. */
import { GraduationCap } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { inLanguage } from '../../machine/phrase.ts';
import { rehearse } from '../../programs/turtle/course/check.ts';
import type { Worksheet } from '../../programs/turtle/course/exercise.ts';
import { translated } from '../../programs/turtle/language/spelling.ts';
import { TURTLE_SAMPLES } from '../../programs/turtle/samples.ts';
import { readScript } from '../../programs/turtle/script.ts';
import { language } from '../language.ts';
import { useMachine } from '../ui/page-hooks.ts';
import { sheetTitle } from './sheet-title.ts';
import type { InStudio } from './studio.ts';
import { Picture } from './Picture.tsx';
import { ExerciseTile, Tile } from './Tile.tsx';
import { turtleWords, words } from './words.ts';

export function SampleTiles({ studio }: InStudio): JSX.Element {
  const drawings = useMemo(
    () => TURTLE_SAMPLES.map(({ source }) => rehearse(readScript(source)).book.drawing),
    [],
  );
  // A comment at the top would be shown as a task.
  const draw = (source: string): void => studio.draw(translated(turtleWords(), source.replace(/^#.*\n/, '')));
  return (
    <>
      {TURTLE_SAMPLES.map(({ title, source }, index) => (
        <Tile run={() => draw(source)}>
          {drawings[index] && <Picture drawing={drawings[index]} />}
          <span class="name">{inLanguage(title, language.value)}</span>
        </Tile>
      ))}
    </>
  );
}

function CourseTile({ studio }: InStudio): JSX.Element {
  const { workbook } = studio.turtle;
  const hasBegun = useMachine(() => workbook.hasSolvedAny);
  return (
    <Tile run={() => studio.goTo(workbook.after(undefined)?.place)}>
      <GraduationCap class="picture emblem" aria-hidden="true" />
      <span class="name">{hasBegun ? words().nextTask : words().firstTask}</span>
    </Tile>
  );
}

function Neighbours({ studio, sheet }: InStudio & { sheet: Worksheet }): JSX.Element {
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    row.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [studio.place.value]);
  return (
    <nav class="gallery tasks" aria-label={sheetTitle(sheet)} ref={row}>
      {sheet.exercises.map((exercise) => (
        <ExerciseTile key={exercise.place} studio={studio} sheet={sheet} exercise={exercise} />
      ))}
    </nav>
  );
}

export function Gallery({ studio }: InStudio): JSX.Element {
  const sheet = useMachine(() => studio.turtle.workbook.worksheetWith(studio.turtle.exercise?.place));
  if (sheet) return <Neighbours studio={studio} sheet={sheet} />;
  return (
    <nav class="gallery" aria-label={words().samples}>
      <CourseTile studio={studio} />
      <SampleTiles studio={studio} />
    </nav>
  );
}
