/** What shows with the computer: the floor, the program, and what else there is to draw. */
import { FileText, Image } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { bearingOf, formatSquare, floorLines, type Drawing } from '../../programs/turtle/drawing.ts';
import { commentAtopOf } from '../../programs/turtle/script.ts';
import { Button } from '../ui/Button.tsx';
import { usePhone } from '../ui/hooks.ts';
import { useMachine } from '../ui/page-hooks.ts';
import { FloorView } from './FloorView.tsx';
import type { InStudio } from './studio.ts';
import { floorDownloads } from './exchange.ts';
import { Gallery } from './Gallery.tsx';
import { Brief, Floors, Progress, Prose } from './Lesson.tsx';
import { ProgramCard } from './ProgramCard.tsx';
import { inkOf } from './Picture.tsx';
import { SpeedButtons } from './Speed.tsx';
import './index.css';
import { Typing } from './Typing.tsx';
import { NoFloorYet } from './NoFloorYet.tsx';
import { turtleWords, words } from './words.ts';

/** A floor with more rows needs all the height that there is. */
const TALL_ROWS = 24;

/** Each row's marked squares, for a screen reader. */
function describeTurtle({ pose, tool, isDown }: Drawing): string {
  return turtleWords().describe(formatSquare(pose), bearingOf(pose.direction), pose.direction, tool, isDown);
}

function inWords(drawing: Drawing): string {
  const rows = floorLines(drawing).flatMap((line, y) => {
    const runs = Array.from(line.matchAll(/X+/g), ({ index, 0: run }) =>
      run.length > 1 ? words().range(index, index + run.length - 1) : index,
    );
    return runs.length > 0 ? [words().row(y, runs.join(', '))] : [];
  });
  return words().floorInWords(`${drawing.width}/${drawing.height}`, rows.join(' '));
}

function Caption({
  studio: { page },
  drawing,
  isQuiet,
}: InStudio & { drawing: Drawing; isQuiet: boolean }): JSX.Element {
  const [text, png] = floorDownloads(drawing);
  return (
    <div class="caption">
      <p aria-live={isQuiet || page.isUnattended.value ? 'off' : 'polite'}>{describeTurtle(drawing)}</p>
      {page.allows.files && <Button icon={FileText} showsLabel="never" {...text} />}
      {page.allows.files && <Button icon={Image} showsLabel="never" {...png} />}
    </div>
  );
}

export function Floor({ studio, hasListing }: InStudio & { hasListing: boolean }): JSX.Element {
  const { turtle, page } = studio;
  const practice = useMachine(() => turtle.practice);
  const challenge = useMachine(() => turtle.practice?.challenge);
  const station = useMachine(() => turtle.runner.stroll.station);
  const made = useMachine(() => turtle.book.drawing);
  const source = useMachine(() => turtle.book.source);
  const comment = useMemo(() => commentAtopOf(source), [source]);
  const drawing = station?.drawing ?? made;
  const shape = drawing && drawing.height > Math.max(TALL_ROWS, drawing.width * 1.5) ? 'tall' : 'squat';
  return (
    <section id="floor" class={`card ${inkOf(practice?.exercise)}`} aria-label={words().floor}>
      {drawing ? (
        <div class={`floor-parts ${shape}`}>
          {practice ? (
            <Brief key={practice.exercise.place} studio={studio} practice={practice} />
          ) : (
            comment && (
              <div class="brief">
                <Prose text={comment} />
              </div>
            )
          )}
          <FloorView drawing={drawing} challenge={challenge} moveMs={station?.ms} />
          <p class="unseen">{inWords(made ?? drawing)}</p>
          {practice && <Floors studio={studio} practice={practice} />}
          <div class="notes">
            {practice ? (
              <Progress studio={studio} practice={practice} drawing={drawing} />
            ) : (
              <Caption studio={studio} drawing={drawing} isQuiet={!!station} />
            )}
            {practice && <p class="unseen">{describeTurtle(drawing)}</p>}
            {page.isEditorOpen.value && <SpeedButtons studio={studio} />}
          </div>
        </div>
      ) : (
        <NoFloorYet studio={studio} showsGallery={!hasListing} />
      )}
      {!hasListing && drawing && <Typing studio={studio} />}
    </section>
  );
}

export function Panel({ studio }: InStudio): JSX.Element {
  const hasListing = !usePhone() && !studio.page.isEditorOpen.value;
  return (
    <>
      <Floor studio={studio} hasListing={hasListing} />
      {hasListing && <Gallery studio={studio} />}
      {hasListing && <ProgramCard studio={studio} />}
    </>
  );
}
