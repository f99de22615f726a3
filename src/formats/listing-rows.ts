/**
 * What each row of a listing is. A number and a statement make a program line. Text that stands above the
 * program or after a blank row is left out, with a notice. Any other row may be the rest of a wrapped line:
 * with one sign of that it gets a notice, and with two, or with no number, it is refused.
 */
import { piecesOf } from '../programs/basic/text/pieces.ts';
import { tokenise } from '../programs/basic/text/tokenise.ts';
import { QUOTE } from '../programs/basic/text/characters.ts';
import { isSerialListing, readListedLine, startsStatement, type ListedLine } from './listing-line.ts';
import { unwrapText } from './text.ts';

/** The line number with which the usual tools part programs that MERGE has joined. */
export const MERGE_MARK = 99999;

export const COMMENT = /^ *('|\/\/)/;
/** What can stand between two lines and belong to neither: other comments, rules and typed commands. */
export const ASIDE = /^ *([#;]+ +\S|REM\b|[-=*_~#]{3}[-=*_~# ]*$|(RUN|NEW|LIST|CSAVE|CLOAD)\b[^:]*$)/i;
/** Signs that are rare in a title. */
const CODE_SIGN = /["=]/;

export interface NumberedRow {
  /** Counts from 1. */
  readonly row: number;
  readonly text: string;
  readonly line: ListedLine;
}

/** A sign that a numbered row is no line of its own. */
export type Doubt = 'noStatement' | 'outOfOrder' | 'afterUnfinished';

export type JudgedRow =
  | ({ readonly kind: 'line'; readonly doubt: Doubt | undefined; readonly rowAbove: number } & NumberedRow)
  | { readonly kind: 'mergeMark' | 'text' | 'unnumbered' | 'wrapped'; readonly row: number };

interface Row {
  readonly row: number;
  readonly text: string;
  readonly line: ListedLine | undefined;
  /** Rows with no blank row between them have the same one. */
  readonly paragraph: number;
}
type LineRow = Row & NumberedRow;

const isMergeMark = ({ line }: Row): boolean => line?.number === MERGE_MARK && line.body.length === 0;
const isStatement = (row: Row): row is LineRow => row.line?.isStatement === true;
export const hasOpenQuote = (text: string): boolean => text.split('"').length % 2 === 0;
const endsInString = ({ line }: LineRow): boolean =>
  line.body.filter((byte) => byte === QUOTE).length % 2 === 1;

function rowsOf(text: string): Row[] {
  const rows: Row[] = [];
  let paragraph = 0;
  const texts = text.split('\n');
  const isSerial = isSerialListing(texts);
  texts.forEach((text, index) => {
    if (text.trim()) rows.push({ row: index + 1, text, line: readListedLine(text, isSerial), paragraph });
    else paragraph++;
  });
  return rows;
}

/** Such as `3D Maze`, `1. Press A` or `1982 Some Club`. */
function isNumberedProse(text: string): boolean {
  return /^ *\d+[.)] /.test(text) || (!CODE_SIGN.test(text) && /^ *\d+[^\d :]|[A-Z][a-z]/.test(text));
}

/** Such as `A=5` above a line, or `:PRINT A` below one. */
function isStrayCode(text: string, above: LineRow | undefined, below: Row | undefined): boolean {
  if (/[A-Z][a-z]/.test(text.replace(/"[^"]*"?/g, ''))) return false;
  if (above && (/^ *[:;,)]/.test(text) || (endsInString(above) && hasOpenQuote(text)))) return true;
  if (!below) return false;
  const { body } = tokenise(text);
  if (above) return startsStatement(body) || !/[a-z]/i.test(text);
  return startsStatement(body) && CODE_SIGN.test(text) && body[0] !== QUOTE;
}

/** Whether a line breaks off in a statement that the next row, with its number, would go on with. */
function breaksOff(above: LineRow, next: LineRow): boolean {
  if (endsInString(above)) return hasOpenQuote(next.text) && /^ *\d+ *"([:;,+)]|$)/.test(next.text);
  const pieces = piecesOf(above.line.body);
  const last = pieces.at(-1);
  if (!last || last.isLiteral) return false;
  const lacksOperand = /^([-+*/^=<>,(&]|AND|OR|TO|STEP|THEN|GOTO|GOSUB)$/;
  const statement = pieces.findLast(
    ({ keyword }) => keyword?.kind === 'statement' || keyword?.name === 'THEN',
  );
  return (
    lacksOperand.test(last.keyword?.name ?? String.fromCharCode(last.code)) ||
    (statement !== last && /^(IF|ON)$/.test(statement?.keyword?.name ?? '')) ||
    (next.line.hasColon && !above.line.hasColon)
  );
}

/** Whether a numbered row without a statement is a line with a mistake, rather than a title or a note. */
function isMistypedLine(row: LineRow, above: Row | undefined, below: Row | undefined): boolean {
  const isAmongLines =
    [above, below].some((other) => other?.paragraph === row.paragraph) || !above === !below;
  return !isNumberedProse(row.text) && (isAmongLines || CODE_SIGN.test(row.text));
}

/** Every row but blank ones and comments, in the file's order. */
export function* judgeRows(text: string): Generator<JudgedRow> {
  const rows = rowsOf(text);
  const landmarks = rows.filter((row) => isStatement(row) || isMergeMark(row));
  let passed = 0;
  /** The last line so far. */
  let above: LineRow | undefined;
  let textParagraph: number | undefined;

  for (const current of rows) {
    const { row, text, line, paragraph } = current;
    if (current === landmarks[passed]) passed++;
    const below = landmarks[passed];
    const isInText = paragraph === textParagraph;
    const touchesLine = paragraph === above?.paragraph && !isInText;

    if (isMergeMark(current)) {
      above = undefined;
      yield { kind: 'mergeMark', row };
      continue;
    }
    if (line) {
      const numbered = { ...current, line };
      const highest = line.isStatement ? Infinity : (below?.line?.number ?? Infinity);
      const isInOrder = line.number > (above?.line.number ?? -1) && line.number < highest;
      if (
        line.isStatement ||
        touchesLine ||
        (isInOrder && !isInText && isMistypedLine(numbered, above, below))
      ) {
        const doubts: Doubt[] = [];
        if (!line.isStatement) doubts.push('noStatement');
        if (!isInOrder) doubts.push('outOfOrder');
        if (above && breaksOff(above, numbered)) doubts.push('afterUnfinished');
        if (doubts.length > 1 && !line.isStatement) yield { kind: 'wrapped', row };
        else yield { kind: 'line', row, text, line, doubt: doubts[0], rowAbove: above?.row ?? 0 };
        above = numbered;
        textParagraph = undefined;
        continue;
      }
    }
    if (COMMENT.test(text)) {
      // It may be the rest of a string, as in `"DON` and `'T"`.
      if (above && endsInString(above) && hasOpenQuote(text)) yield { kind: 'text', row };
    } else if (ASIDE.test(text)) {
      yield { kind: 'text', row };
    } else if (touchesLine || (!isInText && isStrayCode(text, above, below))) {
      yield { kind: line ? 'wrapped' : 'unnumbered', row };
    } else {
      textParagraph = paragraph;
      yield { kind: 'text', row };
    }
  }
}

/** The rows that are lines, in the file's order, each with the number of the merged program that it is in. */
export function numberedRowsOf(text: string): (NumberedRow & { readonly part: number })[] {
  let part = 0;
  return [...judgeRows(unwrapText(text))].flatMap((judged) => {
    if (judged.kind === 'mergeMark') part++;
    return judged.kind === 'line' && judged.line.body.length > 0 ? { ...judged, part } : [];
  });
}
