/** CALL: the way from BASIC into machine code and back. Code that is stopped on the way can be run on later. */
import type { Device } from '../../../machine/device.ts';
import { wiringOf } from '../../../machine/processor/pages.ts';
import type { Ports } from '../../../machine/processor/ports.ts';
import { Processor } from '../../../machine/processor/processor.ts';
import { Break, type Task } from '../../../machine/task.ts';
import { ERROR, fail } from '../errors.ts';
import { AT } from '../memory/addresses.ts';
import type { Position } from '../memory/lines.ts';
import type { Cell } from '../memory/variables.ts';
import type { WorkArea } from '../memory/work-area.ts';
import { signedWord } from '../numbers/decimal.ts';
import { isTextName } from '../memory/names.ts';
import { Driver, type EndingOrPause } from './driver.ts';
import { refuseEmptyMemory } from './faults.ts';
import { codesAt, type Ending, type Parts } from './routine.ts';
import { BACK_IN_BASIC } from './routines/control.ts';
import { writeVectors } from './routines/index.ts';

/** Where the stack stands before CALL pushes its way back. */
const STACK = 0x784a;
/** By the top bit of X, code can tell that CALL had no variable. */
const NO_VARIABLE = 0x8000;
/** Writing out all shadows costs the host as much as running this many cycles. */
const ENTERING_CYCLES = 50_000;

interface Call {
  readonly variable: Cell | undefined;
  readonly caller: Position | undefined;
  /** Set once it has stopped: puts back what the prompt has changed since. */
  restore?: () => void;
}

export class MachineCode {
  readonly processor: Processor;
  isRunning = false;
  /** Has the next run stop after one instruction. */
  isStepping = false;
  /** Hears that code has returned, while the LCD still has what it showed. */
  onReturn: (() => void) | undefined;
  private readonly driver: Driver;
  private call: Call | undefined;

  constructor(
    private readonly device: Device,
    private readonly workArea: WorkArea,
    private readonly ports: Ports,
    functions: Parts['functions'],
  ) {
    const { memory, system } = workArea;
    const processor = (this.processor = new Processor(wiringOf(memory), ports));
    const { registers } = processor;
    this.driver = new Driver({ device, memory, system, functions, processor, registers, ports });
    writeVectors(memory);
  }

  /** Whether there is code that has been entered and has not come to its end, but does not run. */
  get isStopped(): boolean {
    return this.call !== undefined && !this.isRunning;
  }

  /** The statement whose code has not come to its end, unless that was typed. */
  get caller(): Position | undefined {
    return this.call?.caller;
  }

  /** Sets the registers for a CALL, and leaves it stopped before its first instruction. */
  enter(address: number, variable?: Cell, caller?: Position): void {
    const { processor } = this;
    const { registers } = processor;
    if (variable) this.handOver(variable);
    else registers.X = NO_VARIABLE;
    [registers.U, registers.S, registers.P] = [address, STACK, BACK_IN_BASIC];
    [registers.IE, registers.HALT, registers.DISP] = [1, 0, Number(!this.device.lcd.isDark)];
    processor.timer.stop();
    processor.rewire();
    processor.call(address);
    this.call = { variable, caller };
  }

  /** Gives up stopped code. */
  forget(): void {
    this.call = undefined;
  }

  /** Runs the stopped code on. BREAK leaves it stopped again, unless it then returns by itself. */
  *proceed(): Task<EndingOrPause> {
    const { driver, call, isStepping } = this;
    this.isStepping = false;
    if (!call) return 'returned';
    let ending: Ending | undefined;
    this.takeOver(call);
    try {
      if (!call.restore) refuseEmptyMemory(this.processor);
      // Code that has stopped at a breakpoint must first get past it.
      if (isStepping || call.restore) ending = yield* driver.step();
      const outcome = ending ?? (isStepping ? 'paused' : yield* driver.run());
      if (outcome !== 'paused') ending = outcome;
      return outcome;
    } catch (error) {
      if (error instanceof Break) ending = driver.finishByItself();
      else ending = 'ended';
      throw error;
    } finally {
      this.handBack(call, ending);
    }
  }

  private handOver(variable: Cell): void {
    const { registers } = this.processor;
    if (!variable.address) fail(ERROR.variableType);
    const value = this.workArea.variables.read(variable);
    if (typeof value === 'number') registers.X = signedWord(value);
    else [registers.X, registers.A] = [variable.address, variable.size];
  }

  private takeOver({ restore }: Call): void {
    restore?.();
    this.workArea.memory.publish();
    this.driver.addTurboWork(ENTERING_CYCLES);
    this.isRunning = true;
  }

  private handBack(call: Call, ending: Ending | undefined): void {
    const { lcd } = this.device;
    const { memory, variables } = this.workArea;
    const { registers } = this.processor;
    this.isRunning = false;
    this.workArea.onChange();
    this.ports.buzzer.flush();
    memory.adopt();
    lcd.isDark = !registers.DISP;
    if (!ending) {
      call.restore = this.snapshot();
      return;
    }
    this.call = undefined;
    this.onReturn?.();
    if (ending !== 'returned' || !call.variable || !registers.C) return;
    if (!isTextName(call.variable.name)) variables.store(call.variable, (registers.X << 16) >> 16, true);
    else variables.store(call.variable, codesAt(this.driver.parts, registers.X, registers.A));
  }

  private snapshot(): () => void {
    const { bytes } = this.workArea.memory;
    const restoreLcd = this.device.lcd.snapshot();
    const cursor = bytes.slice(AT.cursorHeld, AT.cursorColumn + 1);
    return () => {
      restoreLcd();
      bytes.set(cursor, AT.cursorHeld);
    };
  }
}
