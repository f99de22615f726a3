/** Recognises a task, and a worksheet, that the teacher has mended and handed out again. */
import { countOf } from './check.ts';
import type { Exercise, Worksheet } from './exercise.ts';
import { floorsOf } from './write-sheet.ts';

/** Under one title, on floors of the same size, most of the picture is still there. */
function isRedrawn(old: Exercise, now: Exercise): boolean {
  return (
    old.title.any === now.title.any &&
    old.challenges.some(({ ground, target }, floor) => {
      const other = now.challenges[floor];
      if (other?.ground.width !== ground.width || other.ground.height !== ground.height) return false;
      const [gone, added] = [countOf(target, other.target), countOf(other.target, target)];
      return gone + added < countOf(target, []) - gone;
    })
  );
}

const hasPlace = ({ exercises }: Worksheet, { place }: Exercise): boolean =>
  exercises.some((exercise) => exercise.place === place);

/** Pairs each task that is new to a pupil with the one that it was before. `known` has the newest worksheet last. */
export function mendedTasks(sheet: Worksheet, known: readonly Worksheet[]): [old: Exercise, now: Exercise][] {
  const dropped = new Map(
    known
      .toReversed()
      .flatMap(({ exercises }) => exercises)
      .filter((old) => !old.number && !hasPlace(sheet, old))
      .map((old) => [old, floorsOf(old)]),
  );
  return sheet.exercises.flatMap((now): [Exercise, Exercise][] => {
    if (now.number || known.some((other) => hasPlace(other, now))) return [];
    const [floors, candidates] = [floorsOf(now), [...dropped.keys()]];
    const alike = candidates.filter((old) => dropped.get(old) === floors);
    const old =
      alike.find(({ title }) => title.any === now.title.any) ??
      alike[0] ??
      candidates.find((old) => isRedrawn(old, now));
    if (!old) return [];
    dropped.delete(old);
    return [[old, now]];
  });
}

/** Only if it has every picture of the old one, so that no task goes out of a pupil's reach. */
export function supersedes(sheet: Worksheet, old: Worksheet): boolean {
  if (sheet.title.any !== old.title.any) return false;
  const floors = sheet.exercises.map(floorsOf);
  return old.exercises.every((exercise) => {
    const index = floors.indexOf(floorsOf(exercise));
    return index >= 0 && floors.splice(index, 1);
  });
}
