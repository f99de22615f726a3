/** A listing as the CE-150 prints it, in 18 or 36 columns, with its rows joined into lines again. */
import { parseLine } from '../programs/basic/syntax/line.ts';
import { readListedLine } from './listing-line.ts';
import { ASIDE, COMMENT, hasOpenQuote } from './listing-rows.ts';

const WIDTHS = [18, 36];
/** The plotter prints the rest of a line this far in. */
const INDENT = 4;
/** A row may end this much early, where a keyword or a word would not fit whole. */
const SLACK = 10;
/** After a row that is not full, a row without a number may as well be a mistake. */
const WEAK_SIGN = 0.4;
/** Longer than any line, so that a text which never starts another stays cheap to read. */
const LONGEST_LINE = 1000;

export interface JoinedRow {
  /** Counts the rows of the joined text from 1. */
  readonly row: number;
  readonly text: string;
  /** The offsets in it at which a printed row began. */
  readonly joins: readonly number[];
}

export interface JoinedListing {
  readonly text: string;
  readonly joined: readonly JoinedRow[];
  /** The rows of the joined text that could as well be the rest of the line above. */
  readonly doubtful: readonly number[];
}

type Role = 'start' | 'doubtful start' | 'rest';

const indentOf = (row: string): number => row.length - row.trimStart().length;
const isInText = (row: string): boolean => hasOpenQuote(row) || /^[^"]*REM/i.test(row);

/** How far into its text BASIC can read a line. */
function readableLength(text: string): number {
  const line = readListedLine(text, true);
  const last = line && parseLine(line.body).at(-1);
  return line && last?.statement.kind === 'fault'
    ? line.textAt + (line.places[last.at] ?? text.length)
    : Infinity;
}

/** The rest of `GOSUB 20:PRINT` looks like a line 20. Its order, or a line above that breaks off, may give it away. */
function roleOfNumbered(line: string, row: string, isInOrder: boolean): Role {
  const number = /^ *\d+/.exec(row)?.[0] ?? '';
  const breaksOff = readableLength(line) < Infinity || (isInText(line) && !isInOrder);
  if (readableLength(line + row) <= line.length + number.length + 1) return 'start';
  return breaksOff || !isInOrder ? 'rest' : 'doubtful start';
}

/** The role of each row, if rows of that width explain the text. */
function rolesIn(rows: readonly string[], width: number): Role[] | undefined {
  const lines = rows.map((row) => readListedLine(row, true));
  const first = lines.find((line) => line?.isStatement);
  const hasIndents = rows.some((row, index) => indentOf(row) >= INDENT && !lines[index]);
  const numbers = lines.map((line, index) => {
    const isIndented = hasIndents && indentOf(rows[index] as string) >= INDENT;
    return line && !isIndented && (first?.hasColon ? line.hasColon : line.isStatement)
      ? line.number
      : undefined;
  });
  const later = numbers.filter((number) => number !== undefined);
  // Where the indents are lost, a full row is that much shorter.
  const unnumbered = rows.filter((row, index) => row && !lines[index]);
  const isFlush =
    !hasIndents &&
    unnumbered.some((row) => indentOf(row) === 0) &&
    !unnumbered.some(({ length }) => length > width - INDENT && length <= width);
  const roles: Role[] = [];
  let [passed, latest, line, strays] = [0, -1, '', 0];
  for (const [index, row] of rows.entries()) {
    const number = numbers[index];
    if (number !== undefined) passed++;
    const room = (isFlush ? width - INDENT : width) - (rows[index - 1] ?? '').length;
    const mayContinue = line !== '' && row !== '' && line.length < LONGEST_LINE;
    let role: Role =
      mayContinue && number === undefined && (room <= SLACK || indentOf(row) >= INDENT) ? 'rest' : 'start';
    if (mayContinue && number !== undefined && !hasIndents && room <= 1) {
      const next = later[passed] ?? Infinity;
      role = roleOfNumbered(line, row, number > latest && (number < next || next <= latest));
    }
    const isLine = number !== undefined && role !== 'rest';
    if (mayContinue && role !== 'rest' && !isLine && !COMMENT.test(row)) return undefined;
    if ((isLine || role === 'rest') && row.length > width) return undefined;
    if (isLine) latest = number;
    // Only a row that can be nothing else shows that the listing is wrapped.
    const isStray =
      !COMMENT.test(row) && (hasIndents ? indentOf(row) >= INDENT : !lines[index] && !ASIDE.test(row));
    if (role === 'rest' && isStray && room <= SLACK)
      strays += hasIndents || (room <= 1 && !isFlush) ? 1 : WEAK_SIGN;
    roles.push(role);
    line = role === 'rest' ? line + row : isLine ? row : '';
  }
  return strays >= 1 && 4 * strays >= roles.filter((role) => role === 'rest').length ? roles : undefined;
}

/** Undefined unless the plain text is such a listing. */
export function joinWrapped(text: string): JoinedListing | undefined {
  const rows = text.split('\n');
  const trimmed = rows.map((row) => row.trimEnd());
  if (trimmed.some((row) => row.length > (WIDTHS.at(-1) as number) && readListedLine(row)?.isStatement))
    return undefined;
  for (const width of WIDTHS) {
    const roles = rolesIn(trimmed, width);
    if (roles) return joinRows(rows, roles, width);
  }
  return undefined;
}

function joinRows(rows: readonly string[], roles: readonly Role[], width: number): JoinedListing {
  const rests = rows.filter((_, index) => roles[index] === 'rest');
  const broken = rows.filter((_, index) => roles[index + 1] === 'rest');
  const indent = rests.reduce((least, row) => Math.min(least, indentOf(row)), Infinity);
  // A listing is cut either at the last column, or between words.
  const isCut = 2 * broken.filter(({ length }) => length >= width).length > broken.length;
  const keepsSpaces = broken.some((row) => row.endsWith(' '));
  const isCutBetweenWords = !isCut && (indent > 0 || rests.some(({ length }) => length > width - INDENT));
  const lines: { row: number; text: string; joins: number[] }[] = [];
  const doubtful: number[] = [];
  rows.forEach((row, index) => {
    const line = lines.at(-1);
    if (!line || roles[index] !== 'rest') {
      lines.push({ row: lines.length + 1, text: row, joins: [] });
      if (roles[index] === 'doubtful start') doubtful.push(lines.length);
      return;
    }
    // Editors strip the spaces at a row's end. Inside a string they count.
    const room = Math.max(0, width - (rows[index - 1] as string).length);
    const lost = keepsSpaces
      ? 0
      : isCut
        ? room
        : Number(
            isCutBetweenWords &&
              (room > 0 || /^[^"]*"[^"]* /.test(line.text.slice(line.text.lastIndexOf('"')))),
          );
    line.text += ' '.repeat(
      isInText(line.text) ? lost : Math.min(lost, Number(/[A-Z]$/i.test(line.text) && room > 0)),
    );
    line.joins.push(line.text.length);
    line.text += row.slice(indent);
  });
  const text = lines.map(({ text }) => text).join('\n');
  return { text, joined: lines.filter(({ joins }) => joins.length > 0), doubtful };
}

/** The numbers of the lines with a join inside a string, where a space may have been lost or gained. */
export function joinsInText({ joined }: JoinedListing): number[] {
  return joined
    .filter(({ text, joins }) => joins.some((at) => hasOpenQuote(text.slice(0, at))))
    .map(({ text }) => parseInt(text, 10));
}
