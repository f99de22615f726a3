/** The turtle's documents, and how History and the shelf show them. */
import { utf8fromStringLoose, utf8toStringLoose } from '@exodus/bytes/utf8.js';
import { Play } from 'lucide-preact';
import { PAPER, SHELF } from '../../formats/saved/device.ts';
import { dataIn, formatVersionOf } from '../../formats/saved/kind.ts';
import * as saved from '../../formats/saved/turtle.ts';
import { isHandIn } from '../../formats/turtle/sheets.ts';
import { SOLE_DOCUMENT } from '../../machine/folder.ts';
import { freshId } from '../../machine/ids.ts';
import { Refusal } from '../../machine/phrase.ts';
import type { ShelfEntry } from '../../machine/shelf.ts';
import { check } from '../../programs/turtle/course/check.ts';
import { headingOf, wordingIn, type Worksheet } from '../../programs/turtle/course/exercise.ts';
import type { Answer } from '../../programs/turtle/course/workbook.ts';
import type { TurtleWork } from '../../programs/turtle/sketchbook.ts';
import type { DocumentKind, VersionView, Workpiece } from '../app.ts';
import { language } from '../language.ts';
import { openDialog } from './dialogs.tsx';
import { ExercisePicture, Picture } from './Picture.tsx';
import { sheetsOf } from './sheet-folder.ts';
import { TURTLE, type Studio } from './studio.ts';
import { say, words } from './words.ts';

const linesOf = ({ source }: TurtleWork): string[] => source.split('\n').filter((line) => line.trim());

function drawingKind(studio: Studio): DocumentKind<TurtleWork> {
  return {
    ...saved.TURTLE_WORK,
    label: () => words().drawing,
    history: {
      titleOf: (work) => words().version(words().drawing, linesOf(work).length),
      linesOf,
      pictureOf: ({ drawing }) => (drawing?.rows.some(Boolean) ? <Picture drawing={drawing} /> : undefined),
      bringBack: (work) => studio.load(work),
    },
  };
}

function answerKind(studio: Studio): DocumentKind<Answer> {
  const { workbook } = studio.turtle;
  return {
    ...saved.TURTLE_ANSWERS,
    label: () => words().answers,
    history: {
      titleOf(answer) {
        const exercise = workbook.exerciseAt(answer.place);
        return words().version(
          exercise ? headingOf(exercise, language.value) : words().task,
          linesOf(answer).length,
        );
      },
      linesOf,
      pictureOf({ place, source }) {
        const exercise = workbook.exerciseAt(place);
        if (!exercise || exercise.lesson) return undefined;
        return <ExercisePicture exercise={exercise} drawing={check(exercise, source).trials[0]?.drawing} />;
      },
      identityOf: ({ place }) => place,
      bringBack(answer) {
        // Without its worksheet, the program can still be read and run as a free drawing's.
        if (!workbook.exerciseAt(answer.place)) return studio.load({ source: answer.source });
        studio.goTo(answer.place, () => workbook.answers.put(answer.place, answer, 'load'));
      },
    },
  };
}

function sheetHistory(
  label: () => string,
  bringBack: (sheet: saved.SavedSheet) => void,
): VersionView<saved.SavedSheet> {
  const namesIn = (document: saved.SavedSheet): string[] =>
    sheetsOf(document).flatMap((sheet) => [
      wordingIn(sheet.title, language.value),
      ...(isHandIn(sheet) ? [sheet.name] : []),
    ]);
  return {
    titleOf: (document) => `${label()}: ${namesIn(document).join(', ')}`,
    // The rows of a floor mean nothing by themselves.
    linesOf: ({ text }) =>
      text.split('\n').filter((line) => /^(task|text|hint|par|course|lesson|>)/.test(line)),
    pictureOf(document) {
      const exercise = sheetsOf(document)[0]?.exercises.at(-1);
      return exercise && <ExercisePicture exercise={exercise} />;
    },
    identityOf: (document) => namesIn(document).join(),
    bringBack,
  };
}

export function turtleKinds(studio: Studio): DocumentKind[] {
  const draft = sheetHistory(
    () => words().dialogs.worksheet,
    (sheet) => {
      studio.drafts.put(SOLE_DOCUMENT, sheet, 'load');
      openDialog(studio, 'worksheet');
    },
  );
  const worksheet = sheetHistory(
    () => words().worksheet,
    ({ text }) => {
      // Whoever asks for an older revision gets it as a worksheet of its own, since the newest always wins.
      const sheet = sheetsOf({ text })[0] as Worksheet;
      const isOutdated = studio.adopt(sheet) !== sheet;
      if (isOutdated) studio.adopt({ ...sheet, id: freshId() });
      studio.goTo(sheet.exercises[0]?.place);
    },
  );
  const handIn = sheetHistory(
    () => words().handIn,
    ({ text, atMs }) => {
      studio.handIns.add(text, atMs);
      openDialog(studio, 'class');
    },
  );
  return [
    drawingKind(studio),
    answerKind(studio),
    { ...saved.TURTLE_SOLUTIONS, label: () => words().solutions },
    { ...saved.TURTLE_EDITIONS, label: () => words().worksheet },
    { ...saved.TURTLE_SETTINGS, label: () => words().settings },
    { ...saved.TURTLE_DRAFT, label: () => words().dialogs.worksheet, history: draft },
    { ...saved.TURTLE_WORKSHEETS, label: () => words().worksheet, history: worksheet },
    {
      ...saved.TURTLE_HAND_INS,
      label: () => words().handIn,
      history: { ...handIn, titleOfSeveral: (count) => words().clearedTable(count) },
    },
  ];
}

function workIn({ bytes }: ShelfEntry): TurtleWork | undefined {
  return dataIn(saved.TURTLE_WORK, {
    version: formatVersionOf(saved.TURTLE_WORK),
    text: utf8toStringLoose(bytes),
  });
}

export function turtleWork(studio: Studio): Workpiece {
  const { turtle } = studio;
  return {
    linkKinds: [saved.TURTLE_WORK, SHELF, PAPER],
    shown: () => (turtle.exercise ? turtle.workbook.documentAt(turtle.exercise.place) : turtle.freeDrawing),
    programOf: ({ source }: TurtleWork) => source.trim(),
    start: (how) =>
      how ? { label: words().run, icon: Play, run: () => studio.run(), disabled: studio.isBusy } : undefined,
    forShelf() {
      const work = turtle.freeDrawing.folder.get();
      return work && { kind: TURTLE, bytes: utf8fromStringLoose(JSON.stringify(work)) };
    },
    shelfKinds: {
      [TURTLE]: {
        label: () => words().drawing,
        linesOf: (entry) => linesOf(workIn(entry) ?? { source: '' }),
        load(entry) {
          const work = workIn(entry);
          if (!work) throw new Refusal(say.damaged());
          studio.load(work);
        },
      },
    },
  };
}
