/** Runs the processor in the machine's time, and answers for the system where the code calls it. */
import { DOT_PAGES, LATCHES } from '../../../machine/display-memory.ts';
import { CYCLES_PER_MS, type StopReason } from '../../../machine/processor/processor.ts';
import { yieldToHost, sleep, type Task } from '../../../machine/task.ts';
import { asBasicError } from '../errors.ts';
import { AT, CHANCE_BYTES } from '../memory/addresses.ts';
import { lackingRoutine, undefinedOpcode } from './faults.ts';
import type { Ending, Parts, Routine } from './routine.ts';
import { switchOff } from './routines/control.ts';
import { ROUTINES } from './routines/index.ts';

/** The clock is brought up to date this often. */
const STRIDE_CYCLES = 5 * CYCLES_PER_MS;
/** Waking the host costs far more than a stride, so the host may wake as seldom as once a frame. */
const PATIENCE_MS = 25;
/** In turbo the host gets a turn after this much work, which it does in under a millisecond. */
const TURBO_SLICE_CYCLES = 1_000_000;
/** Leaving the processor core, as for a system routine, costs the host as much as running this many cycles. */
const LEAVING_CYCLES = 500;
/** In turbo, CALLs that sound stay about as far apart as on the original, or they would be too many to hear. */
const BETWEEN_CALLS_MS = 10;
/** After BREAK, code has this long to find the ON latch and return by itself. */
const GRACE_CYCLES = 100 * CYCLES_PER_MS;

/** `paused` is at a breakpoint, or after a step. */
export type EndingOrPause = Ending | 'paused';

export class Driver {
  readonly parts: Parts;
  /** The cycles whose time has passed. */
  private paidCycles = 0;
  private turboWork = 0;

  constructor(parts: Omit<Parts, 'pass' | 'wokeAtMs'>) {
    this.parts = { ...parts, pass: (ms) => this.pass(ms), wokeAtMs: -Infinity };
  }

  /** Counts work beside the processor's towards the host's next turn. */
  addTurboWork(cycles: number): void {
    this.turboWork += cycles;
  }

  /** Runs one instruction or routine, whatever breakpoint it has. */
  *step(): Task<Ending | undefined> {
    return yield* this.attend(this.parts.processor.step());
  }

  *run(): Task<EndingOrPause> {
    const { processor, ports, device } = this.parts;
    for (;;) {
      const stop = processor.run(STRIDE_CYCLES);
      if (stop === 'breakpoint') return 'paused';
      const ending = yield* this.attend(stop);
      if (!ending) continue;
      if (device.settings.turbo && ports.buzzer.isSounding(device.clock.nowMs))
        yield* this.showing(this.pass(BETWEEN_CALLS_MS));
      return ending;
    }
  }

  /**
   * Sets the ON latch, and runs on for a moment that takes no time. One wait is cut short, and the next is where
   * the code stays.
   */
  finishByItself(): Ending | undefined {
    const { parts } = this;
    const { processor, ports, registers } = parts;
    let hasCutShort = false;
    ports.isOnLatched = true;
    try {
      for (const end = processor.cycles + GRACE_CYCLES; processor.cycles < end;) {
        if (processor.run(end - processor.cycles) !== 'system') return undefined;
        const routine = ROUTINES.get(registers.P);
        if (!routine || 'ending' in routine) return routine?.ending;
        if ('run' in routine) routine.run(parts);
        else if (hasCutShort) return undefined;
        else routine.cutShort(parts);
        hasCutShort ||= 'wait' in routine;
        this.leave(routine);
      }
      return undefined;
    } catch (error) {
      // ON ERROR must not get the chance to trap BREAK.
      asBasicError(error);
      return undefined;
    } finally {
      ports.isOnLatched = false;
      ports.buzzer.discard();
      this.paidCycles = processor.cycles;
    }
  }

  private *attend(stop: StopReason): Task<Ending | undefined> {
    const { parts } = this;
    const { processor, registers } = parts;
    const owed = this.pay();
    if (owed) yield* this.showing(owed);
    if (stop === 'undefined') throw undefinedOpcode(processor);
    if (stop === 'asleep') yield* this.showing(this.pass(processor.sleepCycles / CYCLES_PER_MS));
    if (stop === 'off') yield* this.showing(switchOff(parts));
    if (stop !== 'system') return undefined;

    const routine = ROUTINES.get(registers.P);
    if (!routine) throw lackingRoutine(processor);
    if ('ending' in routine) return routine.ending;
    if ('run' in routine) routine.run(parts);
    else yield* this.showing(routine.wait(parts));
    this.leave(routine);
    return undefined;
  }

  private leave(routine: Routine): void {
    const { processor } = this.parts;
    processor.cycles += routine.cycles;
    if ('endsInterrupt' in routine) processor.returnFromInterrupt();
    else processor.return();
  }

  /** Moves time on by the cycles since the last call, and gives what is then left to wait for. */
  private pay(): Task | undefined {
    const { processor, ports, device } = this.parts;
    const { clock, settings } = device;
    const cycles = processor.cycles - this.paidCycles;
    this.paidCycles = processor.cycles;
    this.turboWork += Math.max(cycles, LEAVING_CYCLES);
    // A tone has its pitch only at the original's pace.
    if (!settings.turbo || ports.buzzer.isSounding(clock.nowMs)) return this.elapse(cycles / CYCLES_PER_MS);
    if (this.turboWork < TURBO_SLICE_CYCLES) return undefined;
    this.turboWork = 0;
    return yieldToHost();
  }

  private elapse(ms: number): Task | undefined {
    const { device, ports } = this.parts;
    ports.buzzer.flush(device.clock.nowMs + ms);
    const restMs = device.clock.spend(ms);
    return restMs > 0 ? sleep(device.clock, restMs, PATIENCE_MS) : undefined;
  }

  private *pass(ms: number): Task {
    const rest = this.elapse(ms);
    if (rest) yield* rest;
    const cycles = Math.round(ms * CYCLES_PER_MS);
    this.parts.processor.cycles += cycles;
    this.paidCycles += cycles;
  }

  /** While the host has its turn, it sees the display as it is, and may look at memory without changing it. */
  private *showing(wait: Task): Task {
    const { memory, device, registers } = this.parts;
    for (const { start, end } of DOT_PAGES) memory.adopt(start, end);
    memory.adopt(LATCHES, LATCHES + 2);
    memory.adopt(AT.chance, AT.chance + CHANCE_BYTES);
    device.lcd.isDark = !registers.DISP;
    try {
      yield* wait;
    } finally {
      memory.publish(LATCHES, LATCHES + 1);
    }
  }
}
