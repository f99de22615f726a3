/** Counts visits. Each lasts from its first touch to its last, so the wait for the reset is no part of it. */
import { WHOLE_KIOSK, withUse, type Usage } from '../../formats/exhibit/visits.ts';
import { wallMsOf } from '../../host-defaults.ts';
import type { Tablet } from './tablet.ts';

export class Counter {
  private readonly visited = new Set<string>();
  private lastTouchMs: number | undefined;

  /** What was counted while the earlier counts could not be read. */
  private readonly uncounted: [day: string, program: string, usage: Usage][] = [];

  constructor(private readonly tablet: Tablet) {}

  /** The time since the touch before goes to the program that is open now. */
  touch(program: string, mostMs: number): void {
    const nowMs = Math.round(performance.now());
    // A tablet that slept meanwhile had no visitor.
    const ms = Math.min(nowMs - (this.lastTouchMs ?? nowMs), mostMs);
    this.lastTouchMs = nowMs;
    this.add(WHOLE_KIOSK, ms);
    this.add(program, ms);
  }

  /** A program that opens by itself, as at the start, has no visitor yet. */
  enter(program: string): void {
    if (this.lastTouchMs !== undefined) this.add(program, 0);
  }

  catchUp(): void {
    const { visits, isRead } = this.tablet;
    if (isRead) for (const count of this.uncounted.splice(0)) visits.change(withUse(visits.peek(), ...count));
  }

  endVisit(): void {
    this.visited.clear();
    this.lastTouchMs = undefined;
  }

  private add(program: string, ms: number): void {
    const day = new Date(wallMsOf(new Date())).toISOString().slice(0, 10);
    const visits = this.visited.has(program) ? 0 : 1;
    this.visited.add(program);
    this.uncounted.push([day, program, { visits, ms }]);
    this.catchUp();
  }
}
