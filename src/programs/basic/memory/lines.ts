/**
 * A line where it lies, and a statement's position. Positions outlast a move of the program, and lead into
 * the heap's copy of the lines, where typed entries have their place too.
 */
import { ERROR, fail } from '../errors.ts';
import { rounded, wholeIn } from '../numbers/decimal.ts';
import type { Value } from '../numbers/value.ts';
import { QUOTE } from '../text/characters.ts';
import { LINE_HEADER_BYTES, MAX_LINE_NUMBER, type StoredLine } from '../text/image.ts';

/** A line's offset in the copy, times 256, plus the count of the statements before this one in the line. */
export type Position = number;

export interface Line extends StoredLine {
  readonly offset: number;
  /** The line's index in the program, or -1 if the program no longer leads to it. */
  readonly index: number;
  /** Counts the programs that MERGE has put before the one it is in. */
  readonly part: number;
}

/** The offsets of what is typed at the prompt, and as an answer. No line of a program lies this high. */
export const ENTRY_OFFSET = 0xf000;
export const ANSWER_OFFSET = 0xf200;

export const isTyped = ({ offset }: Pick<Line, 'offset'>): boolean => offset >= ENTRY_OFFSET;
export const startOf = ({ offset }: Pick<Line, 'offset'>): Position => offset << 8;
export const offsetOf = (position: Position): number => position >> 8;
export const indexInLine = (position: Position): number => position & 0xff;

/** The offset after a line's 0D. */
export function endOf({ offset, body }: Line): number {
  return offset + LINE_HEADER_BYTES + body.length + 1;
}

function labelOf({ body }: StoredLine): string | undefined {
  if (body[0] !== QUOTE) return undefined;
  const close = body.indexOf(QUOTE, 1);
  return String.fromCharCode(...body.subarray(1, close < 0 ? undefined : close));
}

/** A label, or a line's number. */
export function checkedTarget(target: Value): Value {
  return typeof target === 'string' ? target : wholeIn(rounded(target), 1, MAX_LINE_NUMBER);
}

/** Finds lines by number or label. */
export class Targets<Found extends StoredLine & Pick<Line, 'part'>> {
  private readonly byTarget = new Map<Value, Found[]>();

  constructor(lines: readonly Found[]) {
    for (const line of lines) {
      for (const target of [line.number, labelOf(line)]) {
        if (target !== undefined && !this.byTarget.get(target)?.push(line)) this.byTarget.set(target, [line]);
      }
    }
  }

  /** A number is first sought in the same merged program as `from`. */
  lookUp(target: Value, from?: Pick<Line, 'part'>): Found | undefined {
    const lines = this.byTarget.get(target);
    if (!lines || lines.length === 1 || typeof target === 'string') return lines?.[0];
    return lines.find(({ part }) => part === from?.part) ?? lines[0];
  }

  find(target: Value, from?: Pick<Line, 'part'>): Found {
    return this.lookUp(checkedTarget(target), from) ?? fail(ERROR.noLine);
  }
}
