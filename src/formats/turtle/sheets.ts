/** Worksheets and hand-ins as they arrive: as their own text, or as links in any text. */
import { Refusal } from '../../machine/phrase.ts';
import { basicCourse, wholeCourse } from '../../programs/turtle/course/course.ts';
import type { HandIn, Worksheet } from '../../programs/turtle/course/exercise.ts';
import { looksLikeSheet, readSheet } from '../../programs/turtle/course/read-sheet.ts';
import { hasFloorLine } from '../../programs/turtle/language/opening.ts';
import { say as sayOfTurtle } from '../../programs/turtle/words.ts';
import { readLink } from '../saved/link.ts';
import { say } from './words.ts';

const MAX_HAND_INS = 200;
const LINK = /\S#(v\d+\.[\w-]{20,}?)(?=https?:|[^\w-]|$)/g;

export type Paperwork = Worksheet | HandIn;

export function isHandIn(sheet: Paperwork): sheet is HandIn {
  return 'name' in sheet;
}

/** One that is being made may have no task yet. */
export function parseDraft(text: string): Paperwork {
  return readSheet(text, { course: wholeCourse().exercises, lesson: basicCourse().exercises });
}

export function parseSheet(text: string): Paperwork {
  const sheet = parseDraft(text);
  if (sheet.exercises.length === 0) throw new Refusal(sayOfTurtle.sheet.empty());
  return sheet;
}

export function refuseIfTooMany(handIns: number): void {
  if (handIns > MAX_HAND_INS) throw new Refusal(say.tooMany(MAX_HAND_INS));
}

/** A turtle program with a floor line holds no worksheet, whatever its title says. Links to anything else are passed over. */
function sheetReadersIn(text: string): (() => unknown)[] {
  if (hasFloorLine(text)) return [];
  if (looksLikeSheet(text)) return [() => text];
  const fragments = Array.from(text.matchAll(LINK), ([, fragment = '']) => fragment);
  refuseIfTooMany(fragments.length);
  return fragments.map((fragment) => () => readLink(fragment).sheet);
}

/** True also where `sheetsIn` will refuse it, and name the cause. */
export function holdsSheets(text: string): boolean {
  try {
    return sheetReadersIn(text).some((read) => typeof read() === 'string');
  } catch {
    return true;
  }
}

/** @param onRefusal If given, it hears of each one that is damaged, by its number, and the others are still read. */
export function sheetsIn(text: string, onRefusal?: (refusal: Refusal, number: number) => void): Paperwork[] {
  const readers = sheetReadersIn(text);
  return readers.flatMap((read, index) => {
    try {
      const sheet = read();
      return typeof sheet === 'string' ? [parseSheet(sheet)] : [];
    } catch (error) {
      if (!onRefusal || readers.length === 1 || !(error instanceof Refusal)) throw error;
      onRefusal(error, index + 1);
      return [];
    }
  });
}
