/** One line of a listing as tools and people write it on other computers, to stored bytes and back. */
import { characterOf, codeOf } from '../programs/basic/text/characters.ts';
import { hexByte } from '../programs/basic/text/binary.ts';
import { MAX_BODY_BYTES, type StoredLine } from '../programs/basic/text/image.ts';
import { keywordAt } from '../programs/basic/text/keywords.ts';
import { piecesOf, type ListedPiece } from '../programs/basic/text/pieces.ts';
import { matchKeyword, tokenise, type Dialect, type Tokenised } from '../programs/basic/text/tokenise.ts';

export const ROOT = 0x5b;
const PI = 0x5d;
const ESCAPE = /\[([\dA-F]{2})\]|\\(sqr)|\\pi/iy;
/** What stands before a place where no variable can begin an expression: a value, or a statement's start. */
const NO_OPERAND_FOLLOWS = /(^|[:")$\d]|(?<![A-Z])[A-Z]) *$/;

const LISTING: Dialect = {
  spacesKeywords: true,
  startsComment: (text, at) => text[at] === "'" || text.startsWith('//', at),

  escapeAt(text, at) {
    if (text[at] !== '[' && text[at] !== '\\') return undefined;
    ESCAPE.lastIndex = at;
    const [spelling, hex, root] = ESCAPE.exec(text) ?? [];
    if (!spelling) return undefined;
    return { code: hex ? parseInt(hex, 16) : root ? ROOT : PI, end: at + spelling.length };
  },

  // The keypad reads `T AND` as TAN and `DEGOSUB` as DEG. In a file, the spaces show what was meant.
  hidesName(capitals, at, { keyword, end }) {
    const isUnbroken = end - at <= keyword.name.length;
    if ((isUnbroken && !/[A-Z]/.test(capitals.charAt(end))) || keyword.name === 'GOTO') return false;
    if (NO_OPERAND_FOLLOWS.test(capitals.slice(Math.max(0, at - 8), at))) return false;
    return [at + 1, at + 2, at + 3].some((start) => {
      const inner = start < end ? matchKeyword(capitals, start) : undefined;
      if (!inner || !capitals.startsWith(inner.keyword.name, start)) return false;
      return capitals[start - 1] === ' ' || (start < at + 3 && capitals[inner.end] === ' ');
    });
  },
};

const SERIAL_LISTING: Dialect = { ...LISTING, hasSerial: true };
const SERIAL_STATEMENT = /^(OUTSTAT|SETCOM|SETDEV|TERMINAL|DTE|TRANSMIT|FEED|CONSOLE|ZONE)$/;
const SERIAL_WORD = /STAT|SET|TERM|DTE|TRANS|FEED|CONS|ZONE|RINK/i;

/** Whether a line has a keyword that can only be the CE-158's. `COM$` or `DTE=1` may be a variable. */
export function needsSerial(body: Uint8Array): boolean {
  return piecesOf(body).some(({ keyword, at }, index, pieces) => {
    if (keyword?.kind !== 'serial') return false;
    if (keyword.name === 'INSTAT' || keyword.name === 'RINKEY$') return true;
    const before = pieces[index - 1];
    const isAtStart = !before || before.keyword?.name === 'THEN' || /[:"]/.test(characterOf(before.code));
    const isAssigned = /^[A-Z\d]*\$?[=(]/.test(String.fromCharCode(...body.subarray(at + 2, at + 12)));
    return SERIAL_STATEMENT.test(keyword.name) && isAtStart && !isAssigned;
  });
}

/** The CE-158's keywords count in all of a listing if one of its rows needs them. */
export function isSerialListing(rows: readonly string[]): boolean {
  return rows.some((row) => {
    const line = SERIAL_WORD.test(row) && readListedLine(row, true);
    return line && needsSerial(line.body);
  });
}

export interface ListedLine extends Tokenised {
  readonly number: number;
  /** The index in the line of the text after the number, from which `places` and `strangerAt` count. */
  readonly textAt: number;
  /** Whether a colon follows the number, as the machine lists it. */
  readonly hasColon: boolean;
  /** Whether it starts with a statement, or with a spelt-out byte, which only a program does. */
  readonly isStatement: boolean;
}

/** A label, or an assignment to a variable or to TIME. */
const LABEL_OR_ASSIGNMENT = /^("|([A-Z@][A-Z\d]*\$?(\(.*\))?|\xf1\[)=)/;

export function startsStatement(body: Uint8Array): boolean {
  const start = String.fromCharCode(...body.subarray(0, MAX_BODY_BYTES));
  const keyword = keywordAt(body, 0);
  return (
    keyword?.kind === 'statement' ||
    SERIAL_STATEMENT.test(keyword?.name ?? '') ||
    LABEL_OR_ASSIGNMENT.test(start)
  );
}

/** Reads a line, or gives undefined if it starts with no number. */
export function readListedLine(line: string, isSerial = false): ListedLine | undefined {
  const [start, digits] = /^ *(\d+) *:?/.exec(line) ?? [];
  if (start === undefined) return undefined;
  // A line that is all comment stays, as a jump may lead to it.
  const text = line.slice(start.length).replace(/^ *('|\/\/)/, 'REM ');
  const { body, places, strangerAt } = tokenise(text, isSerial ? SERIAL_LISTING : LISTING);
  const isStatement = startsStatement(body) || /^ *\[[\dA-F]{2}\]/.test(text);
  const hasColon = start.endsWith(':');
  return { body, places, strangerAt, number: Number(digits), textAt: start.length, hasColon, isStatement };
}

/** The first spelt-out byte in a line's strings and remarks, where it may have been meant as it stands. */
export function escapeInText(text: string, { body, places, textAt }: ListedLine): string | undefined {
  if (!/[[\\]/.test(text)) return undefined;
  for (const { at, isLiteral } of piecesOf(body)) {
    const start = textAt + (places[at] ?? 0);
    const escape = isLiteral ? LISTING.escapeAt?.(text, start) : undefined;
    if (escape) return text.slice(start, escape.end);
  }
  return undefined;
}

const escaped = (byte: number): string => `[${hexByte(byte)}]`;

function spell(body: Uint8Array, isDoubtful: (piece: ListedPiece) => boolean): string {
  let text = '';
  let previous: ListedPiece | undefined;
  for (const piece of piecesOf(body)) {
    const { keyword, code, at } = piece;
    const char = characterOf(code);
    if (previous?.keyword && (piece.isLiteral || char !== ':')) text += ' ';
    else if (keyword && /[\w")$.π]$/.test(text)) text += ' ';
    if (keyword && isDoubtful(piece)) text += escaped(code) + escaped(keyword.token & 0xff);
    else if (keyword) text += keyword.name;
    // Editors strip a space from the end of a line.
    else if (codeOf(char) !== code || isDoubtful(piece) || (char === ' ' && at === body.length - 1))
      text += escaped(code);
    else text += char;
    previous = piece;
  }
  return text;
}

/**
 * The plainest spelling of a line that reads back to the same bytes.
 * @param marksOddLine Spells out the first byte of a line with no statement, which could pass for text.
 */
export function writeListedLine(
  { number, body }: StoredLine,
  marksOddLine: boolean,
  isSerial: boolean,
): string {
  const isMarked = ({ at }: ListedPiece): boolean => at === 0 && marksOddLine && !startsStatement(body);
  const isOfSerial = ({ keyword }: ListedPiece): boolean => keyword?.kind === 'serial';
  const isMisread = (piece: ListedPiece): boolean =>
    isOfSerial(piece) || (!piece.isLiteral && /[A-Za-z '/]/.test(characterOf(piece.code)));
  const spellings = [
    (): string => spell(body, (piece) => isMarked(piece) || (isOfSerial(piece) && !isSerial)),
    (): string => spell(body, (piece) => isMarked(piece) || isMisread(piece)),
  ];
  for (const spelling of spellings) {
    const line = `${number} ${spelling()}`;
    if (readListedLine(line, isSerial || isSerialListing([line]))?.body.join() === body.join()) return line;
  }
  return `${number} ${Array.from(body, escaped).join('')}`;
}

/** The line number that a row seems to mean by `1O0` or `I20`, with the row as it would then be. */
export function mistypedNumberIn(row: string): { typed: string; meant: string; row: string } | undefined {
  const [, indent = '', typed = ''] = /^( *)([\dOoIl]{1,5})(?=[ :"])/.exec(row) ?? [];
  // `Il` and `Io` begin sentences in French and Italian.
  if (!/\D/.test(typed) || /^[Oo]|^\D$|^I[lo]$/.test(typed)) return undefined;
  const meant = typed.replace(/o/gi, '0').replace(/[Il]/g, '1');
  const mended = indent + meant + row.slice(indent.length + typed.length);
  return readListedLine(mended)?.isStatement ? { typed, meant, row: mended } : undefined;
}
