/** A variable as PRINT# saves it: as it lies in memory, without its name. */
import {
  boundsOf,
  dataLength,
  elementCount,
  headOf,
  holdsNumbers,
  MAX_BOUND,
  textLengthOf,
} from '../memory/head.ts';
import { TEXT_CAPACITY } from '../memory/names.ts';
import { STRING_BUFFER } from '../memory/texts.ts';
import { NUMBER_BYTES, readNumber, writeNumber } from '../numbers/bytes.ts';
import { textIn } from '../text/characters.ts';

export interface TapeVariable {
  readonly head: Uint8Array;
  readonly data: Uint8Array;
  /** A tape did not give it for certain. */
  readonly isDamaged?: boolean;
}

export type Element = number | string;

/** Stands for one of which even the head was lost. */
export const LOST_VARIABLE: TapeVariable = { ...variableOf([0]), isDamaged: true };

const elementBytes = (head: Uint8Array): number => (holdsNumbers(head) ? NUMBER_BYTES : textLengthOf(head));

/** Whether the bytes start with a head whose length agrees with its bounds. */
export function isHead(bytes: Uint8Array): boolean {
  const size = elementBytes(bytes);
  const count = elementCount(boundsOf(bytes));
  return size > 0 && size <= STRING_BUFFER && dataLength(bytes) === count * size;
}

/** Row by row. Strings are of the machine's codes. */
export function elementsOf({ head, data }: TapeVariable): Element[] {
  const size = elementBytes(head);
  return Array.from({ length: size && Math.floor(data.length / size) }, (_, index) =>
    holdsNumbers(head)
      ? readNumber(data, index * size)
      : textIn(data.subarray(index * size, (index + 1) * size)),
  );
}

/** Elements whose shape is not known get the longest rows that DIM allows. */
function boundsFor(count: number): number[] {
  let row = Math.min(count, MAX_BOUND + 1);
  while (count % row > 0) row--;
  return [count / row - 1, row - 1];
}

function sizeFor(elements: readonly Element[]): number {
  if (typeof elements[0] === 'number') return NUMBER_BYTES;
  return elements.reduce<number>((most, text) => Math.max(most, String(text).length), TEXT_CAPACITY);
}

/** @param size The bytes of each element. */
export function variableOf(
  elements: readonly Element[],
  size = sizeFor(elements),
  bounds: readonly number[] = boundsFor(elements.length),
): TapeVariable {
  const data = new Uint8Array(elements.length * size);
  elements.forEach((element, index) => {
    if (typeof element === 'number') return writeNumber(data, index * size, element);
    data.set(
      Array.from(element, (char) => char.charCodeAt(0)),
      index * size,
    );
  });
  return { head: headOf(bounds, typeof elements[0] === 'number' ? undefined : size), data };
}
