/** A listing as the CE-150 prints it, in 18 or 36 columns, with its rows joined into lines again. */
import { readListedLine } from './listing-line.ts';
import { ASIDE, COMMENT } from './listing-rows.ts';

const WIDTHS = [18, 36];
/** The rest of a line is printed this far in. */
const INDENT = 4;
/** A row may end this much early, where a keyword or a number would not fit whole. */
const SLACK = 9;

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
}

const indentOf = (row: string): number => row.length - row.trimStart().length;
const isInText = (row: string): boolean => row.split('"').length % 2 === 0 || /^[^"]*REM/i.test(row);

/** Says for each row whether it is the rest of the one above, if rows of that width explain the text. */
function continuationsIn(rows: readonly string[], width: number): boolean[] | undefined {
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
  const continues: boolean[] = [];
  let [passed, latest, isInLine, tidy] = [0, -1, false, 0];
  for (const [index, row] of rows.entries()) {
    const number = numbers[index];
    if (number !== undefined) passed++;
    const above = rows[index - 1] ?? '';
    const room = (hasIndents || !first?.hasColon ? width : width - INDENT) - above.length;
    const mayContinue: boolean = isInLine && room <= SLACK && row.trim() !== '';
    // The rest of `GOSUB 20:PRINT` looks like a line 20. Only its order gives it away.
    const next = later[passed] ?? Infinity;
    const isOutOfOrder = number !== undefined && (number <= latest || (number >= next && next > latest));
    const isRest: boolean = mayContinue && (number === undefined || (isOutOfOrder && !hasIndents));
    const isLine: boolean = number !== undefined && !isRest;
    if (isInLine && !isRest && !isLine && row.trim() && !COMMENT.test(row)) return undefined;
    if ((isLine || isRest) && row.length > width) return undefined;
    if (isLine) latest = number as number;
    // Only a row that can be nothing else shows that the listing is wrapped.
    const isStray = !lines[index] && !COMMENT.test(row) && !ASIDE.test(row);
    if (isRest && (hasIndents ? indentOf(row) >= INDENT && !COMMENT.test(row) : isStray && room <= 1)) tidy++;
    continues.push(isRest);
    isInLine = isLine || isRest;
  }
  return tidy > 0 && 3 * tidy >= continues.filter(Boolean).length ? continues : undefined;
}

/** Undefined unless the plain text is such a listing. */
export function joinWrapped(text: string): JoinedListing | undefined {
  const rows = text.split('\n').map((row) => row.trimEnd());
  if (rows.some((row) => row.length > (WIDTHS.at(-1) as number) && readListedLine(row)?.isStatement))
    return undefined;
  for (const width of WIDTHS) {
    const continues = continuationsIn(rows, width);
    if (continues) return joinRows(rows, continues, width);
  }
  return undefined;
}

function joinRows(rows: readonly string[], continues: readonly boolean[], width: number): JoinedListing {
  const isIndented = rows.every((row, index) => !continues[index] || indentOf(row) >= INDENT);
  const isFullWidth =
    isIndented || rows.some((row, index) => continues[index] && row.length > width - INDENT);
  const lines: { row: number; text: string; joins: number[] }[] = [];
  rows.forEach((row, index) => {
    const line = lines.at(-1);
    if (!line || !continues[index]) {
      lines.push({ row: lines.length + 1, text: row, joins: [] });
      return;
    }
    // Editors strip the spaces at a row's end. Inside a string they count.
    const lost = isFullWidth ? width - (rows[index - 1] as string).length : 0;
    line.text += ' '.repeat(isInText(line.text) ? lost : Math.min(lost, Number(/[A-Z]$/i.test(line.text))));
    line.joins.push(line.text.length);
    line.text += row.slice(isIndented ? INDENT : 0);
  });
  return {
    text: lines.map(({ text }) => text).join('\n'),
    joined: lines.filter(({ joins }) => joins.length > 0),
  };
}
