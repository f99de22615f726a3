/**
 * The processor's 64 KB: RAM, the system's pages from &7600, and bytes that can only be read. The ports are
 * not here.
 *
 * Some of what lies in memory is kept in a handier form as well, such as a variable as a double. Its
 * `Shadow` writes the bytes before they are read, and reads them after they are written. Code that works on
 * `bytes` itself calls `publish` before and `adopt` after.
 */
import { REAL_RAM, type MemorySize } from './memory-sizes.ts';
import { newHeap } from './wasm/module.ts';

export const ADDRESSES = 0x10000;
/** The addresses from here up to the system's pages mirror the first two system pages. */
export const RAM_LIMIT = 0x7000;
export const SYSTEM_PAGES = 0x7600;
/** Nothing from here on can be written. */
export const WRITABLE_LIMIT = 0x8000;
const FIRST_ROM = 0xa000;
const ABSENT = 0xff;

/** Where in the heap, beyond the 64 KB, the processor and then BASIC keep what no address reaches. */
export const PROCESSOR_AREA = 0x10000;
export const PROGRAM_AREA = 0x20000;

export interface Ram {
  readonly start: number;
  readonly end: number;
}

/** Without a size, RAM fills all the addresses that it can have. */
export function ramOf(size: MemorySize | undefined): Ram {
  const [start, end] = size ? REAL_RAM[size] : [0, RAM_LIMIT];
  return { start, end };
}

/** Each method gets the addresses in question, from `start` up to `end`, which lie within its own. */
export interface Shadow extends Ram {
  publish?(start: number, end: number): void;
  /** Reads the bytes back into the value. It may be called when they have not changed. */
  adopt?(start: number, end: number): void;
}

export function unmirrored(address: number): number {
  return address >= RAM_LIMIT && address < SYSTEM_PAGES ? address | SYSTEM_PAGES : address;
}

export class Memory {
  readonly heap = newHeap();
  readonly bytes = new Uint8Array(this.heap.buffer, 0, ADDRESSES);
  ram = ramOf(undefined);
  private readonly view = new DataView(this.heap.buffer);
  private readonly shadows: Shadow[] = [];
  private readonly shadowsByPage = Array.from({ length: 256 }, (): Shadow[] => []);

  constructor() {
    this.bytes.fill(ABSENT, WRITABLE_LIMIT, FIRST_ROM);
  }

  /** Puts in RAM of a size, with nothing in it. */
  fit(size: MemorySize | undefined): void {
    this.ram = ramOf(size);
    this.bytes.fill(ABSENT, 0, RAM_LIMIT).fill(0, this.ram.start, this.ram.end);
  }

  addShadow(shadow: Shadow): void {
    this.shadows.push(shadow);
    for (let page = shadow.start >> 8; page << 8 < shadow.end; page++) this.shadowsByPage[page]?.push(shadow);
  }

  isWritable(address: number): boolean {
    return address < RAM_LIMIT
      ? address >= this.ram.start && address < this.ram.end
      : address < WRITABLE_LIMIT;
  }

  /** Reads a 16-bit word, high byte first. */
  word(address: number): number {
    return this.view.getUint16(address);
  }

  setWord(address: number, value: number): void {
    this.view.setUint16(address, value);
  }

  peek(given: number): number {
    const address = unmirrored(given);
    this.publish(address, address + 1);
    return this.bytes[address] as number;
  }

  poke(given: number, byte: number): void {
    const address = unmirrored(given);
    if (!this.isWritable(address)) return;
    this.publish(address, address + 1);
    this.bytes[address] = byte;
    this.adopt(address, address + 1);
  }

  publish(start = 0, end = ADDRESSES): void {
    for (const shadow of this.shadowsNear(start, end)) {
      if (shadow.start < end && shadow.end > start)
        shadow.publish?.(Math.max(start, shadow.start), Math.min(end, shadow.end));
    }
  }

  adopt(start = 0, end = ADDRESSES): void {
    for (const shadow of this.shadowsNear(start, end)) {
      if (shadow.start < end && shadow.end > start)
        shadow.adopt?.(Math.max(start, shadow.start), Math.min(end, shadow.end));
    }
  }

  private shadowsNear(start: number, end: number): readonly Shadow[] {
    return (start >> 8 === (end - 1) >> 8 && this.shadowsByPage[start >> 8]) || this.shadows;
  }
}
