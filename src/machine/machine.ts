/** Runs one program at a time on a device, as far as the host's keys and time allow. */
import type { Destination, Device, Program } from './device.ts';
import type { Press } from './keypad.ts';
import type { KeyName } from './keys.ts';
import { isControl, type Stroke } from './strokes.ts';
import { Break, type Task, type Wait } from './task.ts';

/** The machine's time that `advance` allows for each slice of a computing program's work. */
const SLICE_MS = 10;
const BANK_ANNUNCIATORS = ['I', 'II', 'III'] as const;
const ASLEEP: Wait = { for: 'time', untilMs: Infinity };

/** The program that runs when no other does. */
export const HOME = 'home';

type Step = (task: Task<Destination | void>) => IteratorResult<Wait, Destination | void>;

export class Machine {
  program = HOME;
  /** Hears of an exception in a program, after which the machine is at home. */
  onCrash: (error: unknown) => void = () => undefined;
  /** Whether a program may run on this machine. Any other is awaited, so that the host can run it elsewhere. */
  admits: (program: string) => boolean = () => true;
  /** The program that was opened, while it is not installed or not admitted. Keys wait for it. */
  awaited: Destination | undefined;
  /** While it is set, the program is not stepped for keys or time, and keys wait. */
  isHeld = false;

  private task: Task<Destination | void> | undefined;
  private readonly programs: Map<string, Program>;
  private wait = ASLEEP;
  private nextTurnAtMs = 0;
  private restoreLcd: (() => void) | undefined;

  constructor(
    readonly device: Device,
    programs: Readonly<Record<string, Program>> = {},
  ) {
    this.programs = new Map(Object.entries(programs));
  }

  get isOn(): boolean {
    return !this.restoreLcd;
  }

  /** Whether the program has work in hand that waits for neither time nor keys. */
  get isComputing(): boolean {
    return this.isOn && !this.isHeld && this.wait.for === 'turn';
  }

  get awaitsKey(): boolean {
    return this.isOn && this.wait.for === 'stroke';
  }

  /** How long the host may sleep if no key comes. */
  get idleMs(): number {
    const patienceMs = (this.wait.for === 'time' && this.wait.patienceMs) || 0;
    return Math.max(0, this.wakeAtMs + patienceMs - this.device.clock.nowMs);
  }

  private get wakeAtMs(): number {
    const { wait } = this;
    if (!this.isOn || this.isHeld || wait.for === 'power') return Infinity;
    if (wait.for === 'turn') return this.nextTurnAtMs;
    return wait.for === 'time' ? wait.untilMs : Math.min(wait.untilMs, this.device.keypad.nextRepeatAtMs);
  }

  install(name: string, program: Program): void {
    this.programs.set(name, program);
    if (this.awaited?.program === name) this.start(this.awaited);
    this.advance(0);
  }

  open(program: string, place?: string): void {
    this.restoreLcd = undefined;
    this.device.keypad.flush();
    this.device.beeper.silence();
    this.start({ program, place });
    this.advance(0);
  }

  keyDown(press: Press): void {
    if (press.key === 'ON') {
      this.device.keypad.held.add('ON');
      if (this.isOn) this.interrupt();
      else this.switchOn();
    } else if (this.isOn) {
      this.device.keypad.down(press);
    }
    this.advance(0);
  }

  tap(press: Press): void {
    this.keyDown(press);
    if (press.key) this.keyUp(press.key);
  }

  keyUp(key: KeyName): void {
    this.device.keypad.up(key);
  }

  /**
   * Lets time pass; with `whileBusy`, only until nothing but a key can wake the program. While the
   * machine is off, only its wall clock moves.
   */
  advance(ms: number, { whileBusy = false } = {}): void {
    const { clock } = this.device;
    const endMs = clock.nowMs + ms;
    clock.horizonMs = endMs;
    this.deliverStrokes();
    while (this.wakeAtMs <= endMs) {
      clock.nowMs = Math.max(clock.nowMs, this.wakeAtMs);
      const wait = this.wait;
      this.deliverStrokes();
      if (this.wait === wait && this.wakeAtMs <= clock.nowMs) this.step((task) => task.next());
      this.deliverStrokes();
    }
    if (whileBusy && this.wakeAtMs === Infinity) clock.horizonMs = clock.nowMs;
    if (this.isOn) clock.nowMs = clock.horizonMs;
    else clock.wallMs += clock.slackMs;
    clock.horizonMs = clock.nowMs;
    this.showLatches();
  }

  /** Gives a computing program one more slice of work, in no time at all. */
  compute(): void {
    if (this.isComputing) this.step((task) => task.next());
    this.advance(0);
  }

  /** Wakes a program that waits for a key, or lets itself be woken, so that it notices what the host changed. */
  nudge(): void {
    const sleepsLightly = this.isOn && this.wait.for === 'time' && this.wait.endsOnNudge;
    if (this.awaitsKey || this.isComputing || sleepsLightly) this.step((task) => task.next());
    this.advance(0);
  }

  /** Blanks the LCD and halts the program where it is. */
  switchOff(): void {
    this.device.keypad.flush();
    this.device.beeper.silence();
    this.restoreLcd ??= this.device.lcd.blankUntilRestored();
  }

  private switchOn(): void {
    this.restoreLcd?.();
    this.restoreLcd = undefined;
    if (this.wait.for === 'power') this.step((task) => task.next());
    else if (this.awaitsKey) this.deliver({ kind: 'control', control: 'ON', origin: 'press' });
  }

  private interrupt(): void {
    this.device.keypad.flush();
    this.device.beeper.silence();
    this.device.paper.finishJob();
    if (this.awaited) this.start({ program: HOME });
    else this.step((task) => task.throw(new Break()));
  }

  private deliverStrokes(): void {
    while (this.awaitsKey && !this.isHeld) {
      const stroke = this.device.keypad.take();
      if (!stroke) return;
      if (isControl(stroke, 'OFF')) this.switchOff();
      else this.deliver(stroke);
    }
  }

  private deliver(stroke: Stroke): void {
    this.step((task) => task.next(stroke));
  }

  private start({ program, place }: Destination): void {
    const { lcd, keypad, guide } = this.device;
    this.task?.return();
    lcd.clear();
    lcd.annunciators.clear();
    keypad.reset();
    guide.reset();
    this.program = program;
    this.task = this.admits(program) ? this.programs.get(program)?.run(place) : undefined;
    this.awaited = this.task ? undefined : { program, place };
    this.wait = ASLEEP;
    this.step((task) => task.next());
  }

  private step(resume: Step): void {
    if (!this.task) return;
    let result: ReturnType<Step>;
    try {
      result = resume(this.task);
    } catch (error) {
      this.start({ program: HOME });
      if (error instanceof Break) return;
      this.device.keypad.flush();
      return this.onCrash(error);
    }
    if (result.done) return this.start(result.value ?? { program: HOME });
    this.wait = result.value;
    this.nextTurnAtMs = this.device.clock.nowMs + SLICE_MS;
    if (this.wait.for === 'power') this.switchOff();
  }

  private showLatches(): void {
    if (!this.isOn) return;
    const { lcd, keypad } = this.device;
    lcd.light('SHIFT', keypad.modifiers.shift);
    lcd.light('DEF', keypad.modifiers.def);
    lcd.light('SMALL', keypad.modifiers.small);
    BANK_ANNUNCIATORS.forEach((name, bank) => lcd.light(name, keypad.bank === bank));
  }
}
