/** What compiled code and TypeScript share in the heap, beyond the reach of any address. */
import { PROGRAM_AREA } from '../../../machine/memory.ts';

let free = PROGRAM_AREA;

function area(bytes: number): number {
  return (free += bytes) - bytes;
}

export const SCRATCH_BYTES = 0x4000;

export const HEAP = {
  /** By position: a copy of the lines, which stays where it is when the program moves. */
  lines: area(0x10000),
  /** By position: the index of a statement's basic block in its compiled code. */
  blockIndices: area(0x10100),
  /** By address: the double of the number that starts there, and how its bytes stand to it. */
  values: area(0x8100),
  marks: area(0x8000),
  /** By name: the data of an array or of a two-character name. */
  directory: area(26 * 256 * 8),
  /** A ring buffer for temporary strings. No statement makes enough of them to wrap round. */
  scratch: area(SCRATCH_BYTES),
  /** The values that a statement in TypeScript is given. */
  operands: area(256 * 8),
  loops: area(0x200),
  calls: area(0x200),
  /** A copy of the innermost loop's frame, which NEXT finds faster. */
  innermost: area(24),
  /** The offsets of the innermost loop and call in those two. */
  loopTop: area(4),
  callTop: area(4),
  /** The ticks that this burst may still take. */
  ticksLeft: area(4),
  /** The position of the statement that began last. Like the ticks, it is written before a call and at the end. */
  current: area(4),
  /** The mark of the number that READ took last. */
  dataMark: area(4),
  /** In a typed entry, where the operation ends that began last. */
  operationEnd: area(4),
} as const;

/** The bits of a mark: the bytes are out of date; the number has the binary form. */
export const STALE = 1;
export const BINARY = 2;

/** The words of an entry in the directory. The address is 0 until the variable is made. */
export const ENTRY = { address: 0, rows: 2, columns: 4, size: 6, bytes: 8 } as const;

export type DirectoryEntry = Readonly<Record<Exclude<keyof typeof ENTRY, 'bytes'>, number>>;

/** A loop's frame, and a call's, take twice the room that they do on the original's stack. */
export const LOOP = { counter: 0, body: 4, limit: 8, step: 16, bytes: 24 } as const;
export const CALL_BYTES = 12;
export const STACK_BYTES = 2 * 184;
