/**
 * What a monitor needs. After `enter`, `stop`, `step`, `resume` or `poke`, the host nudges the machine or opens
 * BASIC.
 */
import type { Registers } from '../../../machine/processor/registers.ts';
import type { Dump } from '../files/dump.ts';
import { useOf, type MemoryUse } from '../memory/uses.ts';
import { runMachineCode } from '../run/actions/system.ts';
import { writeCode } from '../run/actions/tape-memory.ts';
import type { Runtime } from '../run/runtime.ts';
import { guideRunning } from './guidance.ts';
import type { Supervisor } from './supervisor.ts';

export class CodeDebugger {
  /** They stay as the last code left them, and may be set while code is stopped. */
  readonly registers: Registers;
  /** The addresses before whose instructions code stops, however it was called. */
  readonly breakpoints: Set<number>;

  constructor(
    private readonly runtime: Runtime,
    private readonly supervisor: Supervisor,
  ) {
    this.registers = runtime.machineCode.processor.registers;
    this.breakpoints = runtime.machineCode.processor.breakpoints;
  }

  get isRunning(): boolean {
    return this.runtime.machineCode.isRunning;
  }

  /** After `enter`, BREAK, a breakpoint or a step. Then P is at the next instruction. */
  get isStopped(): boolean {
    return this.runtime.machineCode.isStopped;
  }

  /** The processor's cycles so far. */
  get cycles(): number {
    return this.runtime.machineCode.processor.cycles;
  }

  peek(address: number): number {
    return this.runtime.workArea.memory.peek(address & 0xffff);
  }

  poke(address: number, byte: number): void {
    this.runtime.workArea.memory.poke(address & 0xffff, byte);
    this.runtime.workArea.onChange();
  }

  useOf(address: number): MemoryUse | undefined {
    return useOf(this.runtime.workArea, address);
  }

  /** Gives whether it has overwritten anything but zeros, in which case Undo and History have what was there. */
  load(dumps: readonly Dump[]): boolean {
    const overwrites = dumps.some(({ address, bytes }) =>
      bytes.some(
        (byte, index) => this.useOf(address + index) ?? ![0, byte].includes(this.peek(address + index)),
      ),
    );
    if (overwrites) this.runtime.work.document.replace('load', () => this.write(dumps));
    else this.write(dumps);
    return overwrites;
  }

  /** Keeps no version. */
  write(dumps: readonly Dump[]): void {
    for (const dump of dumps) writeCode(this.runtime.workArea.memory, dump);
    this.runtime.work.document.amend('person');
  }

  /** As a typed CALL, but stopped before the first instruction. */
  enter(address: number): void {
    this.stop();
    this.runtime.device.lcd.clear();
    this.runtime.machineCode.enter(address);
  }

  /** Stops at once, and leaves the LCD as it is. */
  stop(): void {
    this.supervisor.interrupt();
    this.supervisor.console.show({ kind: 'shown' });
  }

  /** Runs one instruction of stopped code, or one system routine. Past its end, a program that called it goes on. */
  step(): void {
    this.goOn(true);
  }

  resume(): void {
    this.goOn(false);
  }

  /** Gives up the code, and the run that it is part of. */
  abandon(): void {
    this.supervisor.reset();
    this.runtime.flow.forget();
  }

  private goOn(isStepping: boolean): void {
    const { runtime } = this;
    const { machineCode, flow } = runtime;
    if (!machineCode.isStopped) return;
    this.supervisor.ask(() => {
      guideRunning(runtime);
      machineCode.isStepping = isStepping;
      return machineCode.caller === undefined ? runMachineCode(runtime) : flow.resume();
    });
  }
}
