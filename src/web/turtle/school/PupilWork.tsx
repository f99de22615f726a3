/** One pupil's pictures and programs. */
import { Play } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import type { Marking, PupilRow } from '../../../formats/turtle/class-table.ts';
import { shortfallOf } from '../../../programs/turtle/course/check.ts';
import { headingOf } from '../../../programs/turtle/course/exercise.ts';
import { GUEST } from '../../../programs/turtle/course/workbook.ts';
import { language } from '../../language.ts';
import { Button } from '../../ui/Button.tsx';
import { ExercisePicture } from '../Picture.tsx';
import type { InStudio, Studio } from '../studio.ts';
import { TaskStars } from '../Tile.tsx';
import { tableWords, words } from './words.ts';

/** Laying out much more would hold the page. Watching a program shows all of it. */
const SHOWN_CHARACTERS = 2000;

/** The floor on which it fails, if any. */
export function MarkingPicture({ exercise, verdict: { trials } }: Marking): JSX.Element {
  const failed = trials.findIndex(({ passes }) => !passes);
  const floor = Math.max(0, failed);
  return <ExercisePicture exercise={exercise} floor={floor} drawing={trials[floor]?.drawing} />;
}

function watch(studio: Studio, { name }: PupilRow, { exercise, program }: Marking): void {
  const { turtle } = studio;
  const title = { any: `${name}: ${headingOf(exercise, language.peek())}` };
  studio.goTo(GUEST, () => {
    turtle.workbook.host({ ...exercise, number: undefined, title }, program);
    if (!exercise.lesson) turtle.cue(program);
  });
}

export function PupilWork({
  studio,
  pupil,
  children,
}: InStudio & { pupil: PupilRow; children: ComponentChildren }): JSX.Element {
  const markings = pupil.markings.filter((marking) => marking !== undefined);
  return (
    <section class="pupil-work">
      <div class="chapter-head">
        <h3>{pupil.name}</h3>
        {children}
      </div>
      {markings.length === 0 && <p>{words().class.noPrograms}</p>}
      {markings.map((marking) => {
        const { exercise, verdict, program } = marking;
        return (
          <article key={exercise.place}>
            <MarkingPicture {...marking} />
            <div>
              <b>{headingOf(exercise, language.value)}</b> <TaskStars count={verdict.stars} />
              <p>
                {verdict.stars > 0
                  ? tableWords().commands(verdict.size)
                  : shortfallOf(verdict, language.value)}
              </p>
              <pre>
                {program.length > SHOWN_CHARACTERS ? `${program.slice(0, SHOWN_CHARACTERS)}…` : program}
              </pre>
            </div>
            <Button
              icon={Play}
              label={words().class.watch}
              showsLabel="never"
              run={() => watch(studio, pupil, marking)}
            />
          </article>
        );
      })}
    </section>
  );
}
