/** One worksheet's pupils by tasks. */
import type { JSX } from 'preact';
import type { ClassTable, Marking, PupilRow } from '../../../formats/turtle/class-table.ts';
import { headingOf, wordingIn, type Exercise } from '../../../programs/turtle/course/exercise.ts';
import { language } from '../../language.ts';
import { TaskStars } from '../Tile.tsx';
import { MarkingPicture } from './PupilWork.tsx';
import { tableWords, words } from './words.ts';

/** With more, the table shows stars alone, and a pupil's pictures once that pupil is chosen. */
const MOST_PICTURED_TASKS = 12;

export function PupilTable({
  table,
  chosen,
  choose,
}: {
  table: ClassTable;
  chosen?: PupilRow;
  choose: (pupil: PupilRow) => void;
}): JSX.Element {
  const { exercises, pupils } = table;
  const hasPictures = exercises.length <= MOST_PICTURED_TASKS;
  const headingFor = (exercise: Exercise): string =>
    hasPictures
      ? headingOf(exercise, language.value)
      : String(exercise.number ?? wordingIn(exercise.title, language.value));
  const cellFor = (marking: Marking | undefined): JSX.Element => {
    const stars = marking?.verdict.stars;
    return (
      <td class={stars === undefined ? undefined : stars > 0 ? 'right' : 'wrong'}>
        {marking && hasPictures && !marking.exercise.lesson && <MarkingPicture {...marking} />}
        {stars === undefined ? '–' : hasPictures ? <TaskStars count={stars} /> : stars}
      </td>
    );
  };
  return (
    <div class="class-table" tabIndex={0} role="group" aria-label={words().class.table}>
      <table>
        <thead>
          <tr>
            <th scope="col">{tableWords().name}</th>
            <th scope="col">{tableWords().solved}</th>
            <th scope="col">{tableWords().stars}</th>
            {exercises.map((exercise) => (
              <th scope="col" title={headingOf(exercise, language.value)}>
                {headingFor(exercise)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {pupils.map((pupil) => (
            <tr
              key={pupil.handIns[0]}
              class={pupil === chosen ? 'chosen' : undefined}
              onClick={() => choose(pupil)}
            >
              <th scope="row">
                <button type="button" aria-pressed={pupil === chosen}>
                  {pupil.name || '?'} {pupil.className && <small>{pupil.className}</small>}
                </button>
              </th>
              <td>{pupil.solved}</td>
              <td>{pupil.stars}</td>
              {pupil.markings.map(cellFor)}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row" colSpan={3}>
              {words().class.solvedBy(pupils.length)}
            </th>
            {exercises.map((_, task) => (
              <td>{pupils.filter(({ markings }) => markings[task]?.verdict.stars).length}</td>
            ))}
          </tr>
        </tfoot>
      </table>
    </div>
  );
}
