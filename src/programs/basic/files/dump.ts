/**
 * Machine code and RESERVE files, which are both a stretch of memory. On the shelf, words (high byte first)
 * come before the bytes: the address, the entry, the number of damaged spans, and each span's first and last
 * index. Users keep these, so every later release must read them.
 */

import { PROGRAM_OFFSET, RESERVE_OFFSET } from '../memory/addresses.ts';
import { bytesOfWords, wordAt } from '../text/binary.ts';

/** The indices from `start` to before `end`. */
export interface ByteRange {
  readonly start: number;
  readonly end: number;
}

export interface Dump {
  readonly address: number;
  /** Where the code starts once it is loaded. */
  readonly entry?: number;
  readonly bytes: Uint8Array;
  /** The bytes that a tape did not give for certain. */
  readonly damage?: readonly ByteRange[];
}

export const NO_ENTRY = 0xffff;
/** A RESERVE file's place, counted from the start of RAM. It leaves out the zero before the program. */
export const RESERVE_FILE = { address: RESERVE_OFFSET, bytes: PROGRAM_OFFSET - RESERVE_OFFSET - 1 } as const;
const FIXED_WORDS = 3;

export function packDump({ address, entry = NO_ENTRY, bytes, damage = [] }: Dump): Uint8Array {
  const spans = damage.flatMap(({ start, end }) => [start, end - 1]);
  return Uint8Array.from([...bytesOfWords([address, entry, damage.length, ...spans]), ...bytes]);
}

export function unpackDump(packed: Uint8Array): Required<Omit<Dump, 'entry'>> & Dump {
  const word = (index: number): number => wordAt(packed, 2 * index);
  const damage = Array.from({ length: word(2) }, (_, index) => ({
    start: word(FIXED_WORDS + 2 * index),
    end: word(FIXED_WORDS + 2 * index + 1) + 1,
  }));
  const bytes = packed.subarray(2 * (FIXED_WORDS + 2 * damage.length));
  return { address: word(0), entry: word(1) === NO_ENTRY ? undefined : word(1), bytes, damage };
}
