/** Two tables in the heap that say, page by page, how far from its address a byte is read and is written. */
import { PROCESSOR_AREA, unmirrored, type Memory } from '../memory.ts';
import { i32, type Code } from '../wasm/code.ts';
import type { Heap } from '../wasm/module.ts';

const PAGE_BYTES = 0x100;
const PAGES = 0x100;
/** What is written to an address without RAM ends up here. */
const SINK = PROCESSOR_AREA + PAGE_BYTES;
const READING = SINK + PAGE_BYTES;
const WRITING = READING + PAGES * Int32Array.BYTES_PER_ELEMENT;

/** How addresses are wired. All addresses of a page are wired alike. */
export interface Wiring {
  readonly heap: Heap;
  placeOf(address: number): number;
  isWritable(address: number): boolean;
}

export function wiringOf(memory: Memory): Wiring {
  return { heap: memory.heap, placeOf: unmirrored, isWritable: (address) => memory.isWritable(address) };
}

export function mapPages(wiring: Wiring): void {
  const reading = new Int32Array(wiring.heap.buffer, READING, PAGES);
  const writing = new Int32Array(wiring.heap.buffer, WRITING, PAGES);
  for (let page = 0; page < PAGES; page++) {
    const address = page * PAGE_BYTES;
    const place = wiring.placeOf(address);
    reading[page] = place - address;
    writing[page] = (wiring.isWritable(address) ? place : SINK) - address;
  }
}

/** The address is evaluated twice. */
function placeBy(table: number, address: Code): Code {
  return i32.add(address, i32.load(table, i32.shl(i32.shr(address, i32.const(8)), i32.const(2))));
}

export const readByte = (address: Code): Code => i32.load8(0, placeBy(READING, address));
export const writeByte = (address: Code, byte: Code): Code => i32.store8(0, byte, placeBy(WRITING, address));
