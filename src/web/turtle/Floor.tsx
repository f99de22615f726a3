/** The turtle's companion: a sheet of squared paper, with the task's words. */
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { bearingOf, formatSquare, floorLines, type Drawing } from '../../programs/turtle/drawing.ts';
import { commentAtopOf } from '../../programs/turtle/script.ts';
import { isPhone } from '../media.ts';
import { useLayout, useMachine } from '../ui/page-hooks.ts';
import type { Size } from '../view/box.ts';
import './floor.css';
import { FloorView } from './FloorView.tsx';
import type { InStudio } from './studio.ts';
import { Brief, Floors, Progress, Prose } from './Brief.tsx';
import { Typing } from './Typing.tsx';
import { NoFloorYet } from './NoFloorYet.tsx';
import { turtleWords, words } from './words.ts';

/** In pixels: about what a task's words take above and below the squares, and the least width for them at the side. */
const WORDS = { height: 170, width: 150 };
const SQUARES_SHARE = 0.58;
const MANY_ROWS = 36;

function describeTurtle({ pose, tool, isDown }: Drawing): string {
  return turtleWords().describe(formatSquare(pose), bearingOf(pose.direction), pose.direction, tool, isDown);
}

/** Each row's marked squares, for a screen reader. */
function inWords(drawing: Drawing): string {
  const rows = floorLines(drawing).flatMap((line, y) => {
    const runs = Array.from(line.matchAll(/X+/g), ({ index, 0: run }) =>
      run.length > 1 ? words().range(index, index + run.length - 1) : index,
    );
    return runs.length > 0 ? [words().row(y, runs.join(', '))] : [];
  });
  return words().floorInWords(`${drawing.width}/${drawing.height}`, rows.join(' '));
}

/** The words stand beside the squares where that leaves those larger. */
function hasWordsBeside({ width, height }: Size, drawing: Drawing, hasTask: boolean): boolean {
  const pitchIn = (across: number, down: number): number =>
    Math.min(across / drawing.width, down / drawing.height);
  const beside = pitchIn(Math.min(width * SQUARES_SHARE, width - WORDS.width), height);
  return beside > pitchIn(width, height - (hasTask ? WORDS.height : WORDS.height / 4));
}

export function Floor({ studio }: InStudio): JSX.Element {
  const { companion } = useLayout();
  const { turtle, page } = studio;
  const practice = useMachine(() => turtle.practice);
  const challenge = useMachine(() => turtle.practice?.challenge);
  const station = useMachine(() => turtle.runner.stroll.station);
  const made = useMachine(() => turtle.book.drawing);
  const source = useMachine(() => turtle.book.source);
  const comment = useMemo(() => commentAtopOf(source), [source]);
  const drawing = station?.drawing ?? made;
  // On a phone the editor takes the keys' place, so no line is typed then.
  const lacksListing = isPhone() !== page.isEditorOpen.value;
  const isBeside = drawing && hasWordsBeside(companion, drawing, !!practice || !!comment);
  return (
    <section
      id="floor"
      class="card"
      aria-label={words().floor}
      style={drawing && { '--aspect': drawing.height / drawing.width }}
    >
      {drawing ? (
        <div
          class={`floor-parts${isBeside ? ' words-beside' : ''}${drawing.height > MANY_ROWS ? ' many-rows' : ''}`}
        >
          {practice ? (
            <Brief key={practice.exercise.place} studio={studio} exercise={practice.exercise} />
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
              <p class="caption" aria-live={station || page.isUnattended.value ? 'off' : 'polite'}>
                {describeTurtle(drawing)}
              </p>
            )}
            {practice && <p class="unseen">{describeTurtle(drawing)}</p>}
          </div>
        </div>
      ) : (
        <NoFloorYet studio={studio} />
      )}
      {lacksListing && drawing && <Typing studio={studio} />}
    </section>
  );
}
