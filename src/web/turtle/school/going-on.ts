/** A pupil goes on from their own hand-in, on a device that has not seen their work. */
import { isSameName, type Pupil } from '../../../formats/saved/pupils.ts';
import { freshId } from '../../../machine/ids.ts';
import { marking } from '../../../programs/lessons/marking.ts';
import { basicCourse, wholeCourse } from '../../../programs/turtle/course/course.ts';
import type { HandIn } from '../../../programs/turtle/course/exercise.ts';
import type { Roster } from '../../shell.ts';
import { inSlices } from '../../slicing.ts';
import type { Studio } from '../studio.ts';

function pupilOf({ pupil, name, className }: HandIn, roster: Roster): Pupil {
  const namesakes = roster.pupils.peek().filter((one) => isSameName(one.name, name));
  const known =
    namesakes.find(({ id }) => id === pupil) ?? namesakes.find((one) => isSameName(one.className, className));
  // Several may have handed in as "Just me" on one device, and so share an id.
  const isTaken = roster.pupils.peek().some(({ id }) => id === pupil);
  const classmate = roster.pupils.peek().find((one) => isSameName(one.className, className));
  return (
    known ?? { id: pupil && !isTaken ? pupil : freshId(), name, className: classmate?.className ?? className }
  );
}

/** A program that the pupil has here gives way only to one that does better. History keeps it. */
export async function goOnFrom(handIn: HandIn, owners: Studio, roster: Roster): Promise<void> {
  roster.seat(pupilOf(handIn, roster));
  const studio = await owners.ofWhoeverWorks();
  const { workbook } = studio.turtle;
  const known = [wholeCourse(), basicCourse(), ...workbook.worksheets].find(({ id }) => id === handIn.id);
  const sheet = known ?? studio.adopt(handIn);
  for (const exercise of handIn.exercises) {
    const { place } = exercise;
    const source = handIn.programs.get(place);
    if (!source) continue;
    const { stars, size } = await inSlices(marking(exercise, source));
    if (!workbook.answers.get(place) || stars > workbook.starsOf(exercise))
      workbook.answers.put(place, { place, source }, 'load');
    if (stars > 0) workbook.record(exercise, source, size);
  }
  studio.goTo(studio.firstOpenPlaceIn(sheet));
}
