/** A game's time, by the machine's clock. */
import type { Clock } from '../../machine/clock.ts';

export class Stopwatch {
  /** When it would have started, had it never stopped. */
  startMs: number;

  constructor(
    private readonly clock: Clock,
    tenths = 0,
  ) {
    this.startMs = clock.nowMs - tenths * 100;
  }

  get tenths(): number {
    return Math.round((this.clock.nowMs - this.startMs) / 100);
  }

  get wholeSeconds(): number {
    return Math.floor((this.clock.nowMs - this.startMs) / 1000 + 1e-6);
  }

  get nextSecondAtMs(): number {
    return this.startMs + (this.wholeSeconds + 1) * 1000;
  }

  add(ms: number): void {
    this.startMs -= ms;
  }
}
