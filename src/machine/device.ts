/** The hardware: all that a program can see and touch. A `Machine` runs programs on it. */
import { Beeper } from './beeper.ts';
import { Clock } from './clock.ts';
import { Guide } from './guide.ts';
import { Keypad } from './keypad.ts';
import { ENGLISH, type Language } from './catalogue.ts';
import { Lcd } from './lcd.ts';
import type { MemorySize } from './memory-sizes.ts';
import { Paper } from './paper.ts';
import { Plotter } from './plotter/plotter.ts';
import { Random } from './random.ts';
import { Shelf } from './shelf.ts';
import type { Task } from './task.ts';
import { Workspace } from './workspace.ts';

/** A program, and a place within it. Each program names its own places, and passes over one that it lacks. */
export interface Destination {
  readonly program: string;
  readonly place?: string;
}

export interface Program {
  /** Runs until the program is left. It may name where to go next; otherwise that is home. */
  run(place?: string): Task<Destination | void>;
}

export interface Settings {
  language: Language;
  /** BASIC and the plotter work as fast as the host can. Waits, beeps and clocks keep their time. */
  turbo: boolean;
  /** Whose rules BASIC follows for IF and NEXT. */
  rom: 'early' | 'late';
  /** The kilobytes of the real machine whose memory BASIC starts with. Undefined gives more memory than any real machine had. */
  memory?: MemorySize;
  /** INKEY$ reads the arrows as 8, 4, 6 and 2. */
  arrowsAsDigits: boolean;
  /** Strangers take turns, so games are short and ask for initials. */
  arcade: boolean;
  /** The programs that the home menu offers, if not all. */
  offered: readonly string[] | undefined;
}

export const DEFAULT_SETTINGS: Readonly<Settings> = {
  language: ENGLISH,
  turbo: false,
  rom: 'late',
  arrowsAsDigits: false,
  arcade: false,
  offered: undefined,
};

export class Device {
  readonly clock = new Clock();
  readonly lcd = new Lcd();
  readonly keypad = new Keypad(this.clock);
  readonly beeper = new Beeper();
  readonly paper = new Paper();
  readonly plotter = new Plotter(this.paper);
  readonly guide = new Guide();
  readonly random: Random;
  readonly settings: Settings;
  readonly shelf: Shelf;

  constructor(
    seed: number,
    settings: Partial<Settings> = {},
    readonly workspace = new Workspace(),
  ) {
    this.shelf = new Shelf(workspace);
    this.random = new Random(seed);
    this.settings = { ...DEFAULT_SETTINGS, ...settings };
  }

  /** The same hardware, for a program that must not touch this workspace's documents. */
  withWorkspace(workspace: Workspace): Device {
    return Object.assign(Object.create(this) as Device, { workspace, shelf: new Shelf(workspace) });
  }
}
