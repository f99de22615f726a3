/**
 * Where RESERVE and the program lie. A real machine has them at the start of its RAM. The roomy one shows that
 * start as &3800, and moves both down to 0 when program and variables need it.
 */
import { ramOf, type Memory } from '../../../machine/memory.ts';
import type { MemorySize } from '../../../machine/memory-sizes.ts';
import { AT, PROGRAM_OFFSET, RESERVE_OFFSET } from './addresses.ts';
import type { StoredProgram } from './program.ts';

const USUAL_BASE = 0x3800;

/** The bytes that a machine has for program and variables. */
export function roomIn(size: MemorySize | undefined): number {
  const { start, end } = ramOf(size);
  return end - start - PROGRAM_OFFSET;
}

export class Layout {
  size: MemorySize | undefined;
  /** Set by NEW with an address. Then nothing moves. */
  isPinned = false;

  constructor(
    private readonly memory: Memory,
    private readonly program: StoredProgram,
  ) {}

  /** A POKE may have changed this pointer, so its value is kept within what is possible. */
  get base(): number {
    if (this.size) return this.memory.ram.start;
    return this.memory.bytes[AT.basePage] === 0 ? 0 : USUAL_BASE;
  }

  /** The bytes that a program has from the lowest start that it may get. */
  get room(): number {
    return this.memory.ram.end - (this.mayMove ? PROGRAM_OFFSET : this.start);
  }

  private get start(): number {
    const { ram } = this.memory;
    const { start } = this.program;
    return start >= ram.start && start < ram.end ? start : this.base + PROGRAM_OFFSET;
  }

  private get mayMove(): boolean {
    return !this.size && !this.isPinned && this.start === this.base + PROGRAM_OFFSET;
  }

  /** Puts in empty RAM, and sets its pointers. */
  fit(size: MemorySize | undefined): void {
    const { memory } = this;
    this.size = size;
    memory.fit(size);
    memory.bytes.set([(size ? memory.ram.start : USUAL_BASE) >> 8, memory.ram.end >> 8], AT.basePage);
    memory.setWord(AT.lowestVariable, memory.ram.end);
    this.startAt(undefined);
  }

  mayStartAt(address: number): boolean {
    const { ram } = this.memory;
    return address >= ram.start + PROGRAM_OFFSET && address < ram.end;
  }

  /** Chooses where the next program will start: at an address, or else straight after RESERVE. */
  startAt(address: number | undefined): void {
    if (address !== undefined && !this.size)
      this.moveReserve(address < USUAL_BASE + PROGRAM_OFFSET ? 0 : USUAL_BASE);
    this.isPinned = address !== undefined;
    this.setPointers(address ?? this.base + PROGRAM_OFFSET, 1);
  }

  /** Writes a program that fits in `room`, if it can below the variables. Its first `kept` lines are as they were. */
  write(image: Uint8Array, kept = 0): void {
    const { memory } = this;
    let { start } = this;
    if (this.mayMove) {
      const isRoomy = USUAL_BASE + PROGRAM_OFFSET + image.length <= memory.word(AT.lowestVariable);
      this.moveReserve(isRoomy ? USUAL_BASE : 0);
      start = this.base + PROGRAM_OFFSET;
    }
    memory.bytes.set(image, start);
    this.setPointers(start, image.length);
    this.program.reread(kept);
  }

  /** Moves the program down if variables need it. Says whether they may then reach down to an address. */
  makeRoom(lowest: number): boolean {
    const { program, memory, base } = this;
    const { start, end } = program;
    if (lowest >= end) return true;
    if (!this.mayMove || lowest < end - base) return false;
    this.moveReserve(0);
    memory.bytes.copyWithin(start - base, start, end);
    this.setPointers(start - base, end - start);
    for (const note of [AT.lastSought, AT.lastStop, AT.lastFault, AT.trap]) {
      // Bit 15 is a flag.
      for (const at of [note, note + 4])
        if ((memory.word(at) & 0x7fff) >= start) memory.setWord(at, memory.word(at) - base);
    }
    program.moved(-base);
    memory.adopt(start - base, start - base + 1);
    return true;
  }

  private moveReserve(to: number): void {
    const { bytes } = this.memory;
    const { base } = this;
    bytes.copyWithin(to + RESERVE_OFFSET, base + RESERVE_OFFSET, base + PROGRAM_OFFSET);
    bytes[AT.basePage] = to >> 8;
  }

  private setPointers(start: number, length: number): void {
    const { memory } = this;
    memory.setWord(AT.programStart, start);
    memory.setWord(AT.editingStart, start);
    memory.setWord(AT.programEnd, start + length - 1);
  }
}
