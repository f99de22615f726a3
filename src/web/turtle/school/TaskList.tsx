/** All the tasks, with their stars: the worksheets that were opened, and the course. */
import { ClipboardList, Pencil, Send, Star, Trash2, Users } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { SavedSheet } from '../../../formats/saved/turtle.ts';
import { chapters, wholeCourse } from '../../../programs/turtle/course/course.ts';
import { MAX_STARS, type Worksheet } from '../../../programs/turtle/course/exercise.ts';
import { Button } from '../../ui/Button.tsx';
import { openDialog } from '../dialogs.tsx';
import { sheetsOf } from '../sheet-folder.ts';
import { sheetTitle } from '../sheet-title.ts';
import type { InStudio } from '../studio.ts';
import { ExerciseTile } from '../Tile.tsx';
import { words as turtleWords } from '../words.ts';
import { removeWithUndo } from './removal.ts';
import { SampleTiles } from './SampleTiles.tsx';
import './school.css';
import { words } from './words.ts';

function Chapter({
  studio,
  sheet,
  children,
}: InStudio & { sheet: Worksheet; children?: ComponentChildren }): JSX.Element {
  const stars = sheet.exercises.reduce((sum, exercise) => sum + studio.turtle.workbook.starsOf(exercise), 0);
  return (
    <section>
      <div class="chapter-head">
        <h3>{sheetTitle(sheet)}</h3>
        <p class="stars">
          <Star class={stars > 0 ? 'earned' : undefined} aria-hidden="true" />
          {turtleWords().stars(stars, sheet.exercises.length * MAX_STARS)}
        </p>
        {children}
      </div>
      <div class="tiles">
        {sheet.exercises.map((exercise) => (
          <ExerciseTile key={exercise.place} studio={studio} sheet={sheet} exercise={exercise} />
        ))}
      </div>
    </section>
  );
}

export function TaskList({ studio }: InStudio): JSX.Element {
  const { page, turtle, worksheets } = studio;
  const { dialogs, freeDrawing, samples } = turtleWords();
  const { exercises } = wholeCourse();
  const solved = exercises.filter((exercise) => turtle.workbook.starsOf(exercise) > 0).length;
  const remove = (saved: SavedSheet): void => removeWithUndo(worksheets, [saved], words().course.removed);
  useLayoutEffect(
    () => document.querySelector('dialog .tile[aria-current]')?.scrollIntoView({ block: 'nearest' }),
    [],
  );
  return (
    <>
      <div class="course-head">
        <label>
          {words().course.solved(solved, exercises.length)}
          <progress value={solved} max={exercises.length} />
        </label>
        <div class="buttons">
          <Button icon={Pencil} label={freeDrawing} run={() => studio.goTo(undefined)} />
          {page.allows.school && (
            <Button icon={Send} label={dialogs.handIn} run={() => openDialog(studio, 'handIn')} />
          )}
        </div>
      </div>
      {worksheets.saved.value.toReversed().flatMap((saved) =>
        sheetsOf(saved).map((sheet) => (
          <Chapter studio={studio} sheet={sheet}>
            {page.allows.school && (
              <Button
                icon={Trash2}
                label={words().course.remove}
                showsLabel="never"
                run={() => remove(saved)}
              />
            )}
          </Chapter>
        )),
      )}
      {chapters().map((sheet) => (
        <Chapter studio={studio} sheet={sheet} />
      ))}
      <h3>{samples}</h3>
      <div class="tiles">
        <SampleTiles studio={studio} />
      </div>
      {page.allows.school && (
        <div class="teachers" role="group" aria-labelledby="teachers">
          <p id="teachers">{words().course.teachers}</p>
          <Button
            icon={ClipboardList}
            label={dialogs.worksheet}
            run={() => openDialog(studio, 'worksheet')}
          />
          <Button icon={Users} label={dialogs.class} run={() => openDialog(studio, 'class')} />
        </div>
      )}
    </>
  );
}
