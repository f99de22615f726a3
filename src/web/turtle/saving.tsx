/** What the turtle saves, and how History and the shelf show it. */
import { utf8fromStringLoose, utf8toStringLoose } from '@exodus/bytes/utf8.js';
import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import * as saved from '../../formats/saved/turtle.ts';
import { readEntry, versionOf, type Section } from '../../formats/saved/section.ts';
import { Refusal } from '../../machine/language.ts';
import { check } from '../../programs/turtle/course/check.ts';
import { headingOf, wordingIn } from '../../programs/turtle/course/exercise.ts';
import type { Answer, Workbook } from '../../programs/turtle/course/workbook.ts';
import type { Work } from '../../programs/turtle/sketchbook.ts';
import type { Recoverable, Workpiece } from '../app.ts';
import { language } from '../language.ts';
import { fieldsSlot, setSlot, workSlot, type Slot } from '../storage/slots.ts';
import { openDialog } from './dialogs.tsx';
import { ExercisePicture, Picture } from './Picture.tsx';
import { sheetsOf, TURTLE, type Studio } from './studio.ts';
import { say, words } from './words/index.ts';

const PREVIEWED_LINES = 5;

const textPreview = (source: string): JSX.Element => (
  <code>{source.trim().split('\n', PREVIEWED_LINES).join('\n')}</code>
);
const linesIn = (source: string): number => source.split('\n').filter((line) => line.trim()).length;

/** An entry for each task, so that two tabs meet only where they work on the same one. */
function answersSlot(workbook: Workbook, isBusy: () => boolean): Slot<Answer> {
  return {
    section: saved.TURTLE_ANSWERS,
    isWork: true,
    isBusy,
    read: () => new Map(workbook.answers.map((answer) => [answer.place, JSON.stringify(answer)])),
    write(entries, cause) {
      for (const place of new Set([...workbook.answers.map((answer) => answer.place), ...entries.keys()])) {
        const [keeper, answer] = [workbook.keeperAt(place), entries.get(place)];
        if (keeper.bench.read()?.source === answer?.source) continue;
        if (cause) keeper.replace(cause, answer);
        else keeper.bench.write(answer);
      }
    },
  };
}

function sheetsSlot(section: Section<saved.SavedSheet>, sheets: Signal<readonly saved.SavedSheet[]>): Slot {
  return setSlot(
    section,
    () => sheets.peek(),
    (items) => (sheets.value = items),
  );
}

export function turtleSlots({ turtle, page, settings, worksheets, handIns, draftKeeper }: Studio): Slot[] {
  const { workbook } = turtle;
  return [
    fieldsSlot(saved.TURTLE_SETTINGS, settings),
    answersSlot(workbook, () => turtle.isRunning),
    setSlot(
      saved.TURTLE_SOLUTIONS,
      () => workbook.solutions,
      (solutions) => (workbook.solutions = solutions),
    ),
    sheetsSlot(saved.TURTLE_WORKSHEETS, worksheets),
    sheetsSlot(saved.TURTLE_HAND_INS, handIns),
    workSlot(saved.TURTLE_DRAFT, draftKeeper, () => page.dialog.peek() !== undefined),
  ];
}

export function turtleWork(studio: Studio): Workpiece<Work> {
  const { turtle } = studio;
  const section = saved.TURTLE_WORK;
  return {
    section,
    keeper: turtle.keeper,
    isBusy: () => turtle.isRunning,
    titleOf: ({ source }) => words().version(words().drawing, linesIn(source)),
    preview: ({ drawing, source }) =>
      drawing?.rows.some(Boolean) ? <Picture drawing={drawing} /> : textPreview(source),
    forShelf() {
      const work = turtle.keeper.bench.read();
      return work && { kind: TURTLE, bytes: utf8fromStringLoose(JSON.stringify(work)) };
    },
    shelfKinds: {
      [TURTLE]: {
        label: () => words().drawing,
        load({ bytes }) {
          const reading = readEntry(section, { version: versionOf(section), text: utf8toStringLoose(bytes) });
          if (!('data' in reading)) throw new Refusal(say((words) => words.damaged));
          studio.load(reading.data);
        },
      },
    },
  };
}

export function turtleSideWork(studio: Studio): Recoverable[] {
  const { workbook } = studio.turtle;
  const answers: Recoverable<Answer> = {
    section: saved.TURTLE_ANSWERS,
    titleOf({ place, source }) {
      const exercise = workbook.exerciseAt(place);
      return words().version(exercise ? headingOf(exercise, language.value) : words().task, linesIn(source));
    },
    preview({ place, source }) {
      const exercise = workbook.exerciseAt(place);
      if (!exercise) return textPreview(source);
      return <ExercisePicture exercise={exercise} drawing={check(exercise, source).trials[0]?.drawing} />;
    },
    bringBack(answer) {
      // Without its worksheet, the program can still be read and run as a free drawing's.
      if (!workbook.exerciseAt(answer.place)) return studio.load({ source: answer.source });
      studio.goTo(answer.place, () => workbook.keeperAt(answer.place).replace('load', answer));
    },
  };
  const drafts: Recoverable<saved.SavedSheet> = {
    section: saved.TURTLE_DRAFT,
    titleOf: (draft) =>
      [words().worksheet, ...sheetsOf(draft).map(({ title }) => wordingIn(title, language.value))].join(': '),
    preview(draft) {
      const exercise = sheetsOf(draft)[0]?.exercises.at(-1);
      return exercise ? <ExercisePicture exercise={exercise} /> : textPreview(draft.text);
    },
    bringBack: (draft) => (studio.draftKeeper.replace('load', draft), openDialog(studio, 'worksheet')),
  };
  return [answers, drafts];
}
