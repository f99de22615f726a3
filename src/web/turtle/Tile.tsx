/** Stars, and a picture that can be chosen. */
import type { ComponentChildren, JSX } from 'preact';
import {
  MAX_STARS,
  wordingIn,
  type Exercise,
  type Worksheet,
} from '../../programs/turtle/course/exercise.ts';
import { language } from '../language.ts';
import { attempt } from '../messages.ts';
import { keepFocus } from '../ui/Button.tsx';
import { useMachine } from '../ui/page-hooks.ts';
import { Stars } from '../ui/Stars.tsx';
import type { InStudio } from './studio.ts';
import { ExercisePicture } from './Picture.tsx';
import { words } from './words.ts';

export function TaskStars({ count }: { count: number }): JSX.Element {
  return <Stars count={count} of={MAX_STARS} label={words().stars(count, MAX_STARS)} />;
}

export function Tile({
  run,
  isCurrent,
  children,
}: {
  run: () => unknown;
  isCurrent?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <button
      type="button"
      class="tile"
      aria-current={isCurrent || undefined}
      onMouseDown={keepFocus}
      onClick={() => attempt(run)}
    >
      {children}
    </button>
  );
}

export function ExerciseTile({
  studio,
  sheet,
  exercise,
}: InStudio & { sheet: Worksheet; exercise: Exercise }): JSX.Element {
  const stars = useMachine(() => studio.turtle.workbook.starsOf(exercise), [exercise]);
  const isCurrent = useMachine(({ device }) => device.guide.place === exercise.place, [exercise]);
  return (
    <Tile
      isCurrent={isCurrent}
      run={() => studio.goTo(exercise.place, () => (studio.turtle.workbook.chosen = sheet))}
    >
      <ExercisePicture exercise={exercise} />
      {exercise.number && <b class="number">{exercise.number} </b>}
      <span class="name">{wordingIn(exercise.title, language.value)}</span>
      <TaskStars count={stars} />
    </Tile>
  );
}
