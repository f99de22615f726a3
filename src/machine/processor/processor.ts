/**
 * The LH5801, with its timer and interrupts. It runs code in RAM only: what lies above is the system's, and
 * whoever drives the processor answers for it. Left out: the NMI, which is not wired, and the bus's timing.
 */
import { ADDRESSES, WRITABLE_LIMIT } from '../memory.ts';
import { compileCore } from './core.ts';
import { mapPages, type Wiring } from './pages.ts';
import { addressOf, registersIn, type Registers } from './registers.ts';
import { Timer } from './timer.ts';

export const CYCLES_PER_MS = 1300;
export const PORT_VECTOR = 0xfff8;
export const TIMER_VECTOR = 0xfffa;
const INTERRUPT_CYCLES = 20;
/** The core counts in 32 bits. */
const MOST_CYCLES = 2 ** 30;

/** What the processor reaches beside memory. `afterMs` is how long this run or step has lasted. */
export interface Peripherals {
  readonly isInterrupting: boolean;
  read(address: number, afterMs: number): number;
  write(address: number, byte: number, afterMs: number): void;
  keyInputs(): number;
}

/**
 * Why running stopped: the cycles were spent; P is at a breakpoint, at an address of the system or at an undefined
 * opcode; HLT waits for an interrupt; or OFF was run.
 */
export type StopReason = 'spent' | 'breakpoint' | 'system' | 'undefined' | 'asleep' | 'off';

export class Processor {
  readonly registers: Registers;
  readonly timer = new Timer();
  /** `run` stops before the instructions at these addresses. */
  readonly breakpoints = new Set<number>();
  /** The cycles so far. A system routine adds the cycles that it stands for. */
  cycles = 0;

  private readonly bytes: Uint8Array;
  private readonly cyclesLeft: Int32Array;
  private core: ReturnType<typeof compileCore> | undefined;
  /** When this run or step began, and when the cycles that the core was given run out. */
  private startedAt = 0;
  private coreEndsAt = 0;

  constructor(
    private readonly wiring: Wiring,
    private readonly peripherals: Peripherals,
  ) {
    this.registers = registersIn(wiring.heap);
    this.bytes = new Uint8Array(wiring.heap.buffer, 0, ADDRESSES);
    this.cyclesLeft = new Int32Array(wiring.heap.buffer, addressOf('cyclesLeft'), 1);
    this.rewire();
  }

  /** How long HLT has yet to wait, if nothing but the timer wakes it. */
  get sleepCycles(): number {
    return this.registers.IE ? this.timer.dueAt - this.cycles : Infinity;
  }

  /** For when RAM was added or taken away. */
  rewire(): void {
    mapPages(this.wiring);
  }

  /** Runs whole instructions for at least this many cycles, unless something stops it. */
  run(cycles: number): StopReason {
    this.startedAt = this.cycles;
    for (const end = this.cycles + cycles; this.cycles < end;) {
      this.takeInterrupt();
      const isWatched = this.breakpoints.size > 0 && !this.registers.HALT;
      if (isWatched && this.breakpoints.has(this.registers.P)) return 'breakpoint';
      const stop = this.execute(isWatched ? 1 : Math.min(end, this.timer.dueAt) - this.cycles);
      if (stop !== 'spent') return stop;
    }
    return 'spent';
  }

  /** Runs one instruction, also at a breakpoint, or else enters an interrupt. */
  step(): StopReason {
    this.startedAt = this.cycles;
    return this.takeInterrupt() ? 'spent' : this.execute(1);
  }

  read(address: number): number {
    return this.bytes[this.wiring.placeOf(address & 0xffff)] as number;
  }

  write(address: number, byte: number): void {
    if (this.wiring.isWritable(address & 0xffff)) this.bytes[this.wiring.placeOf(address & 0xffff)] = byte;
  }

  readWord(address: number): number {
    return (this.read(address) << 8) | this.read(address + 1);
  }

  writeWord(address: number, word: number): void {
    this.write(address, word >> 8);
    this.write(address + 1, word);
  }

  /** As SJP does. */
  call(address: number): void {
    const { registers } = this;
    this.writeWord(registers.S - 1, registers.P);
    registers.S -= 2;
    registers.P = address;
  }

  /** As RTN does. */
  return(): void {
    const { registers } = this;
    registers.P = this.readWord(registers.S + 1);
    registers.S += 2;
  }

  /** As RTI does. */
  returnFromInterrupt(): void {
    this.return();
    this.registers.T = this.read(++this.registers.S);
  }

  private takeInterrupt(): boolean {
    const { registers, timer, peripherals } = this;
    timer.catchUp(this.cycles);
    if (!(timer.isAsking || peripherals.isInterrupting) || !registers.IE) return false;
    const vector = timer.isAsking ? TIMER_VECTOR : PORT_VECTOR;
    timer.isAsking = false;
    this.write(registers.S--, registers.T);
    this.call(this.readWord(vector));
    registers.IE = registers.HALT = 0;
    this.cycles += INTERRUPT_CYCLES;
    return true;
  }

  private execute(cycles: number): StopReason {
    if (this.registers.HALT) return 'asleep';
    if (this.registers.P >= WRITABLE_LIMIT) return 'system';
    const given = Math.min(Math.ceil(cycles), MOST_CYCLES);
    this.cyclesLeft[0] = given;
    this.coreEndsAt = this.cycles + given;
    const exit = (this.core ??= this.compile())();
    this.cycles = this.coreEndsAt - this.cyclesLeft[0];
    return exit === 'pause' ? 'spent' : exit;
  }

  private compile(): ReturnType<typeof compileCore> {
    const { peripherals, timer } = this;
    const afterMs = (left: number): number => (this.coreEndsAt - left - this.startedAt) / CYCLES_PER_MS;
    return compileCore(this.wiring.heap, {
      readPort: (left, address) => peripherals.read(address, afterMs(left)),
      writePort: (left, address, byte) => peripherals.write(address, byte, afterMs(left)),
      keyInputs: () => peripherals.keyInputs(),
      setTimer: (left, value) => timer.set(value, this.coreEndsAt - left),
    });
  }
}
