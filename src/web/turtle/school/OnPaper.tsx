/** The command card, or any worksheet, to print with or without its answers. */
import { Printer } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import solutions from '../../../../roms-free/turtle/course/solutions.txt?raw';
import { parseSheet } from '../../../formats/turtle/sheets.ts';
import { chapters } from '../../../programs/turtle/course/course.ts';
import {
  headingOf,
  wordingIn,
  type Exercise,
  type HandIn,
  type Worksheet,
} from '../../../programs/turtle/course/exercise.ts';
import { translated } from '../../../programs/turtle/language/spelling.ts';
import { language } from '../../language.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice, Switch } from '../../ui/fields.tsx';
import { Sprite } from '../FloorView.tsx';
import { Commands } from '../help/Commands.tsx';
import { Squares } from '../Picture.tsx';
import { sheetsOf } from '../sheet-folder.ts';
import { sheetTitle } from '../sheet-title.ts';
import type { InStudio, Studio } from '../studio.ts';
import { turtleWords, words as pageWords } from '../words.ts';
import './printing.css';
import { words } from './words.ts';

let modelAnswers: HandIn['programs'] | undefined;

/** The course's, the teacher's own drawing, or else whatever solved it on this device. */
function answerTo(exercise: Exercise, { draft, turtle }: Studio): string | undefined {
  const { place, lesson } = exercise;
  const model = (modelAnswers ??= (parseSheet(solutions) as HandIn).programs).get(place);
  if (model) return translated(turtleWords(), model);
  return (
    lesson?.answer.join('\n') ?? draft.peek()?.answers?.[place] ?? turtle.workbook.bestFor(exercise)?.source
  );
}

function TaskOnPaper({ exercise, answer }: { exercise: Exercise; answer: string }): JSX.Element {
  const { text, par, challenges } = exercise;
  return (
    <article>
      <div>
        <h4>{headingOf(exercise, language.value)}</h4>
        <p>{wordingIn(text, language.value)}</p>
        {par && <p class="par">{pageWords().par(par, 0)}</p>}
        <pre>{answer}</pre>
      </div>
      {challenges.map((challenge) => {
        const { ground } = challenge;
        return (
          <svg viewBox={`-0.2 -0.2 ${ground.width + 0.4} ${ground.height + 0.4}`} aria-hidden="true">
            <Squares drawing={ground} challenge={challenge} />
            <Sprite drawing={ground} />
          </svg>
        );
      })}
    </article>
  );
}

export function OnPaper({ studio }: InStudio): JSX.Element {
  const [sheets] = useState(() => {
    const draft = sheetsOf(studio.draft.peek()).filter(({ exercises }) => exercises.length > 0);
    const opened = studio.sheets.peek().filter(({ id }) => id !== draft[0]?.id);
    return [...draft, ...opened.toReversed(), undefined, ...chapters()];
  });
  const [sheet, setSheet] = useState<Worksheet | undefined>(sheets[0]);
  const [hasAnswers, setHasAnswers] = useState(false);
  const { paper } = words();
  const titleOf = (one: Worksheet | undefined): string => (one ? sheetTitle(one) : paper.card);
  return (
    <>
      <div class="paper-tools">
        <Choice
          label={paper.what}
          value={sheet}
          options={sheets.map((one) => [one, titleOf(one)])}
          set={setSheet}
        />
        {sheet && <Switch label={paper.answers} value={hasAnswers} set={setHasAnswers} />}
        <Button icon={Printer} label={words().class.print} isPrimary run={() => print()} />
      </div>
      <div class="printed on-paper">
        <div class="paper-head">
          <h3>{titleOf(sheet)}</h3>
          {sheet && !hasAnswers && <p>{paper.name}</p>}
        </div>
        {sheet ? (
          sheet.exercises.map((exercise) => (
            <TaskOnPaper
              exercise={exercise}
              answer={hasAnswers ? (answerTo(exercise, studio) ?? paper.noAnswer) : ''}
            />
          ))
        ) : (
          <div class="command-card">
            <Commands />
          </div>
        )}
      </div>
    </>
  );
}
