/** Stars, and a picture that can be chosen. */
import { Star } from 'lucide-preact';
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
import type { InStudio } from './studio.ts';
import { ExercisePicture } from './Picture.tsx';
import { words } from './words.ts';

export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={words().stars(count, MAX_STARS)}>
      {Array.from({ length: MAX_STARS }, (_, index) => (
        <Star class={index < count ? 'earned' : undefined} aria-hidden="true" />
      ))}
    </span>
  );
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
  return (
    <Tile
      isCurrent={studio.place.value === exercise.place}
      run={() => studio.goTo(exercise.place, () => (studio.turtle.workbook.chosen = sheet))}
    >
      <ExercisePicture exercise={exercise} />
      {exercise.number && <b class="number">{exercise.number} </b>}
      <span class="name">{wordingIn(exercise.title, language.value)}</span>
      <Stars count={stars} />
    </Tile>
  );
}
