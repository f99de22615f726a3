/** Drawings, worksheets and hand-ins on their way in and out, as links and as files. */
import { checkLink } from '../../formats/saved/link-content.ts';
import { turtleLink } from '../../formats/saved/turtle.ts';
import { unwrapText } from '../../formats/text.ts';
import {
  holdsSheets,
  isHandIn,
  refuseIfTooMany,
  parseSheet,
  sheetsIn,
  type Paperwork,
} from '../../formats/turtle/sheets.ts';
import { say } from '../../formats/turtle/words.ts';
import { joined, Refusal, type Phrase } from '../../machine/phrase.ts';
import { atOnce, type Slices } from '../../machine/slices.ts';
import { PENS } from '../../machine/plotter/ink.ts';
import type { Worksheet } from '../../programs/turtle/course/exercise.ts';
import { writeSheet } from '../../programs/turtle/course/write-sheet.ts';
import { floorLines, formatSquare, isMarked, penAt, type Drawing } from '../../programs/turtle/drawing.ts';
import type { Sketchbook, TurtleWork } from '../../programs/turtle/sketchbook.ts';
import { isWholeProgram, readScript } from '../../programs/turtle/script.ts';
import type { Download, Intake, Sharing } from '../app.ts';
import { download, downloadPng } from '../files/download.ts';
import { withWords } from '../load-words.ts';
import { inform } from '../messages.ts';
import { inSlices } from '../slicing.ts';
import { isOpen, openDialog } from './dialogs.tsx';
import { TURTLE, type Studio } from './studio.ts';
import { say as sayOnPage, words } from './words.ts';

/** Enough of a text to tell what it is. */
const SAMPLED_CHARACTERS = 100_000;
const NAMED_FLAWS = 4;

/** Gives the place at which the first worksheet begins. Hand-ins join the class's table: all of them, or none. */
function receive(studio: Studio, sheets: readonly Paperwork[]): string | undefined {
  const { handIns, page } = studio;
  const texts = new Set(sheets.filter(isHandIn).map(writeSheet));
  const added = [...texts].filter((text) => !handIns.has(text));
  if (added.length > 0) refuseIfTooMany(handIns.saved.peek().length + added.length);
  for (const text of texts) handIns.add(text);
  // Hand-ins that come to an open table are being collected.
  studio.arrival.value = sheets.length === 1 && !isOpen(studio, 'class') ? sheets.find(isHandIn) : undefined;
  if (texts.size > 0 && page.allows.school) openDialog(studio, 'class');
  return sheets.map((sheet) => (isHandIn(sheet) ? undefined : takeWorksheet(studio, sheet))).find(Boolean);
}

function takeWorksheet(studio: Studio, sheet: Worksheet): string | undefined {
  const standing = studio.adopt(sheet);
  studio.noteEdition(sheet);
  if (standing !== sheet) inform(words().hasNewer);
  return studio.firstOpenPlaceIn(standing);
}

/** Links that are damaged are named, after the others have been taken. */
function* takingSheets(studio: Studio, text: string): Slices<'added'> {
  const flaws: Phrase[] = [];
  const sheets = sheetsIn(text, ({ phrase }, number) => flaws.push(say.linkNumber(number, phrase)));
  yield;
  const place = receive(studio, sheets);
  if (place) studio.goTo(place);
  if (flaws.length > 0) throw new Refusal(joined(flaws.slice(0, NAMED_FLAWS), '\n'));
  if (sheets.length === 0) throw new Refusal(say.noHandIn());
  return 'added';
}

export function takeSheets(studio: Studio, text: string): void {
  atOnce(takingSheets(studio, text));
}

async function savePng(drawing: Drawing): Promise<void> {
  const { gridPicture } = await withWords(import('../files/pictures.ts'));
  const grid = { columns: drawing.width, rows: drawing.height, pitch: 24, ground: '#ffffff' };
  return downloadPng(
    'floor.png',
    gridPicture(grid, (x, y) =>
      isMarked(drawing, x, y) ? (PENS[penAt(drawing, x, y)]?.colour ?? '') : '#eceae3',
    ),
  );
}

function floorDownloads(drawing: Drawing): [text: Download, png: Download] {
  return [
    { label: words().saveText, run: () => download('floor.txt', `${floorLines(drawing).join('\n')}\n`) },
    { label: words().savePng, run: () => savePng(drawing) },
  ];
}

/** A task's program as a free drawing, which needs its floor and its start in the text. */
function freeWorkOf({ source, drawing }: Sketchbook): TurtleWork {
  const opening = drawing
    ? `${drawing.width}/${drawing.height}\n${formatSquare(drawing.start)},${drawing.start.direction}\n`
    : '';
  return { source: opening + source, drawing };
}

export function turtleSharing(studio: Studio): Sharing {
  const { turtle } = studio;
  return {
    link() {
      const { exercise, workbook, book } = turtle;
      if (!exercise) return book.work && { work: book.work };
      const sheet = exercise.number ? undefined : workbook.worksheetWith(exercise.place);
      return { place: exercise.place, sheet: sheet && writeSheet(sheet) };
    },
    souvenir: () =>
      turtle.exercise && turtle.book.source.trim() ? { work: freeWorkOf(turtle.book) } : undefined,
    about: (hasLink) => words().links[turtle.exercise ? 'task' : hasLink ? 'drawing' : 'none'],
    open(content) {
      const link = checkLink(turtleLink, content);
      if ('work' in link) return { work: link.work };
      if ('script' in link)
        return { work: { source: link.script }, about: { start: 'RUN' }, startsAtOnce: true };
      const place = 'place' in link ? link.place : undefined;
      if (link.sheet === undefined) return { place };
      const sheet = parseSheet(link.sheet);
      const { roster } = studio.page.shell;
      if (isHandIn(sheet) || !roster) return { place: [receive(studio, [sheet]), place].findLast(Boolean) };
      roster.ask(async () => {
        const theirs = await studio.ofWhoeverWorks();
        const first = takeWorksheet(theirs, sheet);
        theirs.goTo(theirs.turtle.workbook.exerciseAt(place) ? place : first);
      });
      return {};
    },
    downloads() {
      const { source, drawing } = turtle.book;
      const program = { label: words().saveProgram, run: () => download('turtle.txt', source) };
      return [...(source ? [program] : []), ...(drawing ? floorDownloads(drawing) : [])];
    },
  };
}

export function turtleIntake(studio: Studio): Intake {
  const { page, turtle } = studio;
  const isShown = (): boolean => page.host.machine.program === TURTLE;
  return {
    claims({ text, fileName }) {
      const sample = unwrapText(text.slice(0, SAMPLED_CHARACTERS));
      if (page.allows.school && holdsSheets(sample)) return 'surely';
      const script = readScript(sample);
      const { hasFloor, lines } = script;
      if (isWholeProgram(script) || (hasFloor && isShown() && lines.length > 1)) return 'surely';
      return fileName !== undefined &&
        (hasFloor || isShown()) &&
        lines.length > 0 &&
        !sample.includes('\uFFFD\uFFFD')
        ? 'perhaps'
        : undefined;
    },
    take({ text, fileName }) {
      const source = unwrapText(text);
      if (page.allows.school && holdsSheets(source)) return inSlices(takingSheets(studio, source));
      if (fileName !== undefined && isOpen(studio, 'class'))
        throw new Refusal(sayOnPage.notPaperwork(fileName));
      // Commands without a floor are for the floor on show.
      return studio.goTo(readScript(source).hasFloor ? undefined : turtle.exercise?.place, () =>
        turtle.cue(source),
      );
    },
  };
}
