/**
 * All that the page's shell knows of a program. Each program's folder gives one such description, and is
 * loaded when that program is first wanted. Words are given as functions, since the language may change.
 */
import type { LucideIcon } from 'lucide-preact';
import type { FunctionComponent, JSX } from 'preact';
import type { Shared } from '../formats/saved/link-content.ts';
import type { Section } from '../formats/saved/section.ts';
import type { Program, Settings } from '../machine/device.ts';
import type { Keeper } from '../machine/keeper.ts';
import type { Refusal } from '../machine/language.ts';
import type { Machine } from '../machine/machine.ts';
import type { ShelfEntry } from '../machine/shelf.ts';
import type { Subject } from './editor/subject.ts';
import type { Slot } from './storage/slots.ts';

/** A component whose code loads when it is first shown. */
export type Lazy<Props = object> = () => Promise<FunctionComponent<Props>>;

export interface App {
  readonly program: Program;
  /** Whether it runs on while the page is hidden or a dialog is open. A game waits for its player. */
  readonly runsUnseen?: boolean;

  /** What is saved for the owner, besides `work`. */
  readonly slots?: readonly Slot[];
  /** What is saved in a kiosk, where it outlives each visitor. */
  readonly kioskSlots?: readonly Slot[];
  /** What visitors have entered there, for the kiosk's operator to weed. */
  readonly visitorsTable?: () => readonly TableEntry[];
  /** With it, and `deviceSlots` among its `slots`, the program gets saving, History, the shelf and the paper. */
  readonly work?: Workpiece;
  /** What else History may hold of the program's: work that its `slots` save. */
  readonly sideWork?: readonly Recoverable[];

  /** What shows with the computer. The program's style sheet places it, under `main[data-app]`. */
  readonly Panel?: FunctionComponent;
  /** Whether the compact model with a direction pad stands in for the full keypad just now. */
  wantsPad?(isTouch: boolean): boolean;
  /** Whether its panel leaves a phone no room for both editor and keypad. The LCD and its messages stay. */
  readonly fillsPhone?: boolean;
  /** Whether the real case shows however small it gets, since the keys are hardly needed. */
  readonly showsLikeness?: boolean;
  /** Whether lines are typed, so that a touch screen needs a backspace and its own keyboard. */
  readonly takesText?: boolean;
  /** The most wanted first. The toolbar shows as many as fit, and its menu has the rest. */
  actions?(): readonly (Action | false)[];
  readonly help: Lazy;
  /** Its own part of the page's settings. */
  readonly Settings?: FunctionComponent;
  /** It may be another function for each text that the program has. */
  readonly editor?: () => Promise<Subject>;

  readonly sharing?: Sharing;
  readonly intake?: Intake;
  /** Opens the program with a curator's text, and starts it. */
  launch?(text: string): void;
  /** The one picture of its panel that the attract loop shows beside the computer. */
  readonly Showpiece?: FunctionComponent;
  /** Plays by itself for a kiosk's attract loop. */
  readonly demonstration?: () => Promise<(machine: Machine) => Performance>;
}

export interface Action {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly run: () => unknown;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  /** It stays in the menu, however much room the toolbar has. */
  readonly isMinor?: boolean;
}

export interface Dialog {
  readonly title: () => string;
  readonly content: Lazy;
  readonly shape?: 'wide' | 'menu';
}

export interface TableEntry {
  readonly group: string;
  readonly name: string;
  readonly result: string;
  remove(): void;
  putBack(): void;
}

/** Works the keypad, and yields the milliseconds to wait before it goes on. */
export type Performance = Generator<number, void>;

/** How History shows one kind of work, and brings it back. */
export interface Keepable<Work = unknown> {
  readonly section: Section<Work>;
  titleOf(work: Work): string;
  /** A thumbnail: one `code`, `canvas` or `svg`. */
  preview(work: Work): JSX.Element;
}

export interface Recoverable<Work = unknown> extends Keepable<Work> {
  bringBack(work: Work): unknown;
}

export interface Workpiece<Work = unknown> extends Keepable<Work> {
  /** Its kind is the section's name. */
  readonly keeper: Keeper<Work>;
  /** Whether another tab's work must wait, since it would disturb a run. */
  isBusy(): boolean;
  /** The present work as the shelf holds it, or why the shelf cannot. Undefined if there is none. */
  forShelf(): Omit<ShelfEntry, 'name'> | Refusal | undefined;
  /** The kinds of entry that the program puts on the shelf. */
  readonly shelfKinds: Readonly<Record<string, ShelfKind>>;
  /** What comes with the program, shown below the user's own entries. */
  readonly shelfSamples?: Lazy;
}

export interface ShelfKind {
  label(): string;
  /** `size` is that of its content, in bytes. */
  about?(entry: ShelfEntry): { readonly size: number; readonly more?: string; readonly isDamaged: boolean };
  load?(entry: ShelfEntry): void;
  downloads?(entry: ShelfEntry): readonly Download[];
}

export interface Sharing {
  /** The fields of a link to what is on show, if there is anything to share. */
  link(): object | undefined;
  /** What the link carries, or why there is none. */
  about(hasLink: boolean): string;
  /** Checks a link's fields with `checkLink`, and says what to show. The shell then opens the program. */
  open(content: Shared): Visit;
  downloads?(): readonly Download[];
}

/**
 * What a link brings. With `work`, that stands in for the user's own until they leave it, and changes to it
 * are kept. Without, the link stays in the address for as long as the program stays at `place`.
 */
export interface Visit {
  readonly place?: string;
  readonly work?: unknown;
  readonly settings?: Partial<Settings>;
  /** What to do first, offered beside the link's work and in a frame. */
  readonly start?: () => Action;
}

export interface Download {
  readonly label: string;
  readonly run: () => unknown;
}

/** A file that was dropped or picked, or a text that was pasted. */
export interface Offer {
  /** Pasted text has none. */
  readonly fileName: string | undefined;
  readonly bytes: Uint8Array;
  /** Empty for a file far larger than any text that we take. */
  readonly text: string;
  /** Other files came with it, so it may soon make way for one of them. */
  readonly isOneOfSeveral?: boolean;
}

export interface Intake {
  /** The open program is asked first. Pasted text that no program is sure of is typed. */
  claims(offer: Offer): 'surely' | 'perhaps' | undefined;
  /**
   * Opens the program with it, or throws a Refusal and changes nothing. Several files come one by one. One that
   * is `added` to the others replaces nothing.
   */
  take(offer: Offer): void | 'added' | Promise<void>;
}
