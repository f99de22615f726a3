/** All the tasks, with their stars: the worksheets that were opened, and the course. */
import { ClipboardList, Pencil, Printer, Send, Star, Trash2, UserRound, Users } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { chapters, wholeCourse } from '../../../programs/turtle/course/course.ts';
import { MAX_STARS, type Worksheet } from '../../../programs/turtle/course/exercise.ts';
import { Button } from '../../ui/Button.tsx';
import { words as pageWords } from '../../words.ts';
import { dialogAction } from '../dialogs.tsx';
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
  const { freeDrawing, samples } = turtleWords();
  const { roster } = page.shell;
  const { exercises } = wholeCourse();
  const solved = exercises.filter((exercise) => turtle.workbook.starsOf(exercise) > 0).length;
  const remove = (sheet: Worksheet): void =>
    removeWithUndo(worksheets, studio.supersededBy(sheet), words().course.removed);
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
          {roster && <Button icon={UserRound} label={pageWords().whoIsWorking} run={() => roster.ask()} />}
          {page.allows.school && <Button {...dialogAction(studio, 'handIn', Send)} />}
        </div>
      </div>
      {studio.sheets.value.toReversed().map((sheet) => (
        <Chapter studio={studio} sheet={sheet}>
          {page.allows.school && (
            <Button
              icon={Trash2}
              label={words().course.remove}
              showsLabel="never"
              run={() => remove(sheet)}
            />
          )}
        </Chapter>
      ))}
      {chapters().map((sheet) => (
        <Chapter studio={studio} sheet={sheet} />
      ))}
      <h3>{samples}</h3>
      <div class="tiles">
        <SampleTiles studio={studio} />
      </div>
      {studio.isTeachers && (
        <div class="teachers" role="group" aria-labelledby="teachers">
          <p id="teachers">{words().course.teachers}</p>
          <Button {...dialogAction(studio, 'worksheet', ClipboardList)} />
          <Button {...dialogAction(studio, 'class', Users)} />
          <Button {...dialogAction(studio, 'print', Printer)} />
        </div>
      )}
    </>
  );
}
