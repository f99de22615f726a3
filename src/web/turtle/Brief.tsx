/** Around a task: what is asked, the other floors, and how the program is doing. */
import { ArrowRight, Check, Lightbulb, Play, RotateCcw, Send, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Practice } from '../../programs/turtle/course/practice.ts';
import { differenceOf, shortfallOf, type Verdict } from '../../programs/turtle/course/check.ts';
import {
  headingOf,
  MAX_STARS,
  wordingIn,
  type Exercise,
  type Worksheet,
} from '../../programs/turtle/course/exercise.ts';
import { GUEST } from '../../programs/turtle/course/workbook.ts';
import type { Drawing } from '../../programs/turtle/drawing.ts';
import { language } from '../language.ts';
import { Button } from '../ui/Button.tsx';
import { useMachine } from '../ui/page-hooks.ts';
import { dialogAction } from './dialogs.tsx';
import { sheetTitle } from './sheet-title.ts';
import type { InStudio } from './studio.ts';
import { ExercisePicture } from './Picture.tsx';
import { TaskStars, Tile } from './Tile.tsx';
import './brief.css';
import { words } from './words.ts';

type Props = InStudio & { readonly practice: Practice };
type AtExercise = InStudio & { readonly exercise: Exercise };

/** It waits until the turtle has been seen to arrive. */
function useVerdict({ studio: { turtle }, practice }: Props): Verdict | undefined {
  return useMachine(() => (turtle.runner.stroll.station ? undefined : practice.verdict), [practice]);
}

/** A line must not break between a command and its number. */
const withCommandsWhole = (text: string): string => text.replace(/(\p{Lu}{2}) (?=\d)/gu, '$1\u00a0');

export function Prose({ text, children }: { text: string; children?: JSX.Element | false }): JSX.Element {
  return (
    <div class="prose" tabIndex={0} role="group" aria-label={words().task} data-scrolls>
      {children}
      {text && <p>{withCommandsWhole(text)}</p>}
    </div>
  );
}

/** The teacher's worksheet that the task is being done for. */
function useWorksheet({ studio: { turtle }, exercise }: AtExercise): Worksheet | undefined {
  const { workbook } = turtle;
  const sheet = useMachine(() => workbook.worksheetWith(exercise.place), [exercise]);
  return sheet && workbook.worksheets.includes(sheet) ? sheet : undefined;
}

export function Brief(props: AtExercise): JSX.Element {
  const { exercise } = props;
  const sheet = useWorksheet(props);
  const [showsHint, setShowsHint] = useState(false);
  const hint = wordingIn(exercise.hint, language.value);
  return (
    <div class="brief">
      <hgroup>
        {sheet && <p>{sheetTitle(sheet)}</p>}
        <h2>{headingOf(exercise, language.value)}</h2>
      </hgroup>
      {hint && (
        <Button
          icon={Lightbulb}
          label={words().hint}
          pressed={showsHint}
          run={() => setShowsHint(!showsHint)}
        />
      )}
      <Prose key={showsHint} text={wordingIn(exercise.text, language.value)}>
        {showsHint && <p class="tip">{withCommandsWhole(hint)}</p>}
      </Prose>
    </div>
  );
}

export function Floors(props: Props): JSX.Element | null {
  const { studio, practice } = props;
  const verdict = useVerdict(props);
  const shown = useMachine(() => practice.floor, [practice]);
  const isTried = useMachine(() => practice.book.source.trim() !== '', [practice]);
  const { exercise } = practice;
  if (exercise.challenges.length < 2) return null;
  return (
    <div class="floors">
      {exercise.challenges.map((_, floor) => {
        const trial = isTried ? verdict?.trials[floor] : undefined;
        return (
          <Tile isCurrent={floor === shown} run={() => studio.change(() => practice.show(floor))}>
            <ExercisePicture exercise={exercise} floor={floor} drawing={trial?.drawing} />
            <span class="unseen">{words().floorNumber(floor + 1, trial?.passes)}</span>
            {trial &&
              (trial.passes ? (
                <Check class="passes" aria-hidden="true" />
              ) : (
                <X class="fails" aria-hidden="true" />
              ))}
          </Tile>
        );
      })}
    </div>
  );
}

export function Solved({
  exercise: { par },
  verdict,
}: {
  exercise: Exercise;
  verdict: Verdict;
}): JSX.Element {
  return (
    <>
      <p class="cheer">
        <TaskStars count={verdict.stars} /> {words().solved}
      </p>
      <p>
        {verdict.stars < MAX_STARS && par
          ? words().couldBeShorter(verdict.size, par)
          : words().commandsUsed(verdict.size)}
      </p>
    </>
  );
}

/** The next task, or the hand-in once a worksheet is done. */
export function Onwards(props: AtExercise): JSX.Element | null {
  const { studio, exercise } = props;
  const { workbook } = studio.turtle;
  const sheet = useWorksheet(props);
  if (exercise.place === GUEST) return null;
  if (studio.page.allows.school && sheet?.exercises.every((one) => workbook.starsOf(one) > 0))
    return <Button {...dialogAction(studio, 'handIn', Send)} isPrimary />;
  return (
    <Button
      icon={ArrowRight}
      label={words().next}
      isPrimary
      run={() => studio.goTo(workbook.after(exercise)?.place)}
    />
  );
}

export function Progress(props: Props & { drawing: Drawing }): JSX.Element {
  const { studio, practice, drawing } = props;
  const { exercise } = practice;
  const { par } = exercise;
  const verdict = useVerdict(props);
  const isBusy = useMachine(
    () => studio.turtle.isRunning || studio.turtle.runner.stroll.station !== undefined,
  );
  const { missing, extra } = differenceOf(drawing, practice.challenge);
  const hasOtherFlaw =
    verdict && (verdict.trials[practice.floor]?.flaw !== undefined || missing + extra === 0);
  return (
    <div class={verdict?.stars ? 'progress solved' : 'progress'}>
      <div role="status" aria-busy={isBusy}>
        {verdict?.stars ? (
          <Solved exercise={exercise} verdict={verdict} />
        ) : (
          <>
            <p class="tally">
              {!verdict && !isBusy ? (
                words().runToCheck
              ) : hasOtherFlaw ? (
                <span class="flaw">{shortfallOf(verdict, language.value)}</span>
              ) : (
                <>
                  {missing > 0 && <span class="to-draw">{words().missing(missing)}</span>}{' '}
                  {extra > 0 && <span class="to-erase">{words().extra(extra)}</span>}
                </>
              )}
            </p>
            {par && <p class="par">{words().par(par, verdict?.size ?? 0)}</p>}
          </>
        )}
      </div>
      {verdict && verdict.size > 0 && verdict.stars < MAX_STARS && (
        <Button
          icon={RotateCcw}
          label={words().startOver}
          showsLabel={verdict.stars > 0 ? 'never' : 'always'}
          run={() => studio.change((turtle) => turtle.startOver())}
        />
      )}
      {!!verdict?.stars && <Onwards studio={studio} exercise={exercise} />}
      {!verdict && !isBusy && !studio.page.isEditorOpen.value && (
        <Button icon={Play} label={words().check} isPrimary run={() => studio.run()} />
      )}
    </div>
  );
}
