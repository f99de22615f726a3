/** A BASIC listing's text, to a program image and back. */
import { orRefusal, Refusal, type Phrase } from '../machine/phrase.ts';
import { sameBytes } from '../machine/shelf.ts';
import { nameCharacter } from '../machine/typing.ts';
import { joinImage, MAX_BODY_BYTES, MAX_LINE_NUMBER, splitImage } from '../programs/basic/text/image.ts';
import {
  escapeInText,
  isSerialListing,
  mistypedNumberIn,
  needsSerial,
  readListedLine,
  startsStatement,
  writeListedLine,
} from './listing-line.ts';
import { judgeRows, MERGE_MARK, type JudgedRow, type NumberedRow } from './listing-rows.ts';
import { unwrapText } from './text.ts';
import { say } from './source-words.ts';

export const MAX_LISTING_CHARACTERS = 500_000;
const MAX_LISTING_ROWS = 50_000;

/** A row that cannot be stored. `row` counts the rows of the text from 1. */
export class ListingRefusal extends Refusal {
  constructor(
    readonly row: number,
    text: Phrase,
  ) {
    super(text);
  }
}

/** Tells of a row that was left out, or that may have been meant otherwise than it was read. */
export interface RowNotice {
  readonly row: number;
  readonly text: Phrase;
}

export interface Listing {
  /** The tokenised program, ending in FF. */
  readonly image: Uint8Array;
  /** The row of each line, in the image's order. */
  readonly lines: readonly NumberedRow[];
  readonly notices: readonly RowNotice[];
}

function aboutLine({ row, line }: NumberedRow, what: Phrase): Phrase {
  return say.listing.aboutLine(line.number, row, what);
}

/** Why a line cannot be stored, if so. */
function flawOf({ text, line }: NumberedRow, namesake: NumberedRow | undefined): Phrase | undefined {
  const { number, body, textAt, strangerAt } = line;
  if (number < 1 || number > MAX_LINE_NUMBER) return say.listing.badNumber(MAX_LINE_NUMBER);
  if (strangerAt !== undefined) {
    const char = String.fromCodePoint(text.codePointAt(textAt + strangerAt) ?? 0);
    return char === '\uFFFD' ? say.listing.oldEncoding() : say.listing.stranger(nameCharacter(char));
  }
  if (body.length > MAX_BODY_BYTES) return say.listing.lineTooLong(body.length, MAX_BODY_BYTES);
  if (namesake && !sameBytes(namesake.line.body, body)) return say.listing.twice(namesake.row);
  return undefined;
}

function noticesOn(current: Extract<JudgedRow, { kind: 'line' }>, hasRootByte: boolean): RowNotice[] {
  const { row, text, line, doubt, rowAbove } = current;
  const escape = escapeInText(text, line);
  const phrases: Phrase[] = [];
  if (line.body.length === 0) phrases.push(say.listing.empty());
  else if (doubt) phrases.push(say.listing[doubt](rowAbove));
  if (escape) phrases.push(say.listing.escape(escape));
  if (hasRootByte) phrases.push(say.listing.rootByte());
  return phrases.map((phrase) => ({ row, text: aboutLine(current, phrase) }));
}

function leftOut(first: number, last: number): RowNotice {
  return { row: first, text: say.listing.leftOut(first, last, last - first + 1) };
}

export function withinLimits(text: string): string {
  const plain = text.length > MAX_LISTING_CHARACTERS ? undefined : unwrapText(text);
  if (plain !== undefined && plain.trimEnd().split('\n').length <= MAX_LISTING_ROWS) return plain;
  throw new Refusal(say.listing.tooLong(MAX_LISTING_CHARACTERS, MAX_LISTING_ROWS));
}

export function readRows(text: string, hasRootByte: (row: number) => boolean): Listing {
  const notices: RowNotice[] = [];
  let part = new Map<number, NumberedRow>();
  const parts = [part];
  let previous: JudgedRow | undefined;
  const plain = withinLimits(text);
  const texts = plain.split('\n');
  for (const current of judgeRows(plain)) {
    const { kind, row } = current;
    const slip = mistypedNumberIn(texts[row - 1] ?? '');
    if (slip) throw new ListingRefusal(row, say.listing.mistypedNumber(row, slip.typed, slip.meant));
    if (kind === 'line') {
      const { line } = current;
      const flaw = flawOf(current, part.get(line.number));
      if (flaw) throw new ListingRefusal(row, aboutLine(current, flaw));
      notices.push(...noticesOn(current, hasRootByte(row)));
      if (line.body.length > 0) part.set(line.number, current);
    } else if (kind === 'mergeMark') {
      parts.push((part = new Map<number, NumberedRow>()));
    } else if (kind === 'text') {
      const first = previous?.kind === 'text' ? notices.pop()?.row : undefined;
      notices.push(leftOut(first ?? row, row));
    } else {
      throw new ListingRefusal(row, say.listing[kind](row));
    }
    previous = current;
  }
  const lines = parts.flatMap((rows) => [...rows.values()].sort((a, b) => a.line.number - b.line.number));
  if (lines.length === 0 && notices.length > 0) throw noProgram(notices[0]?.row);
  return { image: joinImage(lines.map(({ line }) => line)), lines, notices };
}

export function noProgram(row = 1): ListingRefusal {
  return new ListingRefusal(row, say.listing.noProgram());
}

/** Whether a text is meant as BASIC: a row starts with a number and a statement, as no sum does. */
export function looksLikeListing(text: string): boolean {
  const rows = unwrapText(text.slice(0, MAX_LISTING_CHARACTERS)).match(/^ *\d.*/gm) ?? [];
  return rows.some((row) => readListedLine(row)?.isStatement) || isSerialListing(rows);
}

/** Reads an editor's text or a paste. Lines are sorted. Blank rows and comments alone are an empty program. */
export function readListingText(text: string): Listing {
  return readRows(text, () => false);
}

export function parseListing(text: string): Uint8Array {
  return readListingText(text).image;
}

function readsBackAs(text: string, image: Uint8Array): boolean {
  return orRefusal(() => sameBytes(parseListing(text), image)) === true;
}

/** A listing that reads back to the same image. Odd bytes are written like `[0A]`. */
export function writeListing(image: Uint8Array): string {
  const lines = splitImage(image);
  const isSerial = lines.some(
    (line) => needsSerial(line.body) && isSerialListing([writeListedLine(line, true, true)]),
  );
  const write = (marksOddLines: boolean): string =>
    lines
      .map((line, index) => {
        const startsAgain = line.number <= (lines[index - 1]?.number ?? 0);
        return `${startsAgain ? `${MERGE_MARK}\n` : ''}${writeListedLine(line, marksOddLines, isSerial)}\n`;
      })
      .join('');
  const plain = write(false);
  return lines.every(({ body }) => startsStatement(body)) || readsBackAs(plain, joinImage(lines))
    ? plain
    : write(true);
}
