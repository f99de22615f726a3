/** All that BASIC has in memory. It needs no device, so a save can be read or converted with one too. */
import { Refusal, joined } from '../../../machine/phrase.ts';
import { Memory, RAM_LIMIT, WRITABLE_LIMIT } from '../../../machine/memory.ts';
import { MEMORY_SIZES, type MemorySize } from '../../../machine/memory-sizes.ts';
import { END_OF_PROGRAM, joinImage, splitImage, tailOf } from '../text/image.ts';
import { say } from '../words.ts';
import { AT } from './addresses.ts';
import { HEAP } from './heap.ts';
import { Layout, roomIn } from './layout.ts';
import type { Line } from './lines.ts';
import { StoredProgram } from './program.ts';
import { Reserve } from './reserve.ts';
import { System } from './system.ts';
import { Texts } from './texts.ts';
import { Variables } from './variables.ts';

const NO_PROGRAM = Uint8Array.of(END_OF_PROGRAM);

/** An image with its one last FF. It is refused if it is damaged, or larger than the room. */
export function fittingImage(image: Uint8Array, room = roomIn(undefined)): Uint8Array {
  const checked = joinImage(splitImage(image), tailOf(image));
  if (checked.length <= room) return checked;
  const isSize = MEMORY_SIZES.some((size) => roomIn(size) === room);
  const advice = checked.length > roomIn(undefined) ? undefined : isSize ? 'larger' : 'taken';
  const cause = say.programTooLarge(checked.length, room);
  throw new Refusal(advice ? joined([cause, say.room[advice]()], ' ') : cause);
}

export class WorkArea {
  readonly memory = new Memory();
  readonly program = new StoredProgram(this.memory);
  readonly layout = new Layout(this.memory, this.program);
  readonly texts = new Texts(this.memory);
  readonly variables = new Variables(this.memory, this.texts, (lowest) => this.layout.makeRoom(lowest));
  readonly reserve = new Reserve(this.memory, this.layout);
  readonly system = new System(this.memory);
  /** Whatever runs code, and so may change any byte, calls this. */
  onChange: () => void = () => undefined;
  /** Where compiled code leaves the values for a statement in TypeScript. */
  readonly operands = new Float64Array(this.memory.heap.buffer, HEAP.operands, 256);

  /** In what was typed, where the operation ends that began last. */
  readonly operationEnd = new Int32Array(this.memory.heap.buffer, HEAP.operationEnd, 1);
  /** By position, the index of the basic block that starts there. */
  readonly blockIndices = new Uint8Array(this.memory.heap.buffer, HEAP.blockIndices);

  constructor(size?: MemorySize) {
    this.reset(size);
  }

  get roomBesideVariables(): number {
    return this.layout.room - Math.max(0, this.memory.ram.end - this.variables.lowest);
  }

  /** Empties RAM and the variables. */
  reset(size: MemorySize | undefined): void {
    this.variables.clear();
    this.layout.fit(size);
    this.reserve.replace();
    this.write(NO_PROGRAM);
  }

  /** Replaces the program with one that fits, whose first `kept` lines are as before. Variables stay if they can. */
  write(image: Uint8Array, kept = 0): void {
    if (image.length > this.roomBesideVariables) this.variables.eraseDynamic();
    this.layout.write(image, kept);
  }

  /** Writes a program that fits the largest memory, and changes whatever limits stand in its way. */
  writeAnyhow(image: Uint8Array): void {
    const { layout } = this;
    if (image.length > layout.room) {
      layout.startAt(undefined);
      this.write(NO_PROGRAM);
    }
    if (image.length > layout.room) this.resize(undefined);
    this.write(image);
  }

  /** What NEW does. The old lines stay where they are, behind an FF, unless the address is 0. */
  erase(address: number | undefined): void {
    const { memory, layout } = this;
    this.variables.clear();
    if (address !== undefined) layout.startAt(address || undefined);
    this.write(NO_PROGRAM);
    if (address !== 0) return;
    memory.bytes.fill(0, memory.ram.start, layout.base).fill(0, this.program.end, memory.ram.end);
    memory.bytes.fill(0, AT.spareRam, WRITABLE_LIMIT);
  }

  /** Writes the three words by which the system remembers a place in a line. */
  noteLine(address: number, line: Line, at = 0): void {
    const { memory, program } = this;
    memory.setWord(address, program.addressOf(line) + at);
    memory.setWord(address + 2, line.number);
    memory.setWord(address + 4, program.start);
  }

  /**
   * Moves all into a machine of another size, which the program must fit. The variables, and a start that NEW
   * has set, come too if they can.
   */
  resize(size: MemorySize | undefined): void {
    const { memory, variables, layout, reserve } = this;
    const { image } = this.program;
    memory.publish(0, RAM_LIMIT);
    const old = { ...memory.ram, bytes: memory.bytes.slice(0, RAM_LIMIT), reserve: reserve.bytes.slice() };
    const blocks = old.bytes.subarray(variables.lowest, old.end);
    const pinned = layout.isPinned ? this.program.start : undefined;
    variables.eraseDynamic();
    layout.fit(size);
    const { start, end } = memory.ram;
    const shared = Math.max(start, old.start);
    memory.bytes.set(old.bytes.subarray(shared, Math.min(end, old.end)), shared);
    if (pinned && layout.mayStartAt(pinned) && pinned + image.length <= end) layout.startAt(pinned);
    reserve.bytes.set(old.reserve);
    const lowest = image.length + blocks.length <= layout.room ? end - blocks.length : end;
    memory.setWord(AT.lowestVariable, lowest);
    layout.write(image);
    memory.bytes.set(blocks.subarray(0, end - lowest), lowest);
    memory.adopt(AT.lowestVariable, AT.lowestVariable + 2);
  }
}
