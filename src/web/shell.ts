/** What the owner's page, the kiosk and the frame each hand down. Nothing below them asks which one it is in. */
import type { ReadonlySignal } from '@preact/signals';
import type { Pupil } from '../formats/saved/pupils.ts';
import type { Settings } from '../machine/device.ts';
import type { Workspace } from '../machine/workspace.ts';
import type { Intake } from './app.ts';
import type { Store } from './storage/store.ts';

export interface Allowances {
  /** Opening files and saving them, and pasting a text into a program that is not open. */
  readonly files: boolean;
  /** Making links. */
  readonly sharing: boolean;
  /** The editor, and assembly. */
  readonly editor: boolean;
  /** Making worksheets, handing them in and collecting them. */
  readonly school: boolean;
  /** Raising a touch screen's own keyboard. */
  readonly ownKeyboard: boolean;
  /** Taking the focus before anyone has touched the page. */
  readonly focus: boolean;
}

export const ALLOWS_NOTHING: Allowances = {
  files: false,
  sharing: false,
  editor: false,
  school: false,
  ownKeyboard: false,
  focus: false,
};

/** The pupils of a device, and who is working. */
export interface Roster {
  readonly pupils: ReadonlySignal<readonly Pupil[]>;
  /** Undefined for the owner. */
  readonly current: ReadonlySignal<Pupil | undefined>;
  /** Asks who is working. A question that is closed unanswered changes nobody, and `then` still follows. */
  ask(then?: () => unknown): void;
  /** A pupil who is new joins the list. */
  seat(pupil: Pupil | undefined): void;
}

export interface Shell {
  readonly allows: Allowances;
  /** The workspace of whoever works here first. */
  readonly workspace: Workspace;
  /** Without a store, nothing outlasts the page. */
  readonly store?: Store;
  /** Where changes to a link's work are kept. */
  readonly linkStore?: Store;
  readonly roster?: Roster;
  /** What holds for every machine here. */
  readonly settings?: Partial<Settings>;
  /** These are asked before the programs whether a file is for them. */
  readonly intakes?: readonly Intake[];
}
