/**
 * The five bytes before a variable's data, in memory and on a tape: the data's length plus 3, the last and the
 * first bound, and 88 for numbers or else a string's length.
 */
import { NUMBER_BYTES } from '../numbers/bytes.ts';
import { bytesOfWords, wordAt } from '../text/binary.ts';

export const HEAD_BYTES = 5;
export const MAX_BOUND = 255;
const COUNTED_HEAD_BYTES = 3;
const NUMBER_MARK = 0x88;

export function elementCount(bounds: readonly number[]): number {
  return bounds.reduce((count, bound) => count * (bound + 1), 1);
}

/** @param textLength Undefined for numbers. */
export function headOf(bounds: readonly number[], textLength: number | undefined): Uint8Array {
  const [last = 0, first = 0] = bounds.toReversed();
  const length = elementCount(bounds) * (textLength ?? NUMBER_BYTES) + COUNTED_HEAD_BYTES;
  return Uint8Array.of(...bytesOfWords([length]), last, first, textLength ?? NUMBER_MARK);
}

export const holdsNumbers = (head: Uint8Array): boolean => head[4] === NUMBER_MARK;
export const textLengthOf = (head: Uint8Array): number => head[4] ?? 0;
/** The length is negative if the header claims fewer bytes than the header itself takes. */
export const claimedLength = (head: Uint8Array): number => wordAt(head, 0) - COUNTED_HEAD_BYTES;
export const dataLength = (head: Uint8Array): number => Math.max(0, claimedLength(head));

/** As in DIM. A simple variable has none, and so has an array of one element. */
export function boundsOf(head: Uint8Array): number[] {
  const [last, first] = [head[2] ?? 0, head[3] ?? 0];
  return first > 0 ? [first, last] : last > 0 ? [last] : [];
}
