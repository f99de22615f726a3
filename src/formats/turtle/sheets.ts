/** Worksheets and hand-ins as they arrive: as their own text, or as links in any text. */
import { Refusal } from '../../machine/phrase.ts';
import { wholeCourse } from '../../programs/turtle/course/course.ts';
import type { HandIn, Worksheet } from '../../programs/turtle/course/exercise.ts';
import { looksLikeSheet, readSheet } from '../../programs/turtle/course/read-sheet.ts';
import { hasFloorLine } from '../../programs/turtle/language/opening.ts';
import { readLink } from '../saved/link.ts';
import { say } from './words.ts';

const MAX_HAND_INS = 200;
const LINK = /\S#(v\d+\.[\w-]{20,}?)(?=https?:|[^\w-]|$)/g;

export type Paperwork = Worksheet | HandIn;

export function isHandIn(sheet: Paperwork): sheet is HandIn {
  return 'name' in sheet;
}

export function parseSheet(text: string): Paperwork {
  return readSheet(text, wholeCourse().exercises);
}

export function refuseIfTooMany(handIns: number): void {
  if (handIns > MAX_HAND_INS) throw new Refusal(say.tooMany(MAX_HAND_INS));
}

/** A turtle program with a floor line holds no worksheet, whatever its title says. Links to anything else are passed over. */
function sheetTextsIn(text: string): string[] {
  if (hasFloorLine(text)) return [];
  if (looksLikeSheet(text)) return [text];
  const fragments = Array.from(text.matchAll(LINK), ([, fragment = '']) => fragment);
  refuseIfTooMany(fragments.length);
  return fragments.map((fragment) => readLink(fragment).sheet).filter((sheet) => typeof sheet === 'string');
}

/** True also where `sheetsIn` will refuse it, and name the cause. */
export function holdsSheets(text: string): boolean {
  try {
    return sheetTextsIn(text).length > 0;
  } catch {
    return true;
  }
}

/** Gives an empty list if the text holds no worksheet or hand-in. */
export function sheetsIn(text: string): Paperwork[] {
  return sheetTextsIn(text).map(parseSheet);
}
