/** Recognises a task, and a worksheet, that the teacher has mended and handed out again. */
import { countOf } from './check.ts';
import type { Exercise, Worksheet } from './exercise.ts';
import { floorsOf } from './write-sheet.ts';

type Likeness = (old: Exercise, now: Exercise) => boolean;

const hasSameTitle = (a: Exercise | Worksheet, b: Exercise | Worksheet): boolean =>
  a.title.any === b.title.any;

/** Under one title, on floors of the same size, most of the picture is still there. */
function isRedrawn(old: Exercise, now: Exercise): boolean {
  return (
    hasSameTitle(old, now) &&
    old.challenges.some(({ ground, target }, floor) => {
      const other = now.challenges[floor];
      if (other?.ground.width !== ground.width || other.ground.height !== ground.height) return false;
      const [gone, added] = [countOf(target, other.target), countOf(other.target, target)];
      return gone + added < countOf(target, []) - gone;
    })
  );
}

export const hasPlace = (sheets: readonly Worksheet[], { place }: Exercise): boolean =>
  sheets.some(({ exercises }) => exercises.some((exercise) => exercise.place === place));

/** For each task that is new to a pupil, the one that it was before, if any. `known` has the newest worksheet last. */
export function mendedTasks(sheet: Worksheet, known: readonly Worksheet[]): Map<Exercise, Exercise> {
  const missingIn = (others: readonly Worksheet[], sheets: readonly Worksheet[]): Exercise[] =>
    sheets.flatMap(({ exercises }) => exercises).filter((one) => !one.number && !hasPlace(others, one));
  const namesakes = known.filter((old) => hasSameTitle(old, sheet));
  const added = missingIn(known, [sheet]);
  const [dropped, droppedHere] = [
    missingIn([sheet], known.toReversed()),
    missingIn([sheet], namesakes.toReversed()),
  ];
  const floors = new Map([...added, ...dropped].map((one) => [one, floorsOf(one)]));
  const hasSameFloors: Likeness = (old, now) => floors.get(old) === floors.get(now);
  const hasBoth: Likeness = (old, now) => hasSameFloors(old, now) && hasSameTitle(old, now);

  // The surest pairs come first, so that no guess takes a task that another needs.
  const rounds = [
    [droppedHere, hasBoth],
    [droppedHere, hasSameFloors],
    [droppedHere, isRedrawn],
    [dropped, hasBoth],
    [dropped, hasSameFloors],
  ] as const;
  const mended = new Map<Exercise, Exercise>();
  const taken = new Set<string>();
  for (const [candidates, isLike] of rounds) {
    for (const now of added.filter((one) => !mended.has(one))) {
      const old = candidates.find((one) => !taken.has(one.place) && isLike(one, now));
      if (!old) continue;
      mended.set(now, old);
      taken.add(old.place);
    }
  }
  return mended;
}

/** A worksheet replaces an old one only if it has all of its pictures, so that the pupil loses no task. */
export function supersedes(sheet: Worksheet, old: Worksheet): boolean {
  if (!hasSameTitle(sheet, old)) return false;
  const floors = sheet.exercises.map(floorsOf);
  return old.exercises.every((exercise) => {
    const index = floors.indexOf(floorsOf(exercise));
    return index >= 0 && floors.splice(index, 1);
  });
}
