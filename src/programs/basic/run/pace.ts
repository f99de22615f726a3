/**
 * Keeps statements to the real machine's speed. They run in bursts. Each burst has a budget of ticks, and each
 * statement is charged what it would take on the real machine. After the burst, that much machine time passes.
 * In turbo no time passes, and the budget only decides when to yield to the host.
 */
import type { Clock } from '../../../machine/clock.ts';
import type { Device } from '../../../machine/device.ts';
import type { Memory } from '../../../machine/memory.ts';
import { yieldToHost, sleep, type Task } from '../../../machine/task.ts';
import { ticksFor, TICKS_PER_MS } from '../compiler/costs.ts';
import { HEAP } from '../memory/heap.ts';

/** The budget of a burst in turbo: 400 s of the real machine's time, which takes a host under a millisecond. */
const TURBO_SLICE = ticksFor(400_000);
const MAX_BUDGET = 1e9;
/**
 * Drawing, beeping and raising an error cost a host far more than arithmetic of the same real duration. So turbo
 * charges this nominal time for them, only in order to yield sooner.
 */
const HEAVY_COST_MS = 600;
/** The same for handling one cell, line or byte out of many. */
export const ITEM_COST_MS = 20;

export class Pace {
  /** What remains of the budget. Compiled code counts it down, and returns once it is below 0. */
  private readonly ticksLeft: Int32Array;
  private budget = 0;
  private isTurbo = false;

  constructor(
    private readonly device: Device,
    memory: Memory,
  ) {
    this.ticksLeft = new Int32Array(memory.heap.buffer, HEAP.ticksLeft, 1);
  }

  get isBurstOver(): boolean {
    return (this.ticksLeft[0] as number) < 0;
  }

  /** Whether the burst has spent a whole time slice, after which turbo must yield to the host. */
  get hasUsedSlice(): boolean {
    return this.spent > TURBO_SLICE;
  }

  /** Machine time that has been charged, but has not passed on the clock yet. */
  get pendingMs(): number {
    return this.isTurbo ? 0 : this.spent / TICKS_PER_MS;
  }

  private get spent(): number {
    return this.budget - (this.ticksLeft[0] as number);
  }

  /** Clears the budget, and forgets what has been charged. */
  reset(): void {
    this.budget = 0;
    this.ticksLeft[0] = 0;
  }

  startBurst(isOneStatement: boolean): void {
    const { settings, clock } = this.device;
    if (settings.turbo !== this.isTurbo) this.reset();
    this.isTurbo = settings.turbo;
    const allowed = this.isTurbo
      ? TURBO_SLICE
      : Math.min(MAX_BUDGET, Math.floor(clock.slackMs * TICKS_PER_MS));
    this.setBudget(isOneStatement ? this.spent : allowed);
  }

  endBurst(): void {
    // This takes `ticksLeft` below 0.
    this.setBudget(this.spent - 1);
  }

  /** Charges time that the real machine would take. */
  charge(ms: number): void {
    (this.ticksLeft[0] as number) -= ticksFor(ms);
  }

  /** Like `charge`, for work that is slow on a host too. In turbo it charges a fixed time instead. */
  chargeHeavy(ms = 0): void {
    this.charge(this.isTurbo ? HEAVY_COST_MS : ms);
  }

  /** Charges for work that only the host has, such as compiling. It counts in turbo alone, to keep bursts short. */
  chargeHostWork(ms: number): void {
    if (this.isTurbo) this.charge(ms);
  }

  /** Advances the clock by what has been charged so far, for a statement that reads it in the middle of a burst. */
  catchUpClock(): Clock {
    const { clock } = this.device;
    const { pendingMs } = this;
    this.budget -= ticksFor(pendingMs - clock.spend(pendingMs));
    return clock;
  }

  /** Lets the charged time pass. In turbo it yields to the host instead, if the time slice is used up. */
  *settle(): Task {
    const { pendingMs } = this;
    if (this.isTurbo && !this.hasUsedSlice) return;
    this.reset();
    yield* this.isTurbo ? yieldToHost() : this.pass(pendingMs);
  }

  /** Waits for this much machine time, even in turbo. */
  *pass(ms: number): Task {
    const { clock } = this.device;
    const restMs = clock.spend(ms);
    if (restMs > 0) yield* sleep(clock, restMs);
  }

  private setBudget(ticks: number): void {
    this.ticksLeft[0] = ticks - this.spent;
    this.budget = ticks;
  }
}
