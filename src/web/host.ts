/** Keeps a machine running in real time, sleeps when it has nothing to do, and tells the page. */
import { computed, signal, type ReadonlySignal } from '@preact/signals';
import { wallMsOf } from '../host-defaults.ts';
import type { Press } from '../machine/keypad.ts';
import type { Machine } from '../machine/machine.ts';

/** A timer that comes later than this was held up, by sleep say, and that time is not made up for. */
const MOST_LATE_MS = 1500;
/** A browser may wake a hidden page only once a minute. */
const MOST_LATE_HIDDEN_MS = 90_000;
/** How long the machine may compute before the page gets a turn. */
const WORK_MS = 14;
/** While a program works on, the page looks at it no more often than this. */
const LEAST_SLEEP_MS = 8;
/** An attract loop runs all day, and is seen from afar. */
const LEAST_THRIFTY_SLEEP_MS = 200;
/** Timers stand still while a laptop sleeps, so only the wall clock can tell that the date has changed. */
const LONGEST_SLEEP_MS = 60_000;
const BUSY_REFRESH_MS = 40;

export class Host {
  private readonly beats = signal(0);
  private readonly listeners = new Set<(machine: Machine) => void>();
  private readonly nextTurn = new MessageChannel();
  private turnIsQueued = false;
  private timer: number | undefined;
  private lastMs = performance.now();
  private shownMs = 0;
  private isPaused = false;
  private wasHidden = false;
  private audience = { runsUnseen: false, isCovered: false, isThrifty: false, isHeld: false };

  constructor(private current: Machine) {
    this.nextTurn.port1.onmessage = () => {
      this.turnIsQueued = false;
      this.work();
    };
    document.addEventListener('visibilitychange', () => this.act());
  }

  get machine(): Machine {
    return this.current;
  }

  /** The real time that the machine has not been given yet, for animating between its steps. */
  get unspentMs(): number {
    return performance.now() - this.lastMs;
  }

  /** Something about the machine, as a signal that changes only when its value does. */
  watch<Value>(read: (machine: Machine) => Value): ReadonlySignal<Value> {
    return computed(() => {
      // Reading the count makes this signal depend on it.
      void this.beats.value;
      return read(this.current);
    });
  }

  /** Calls the listener whenever the machine may have changed. */
  listen(listener: (machine: Machine) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Brings the machine up to now, does something to it, and shows the result at once. */
  act(action?: (machine: Machine) => void): void {
    this.catchUp();
    try {
      action?.(this.current);
    } finally {
      this.show();
      this.schedule();
    }
  }

  tap(press: Press): void {
    this.act((machine) => machine.tap(press));
  }

  /** A game waits while the page is hidden or something covers it; a long calculation is left to finish. */
  attend(audience: Host['audience']): void {
    this.audience = audience;
    this.current.isHeld = audience.isHeld;
    // The caller may be in the middle of an act.
    queueMicrotask(() => this.act());
  }

  replace(machine: Machine): void {
    machine.isHeld = this.audience.isHeld;
    this.act(() => (this.current = machine));
  }

  private catchUp(): void {
    const { machine } = this;
    const nowMs = performance.now();
    const mostLateMs = this.wasHidden && !machine.isComputing ? MOST_LATE_HIDDEN_MS : MOST_LATE_MS;
    // Keys that have waited are delivered even if no time passes.
    machine.advance(this.isPaused ? 0 : Math.min(nowMs - this.lastMs, machine.idleMs + mostLateMs));
    this.lastMs = nowMs;
    const { clock } = machine.device;
    const { day } = clock;
    clock.wallMs = wallMsOf(new Date());
    // The machine's own time may have stood still over midnight.
    if (clock.day !== day) machine.nudge();
  }

  private work(): void {
    const { machine } = this;
    const startMs = performance.now();
    this.catchUp();
    while (machine.isComputing && performance.now() - startMs < WORK_MS) machine.compute();
    if (!machine.isComputing || startMs - this.shownMs >= BUSY_REFRESH_MS) this.show();
    this.schedule();
  }

  private show(): void {
    this.shownMs = performance.now();
    for (const listener of this.listeners) listener(this.current);
    this.beats.value = this.beats.peek() + 1;
  }

  private schedule(): void {
    const { machine } = this;
    clearTimeout(this.timer);
    this.wasHidden = document.hidden;
    const { isHeld, isCovered, runsUnseen } = this.audience;
    this.isPaused = isHeld || ((document.hidden || isCovered) && !runsUnseen);
    if (this.isPaused) return;
    if (!machine.isComputing) {
      const leastMs = this.audience.isThrifty ? LEAST_THRIFTY_SLEEP_MS : LEAST_SLEEP_MS;
      this.timer = window.setTimeout(
        () => this.work(),
        Math.max(leastMs, Math.ceil(Math.min(machine.idleMs, LONGEST_SLEEP_MS))),
      );
    } else if (!this.turnIsQueued) {
      this.turnIsQueued = true;
      this.nextTurn.port2.postMessage(undefined);
    }
  }
}
