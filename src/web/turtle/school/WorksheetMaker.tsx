/** A teacher puts tasks together, words them, and hands them out. */
import { ArrowUp, FolderOpen, Pencil, Play, Plus, Printer, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { chapters, wholeCourse } from '../../../programs/turtle/course/course.ts';
import {
  headingOf,
  wordingIn,
  type Exercise,
  type Worksheet,
} from '../../../programs/turtle/course/exercise.ts';
import type { Cause } from '../../../machine/folder.ts';
import { language } from '../../language.ts';
import { attempt } from '../../messages.ts';
import { Button } from '../../ui/Button.tsx';
import { Switch, TextField } from '../../ui/fields.tsx';
import { words as pageWords } from '../../words.ts';
import { dialogAction } from '../dialogs.tsx';
import type { InStudio } from '../studio.ts';
import { ExercisePicture } from '../Picture.tsx';
import { addDrawing, draftOf, hasNewPicture, openDraft, putDraftAside, redraw, saveDraft } from './draft.ts';
import './school.css';
import { Sending } from './Sending.tsx';
import { words } from './words.ts';

const LONGEST = { title: 60, text: 2000, par: 4 };

function Wording({
  exercise,
  change,
}: {
  exercise: Exercise;
  change: (changes: Partial<Exercise>) => void;
}): JSX.Element {
  const { maker } = words();
  const field = (name: 'title' | 'text' | 'hint', rows?: number): JSX.Element => (
    <TextField
      label={maker[name]}
      rows={rows}
      maxLength={rows ? LONGEST.text : LONGEST.title}
      value={wordingIn(exercise[name], language.value)}
      set={(any) => change({ [name]: { any } })}
    />
  );
  if (exercise.number) {
    return (
      <div>
        <b>{headingOf(exercise, language.value)}</b>
        <p>{wordingIn(exercise.text, language.value)}</p>
      </div>
    );
  }
  return (
    <div class="wording">
      {field('title')}
      <TextField
        label={maker.par}
        maxLength={LONGEST.par}
        value={String(exercise.par ?? '')}
        set={(typed) => change({ par: Number(typed.replace(/\D/g, '')) || undefined })}
      />
      {field('text', 2)}
      {field('hint', 1)}
    </div>
  );
}

function CourseChoice({ add }: { add: (exercises: readonly Exercise[]) => void }): JSX.Element {
  const choose = (select: HTMLSelectElement): void => {
    const [chapter, index] = select.value.split(' ').map(Number);
    const { exercises } = chapters()[chapter ?? 0] ?? wholeCourse();
    select.value = '';
    add(index === undefined ? exercises : exercises.slice(index, index + 1));
  };
  return (
    <select aria-label={words().maker.fromCourse} onChange={(event) => choose(event.currentTarget)}>
      <option value="">{words().maker.fromCourse}</option>
      {chapters().map(({ title, exercises }, chapter) => (
        <optgroup label={wordingIn(title, language.value)}>
          {exercises.map((exercise, index) => (
            <option value={`${chapter} ${index}`}>{headingOf(exercise, language.value)}</option>
          ))}
          <option value={chapter}>{words().maker.wholeChapter}</option>
        </optgroup>
      ))}
    </select>
  );
}

export function WorksheetMaker({ studio }: InStudio): JSX.Element {
  // The saved text has no room for a space or an empty line that is being typed.
  const [typed, setTyped] = useState<{ sheet: Worksheet; text: string | undefined }>();
  const text = studio.draft.value?.text;
  const sheet = typed && typed.text === text ? typed.sheet : draftOf(studio);
  const { exercises } = sheet;
  const { maker } = words();
  const update = (changes: Partial<Worksheet>, cause?: Cause): void =>
    attempt(() => {
      const changed = { ...sheet, ...changes };
      saveDraft(studio, changed, cause);
      setTyped({ sheet: changed, text: studio.draft.peek()?.text });
    });
  const keepOnly = (kept: readonly Exercise[]): void => update({ exercises: kept }, 'erase');
  const add = (more: readonly Exercise[]): void =>
    update({ exercises: [...new Set([...exercises, ...more])] });
  const hasDrawing = useMemo(() => hasNewPicture(studio, sheet), [exercises.length]);
  useLayoutEffect(() => {
    studio.redrawing.value = undefined;
  }, []);
  const tryIt = (): void => studio.goTo(studio.firstOpenPlaceIn(studio.adopt(draftOf(studio))));
  const title = wordingIn(sheet.title, language.value);
  return (
    <div class="maker">
      <div>
        <TextField
          label={maker.sheetTitle}
          value={title}
          maxLength={LONGEST.title}
          set={(any) => update({ title: { any } })}
        />
        <ol class="rows">
          {exercises.map((exercise, index) => (
            <li>
              <ExercisePicture exercise={exercise} />
              <Wording
                exercise={exercise}
                change={(changes) =>
                  update({ exercises: exercises.with(index, { ...exercise, ...changes }) })
                }
              />
              <span class="row-tools">
                <Button
                  icon={Trash2}
                  label={maker.remove}
                  showsLabel="never"
                  run={() => keepOnly(exercises.toSpliced(index, 1))}
                />
                {!exercise.number && exercise.challenges.length === 1 && (
                  <Button
                    icon={Pencil}
                    label={maker.redraw}
                    showsLabel="never"
                    run={() => redraw(studio, exercise)}
                  />
                )}
                {index > 0 && (
                  <Button
                    icon={ArrowUp}
                    label={maker.moveUp}
                    showsLabel="never"
                    run={() =>
                      update({ exercises: exercises.toSpliced(index, 1).toSpliced(index - 1, 0, exercise) })
                    }
                  />
                )}
              </span>
            </li>
          ))}
        </ol>
        <p>{maker.about}</p>
        <div class="buttons">
          {hasDrawing ? (
            <Button icon={Plus} label={maker.addDrawing} run={() => addDrawing(studio)} />
          ) : (
            <Button icon={Pencil} label={maker.draw} run={() => studio.goTo(undefined)} />
          )}
          <CourseChoice add={add} />
          <Button icon={FolderOpen} label={pageWords().files.open} run={() => openDraft(studio)} />
          {text && <Button icon={Trash2} label={maker.clear} run={() => putDraftAside(studio)} />}
        </div>
      </div>
      {text && exercises.length > 0 && (
        <div>
          <h3>{maker.handOut}</h3>
          <p>{maker.aboutHandingOut}</p>
          <Switch
            label={maker.hidesGames}
            value={!!sheet.hidesGames}
            set={(hidesGames) => update({ hidesGames })}
          />
          <Sending text={text} name={title}>
            <Button icon={Play} label={maker.tryIt} run={tryIt} />
            <Button {...dialogAction(studio, 'print', Printer)} />
          </Sending>
        </div>
      )}
    </div>
  );
}
