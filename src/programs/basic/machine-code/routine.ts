/** What one of our own system routines is, and what it works on. */
import type { Device } from '../../../machine/device.ts';
import type { Memory } from '../../../machine/memory.ts';
import type { Ports } from '../../../machine/processor/ports.ts';
import type { Processor } from '../../../machine/processor/processor.ts';
import type { Registers } from '../../../machine/processor/registers.ts';
import type { Task } from '../../../machine/task.ts';
import type { Library } from '../compiler/library.ts';
import type { System } from '../memory/system.ts';

/** While machine code runs, only the bytes in memory are up to date. A routine must update any shadow that it uses. */
export interface Parts {
  readonly device: Device;
  readonly memory: Memory;
  readonly system: System;
  readonly functions: Library['functions'];
  readonly processor: Processor;
  readonly registers: Registers;
  readonly ports: Ports;
  /** When the machine last came on after code had switched it off. */
  wokeAtMs: number;
  /** Lets the machine's time pass, in turbo too. */
  readonly pass: (ms: number) => Task;
}

/** How machine code comes to its end: it returns to its CALL, or it ends the whole program. */
export type Ending = 'returned' | 'ended';

interface Entry {
  /** The last byte of the address from &FF00 on that leads to it, for VEJ and VMJ. */
  readonly vector?: number;
  /** What the original takes. A routine adds to the processor's cycles what depends on its work. */
  readonly cycles: number;
}

interface Working extends Entry {
  run(parts: Parts): void;
  readonly endsInterrupt?: boolean;
}

interface Waiting extends Entry {
  wait(parts: Parts): Task;
  /** What it does instead once ON is pressed. */
  cutShort(parts: Parts): void;
}

interface Final extends Entry {
  readonly ending: Ending;
}

export type Routine = Working | Waiting | Final;
/** By address. */
export type Routines = Readonly<Record<number, Routine>>;

/** The machine's character codes from an address on. */
export function codesAt({ processor }: Parts, address: number, length: number): string {
  return String.fromCharCode(...Array.from({ length }, (_, index) => processor.read(address + index)));
}
