/** The numbers in variables. Running code keeps each as a double, and its bytes follow when they are looked at. */
import type { Memory } from '../../../machine/memory.ts';
import { isBinary, NUMBER_BYTES, readNumber, writeBinary, writeNumber } from '../numbers/bytes.ts';
import { cutToTenDigits, rounded } from '../numbers/decimal.ts';
import { BINARY, HEAP, STALE } from './heap.ts';

/** Numbers that lie one after the other. */
export interface NumberRange {
  readonly data: number;
  readonly end: number;
}

/** The address of the first number of a run that reaches an address. */
function firstFrom({ data }: NumberRange, start: number): number {
  return start <= data ? data : start - ((start - data) % NUMBER_BYTES);
}

export class Numbers {
  private readonly bytes: Uint8Array;
  private readonly marks: Uint8Array;
  private readonly values: DataView;

  constructor({ bytes, heap }: Memory) {
    this.bytes = bytes;
    this.marks = new Uint8Array(heap.buffer, HEAP.marks);
    this.values = new DataView(heap.buffer, HEAP.values);
  }

  read(address: number): number {
    return this.values.getFloat64(address, true);
  }

  store(address: number, value: number, hasBinaryForm = false): void {
    this.values.setFloat64(address, rounded(value), true);
    this.marks[address] = STALE | (hasBinaryForm ? BINARY : 0);
  }

  /** Makes a run of zeros, whose bytes are zero too. */
  zero({ data, end }: NumberRange): void {
    this.marks.fill(0, data, end);
    new Uint8Array(this.values.buffer, HEAP.values).fill(0, data, end);
  }

  publish(run: NumberRange, start = run.data, end = run.end): void {
    const { marks, bytes } = this;
    for (let at = firstFrom(run, start); at < end && at < run.end; at += NUMBER_BYTES) {
      const mark = marks[at] as number;
      if (!(mark & STALE)) continue;
      (mark & BINARY ? writeBinary : writeNumber)(bytes, at, this.read(at));
      marks[at] = mark & ~STALE;
    }
  }

  adopt(run: NumberRange, start = run.data, end = run.end): void {
    const { marks, bytes } = this;
    for (let at = firstFrom(run, start); at < end && at < run.end; at += NUMBER_BYTES) {
      this.values.setFloat64(at, cutToTenDigits(readNumber(bytes, at)), true);
      marks[at] = isBinary(bytes, at) ? BINARY : 0;
    }
  }
}
