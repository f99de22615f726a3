/**
 * All that the page knows of a program. Each program's folder gives one such description, and is
 * loaded when that program is first wanted. Words are given as functions, since the language may change.
 * Each desk has its own description. It subscribes to nothing of the page's, which would keep that desk in memory.
 */
import type { LucideIcon } from 'lucide-preact';
import type { FunctionComponent, JSX } from 'preact';
import type { About } from '../formats/saved/about.ts';
import type { Shared } from '../formats/saved/link-content.ts';
import type { Kind } from '../formats/saved/kind.ts';
import type { Program, Settings } from '../machine/device.ts';
import type { Folder } from '../machine/folder.ts';
import type { Phrase, Refusal } from '../machine/phrase.ts';
import type { Machine } from '../machine/machine.ts';
import type { ShelfEntry } from '../machine/shelf.ts';
import type { Subject } from './editor/subject.ts';
import type { Arrangement } from './view/layout.ts';

/** A component whose code loads when it is first shown. */
export type Lazy<Props = object> = () => Promise<FunctionComponent<Props>>;

export interface App {
  readonly program: Program;
  /** Whether it runs on while the page is hidden or a dialog is open. A game waits for its player. */
  readonly runsUnseen?: boolean;

  /** The kinds of document that it uses. They are read before it starts. */
  readonly kinds?: readonly DocumentKind[];
  /** For a program in which people make something. It gets links of its own, the shelf and the paper. */
  readonly work?: Workpiece;

  /** The computer's companion. The editor and printed paper take its place. */
  readonly Panel?: FunctionComponent;
  /** Whether the panel stays when the editor opens or something prints. */
  readonly keepsPanel?: boolean;
  /** Where the panel lies. By default, above the computer. */
  readonly arrangement?: Arrangement;
  /** What goes with a panel that stays, or with the paper, where there is room and the editor is closed. */
  readonly Aside?: FunctionComponent;
  /** Whether its panel says all that the status line would. */
  readonly hidesStatus?: boolean;
  /** Whether its panel leaves a phone no room for both editor and keypad. The LCD and its messages stay. */
  readonly fillsPhone?: boolean;
  /** Whether the real case shows however small it gets, since the keys are hardly needed. */
  readonly showsLikeness?: boolean;
  /** Whether lines are typed, so that a touch screen needs a backspace and its own keyboard. */
  readonly takesText?: boolean;
  /** The most wanted first. The toolbar shows up to three, and its menu has the rest. */
  actions?(): readonly (Action | false)[];
  readonly help: Lazy;
  /** Its own part of the page's settings. */
  readonly Settings?: FunctionComponent;
  /** Loads what the editor needs for the text on show. A program with several texts has one function for each. */
  readonly editor?: () => Promise<Subject>;
  /** What the user should know for as long as it holds. It shows unless the program itself has a notice. */
  warning?(): string | undefined;
  /** The work at hand, if whoever takes it up is to be offered no other program. */
  exclusiveWork?(): object | undefined;

  readonly sharing?: Sharing;
  readonly intake?: Intake;
  readonly showcase?: Showcase;
}

/** What a program offers to an exhibition. */
export interface Showcase {
  /** The lines that lit keys lead a visitor through. */
  readonly firstProgram?: () => Promise<readonly string[] | undefined>;
  /** Plays by itself. */
  readonly demonstration: () => Promise<(machine: Machine) => Performance>;
  /** The one picture of its panel that shows meanwhile. */
  readonly Showpiece?: FunctionComponent;
  /** What visitors have entered, for an operator to weed. */
  readonly visitorsTable?: () => readonly TableEntry[];
}

export interface Action {
  readonly label: string;
  readonly icon: LucideIcon;
  readonly run: () => unknown;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  /** A minor action stays in the menu, however much room the toolbar has. */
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

export interface DocumentKind<Data = unknown> extends Kind<Data> {
  /** What a restored backup calls these. */
  label(): string;
  /** History lists only the kinds that have this. */
  readonly history?: VersionView<Data>;
}

/** How History shows the versions of one kind of document, and brings one back. */
export interface VersionView<Data = unknown> {
  /** False for a document that means nothing to the user. */
  isListed?(data: Data): boolean;
  titleOf(data: Data): string;
  /** What it holds, as lines of text. History shows those that tell it from the versions before and after. */
  linesOf(data: Data): readonly string[];
  /** A thumbnail. */
  pictureOf?(data: Data): JSX.Element | undefined;
  /** Equal for versions of one document, in a folder that has several. */
  identityOf?(data: Data): string;
  /** Equal for versions that are stored differently but mean the same. They share a row. */
  contentOf?(data: Data): string;
  /** If this is given, documents that were removed together share one row. */
  titleOfSeveral?(count: number): string;
  bringBack(data: Data): unknown;
}

export interface Workpiece {
  /** The kinds of which a link has its own. The link's work is a document of the first. */
  readonly linkKinds: readonly [Kind<unknown>, ...Kind<unknown>[]];
  /** The document on show. One tab at a time works on it. */
  shown(): { readonly folder: Folder<unknown>; readonly key: string };
  /** The part of a link's document that a person makes, as against what a run leaves there. */
  programOf(work: never): string;
  /** Starts a link's work, in the way that the link names. It is disabled while the work runs. */
  start(how: string | undefined): Action | undefined;
  /** The present work as the shelf holds it, or why the shelf cannot. Undefined if there is none. */
  forShelf(): Omit<ShelfEntry, 'name'> | Refusal | undefined;
  /** The kinds of entry that the program puts on the shelf. */
  readonly shelfKinds: Readonly<Record<string, ShelfKind>>;
}

export interface ShelfKind {
  label(): string;
  /** `size` is that of its content, in bytes. */
  about?(entry: ShelfEntry): { readonly size: number; readonly more?: string; readonly isDamaged: boolean };
  /** Its content as text, for History. */
  linesOf(entry: ShelfEntry): readonly string[];
  load?(entry: ShelfEntry): void;
  downloads?(entry: ShelfEntry): readonly Download[];
}

export interface Sharing {
  /** The fields of a link to what is on show, if there is anything to share. */
  link(): object | undefined;
  /** The fields of a link to what a visitor has just done, where that is not what `link` passes on. */
  souvenir?(): object | undefined;
  /** What the link carries, or why there is none. */
  about(hasLink: boolean): string;
  /** Checks a link's fields with `checkLink`, and says what to show. The page then opens the program. */
  open(content: Shared): LinkContent;
  downloads?(): readonly Download[];
}

/**
 * What a link brings. With `work`, that runs in a workspace of its own until the user leaves it. Without, the
 * link stays in the address for as long as the program stays at `place`.
 */
export interface LinkContent {
  readonly place?: string;
  readonly work?: unknown;
  /** What goes with the work, by the name of its kind and then by key. */
  readonly documents?: Readonly<Record<string, Readonly<Record<string, unknown>>>>;
  readonly settings?: Partial<Settings>;
  /** What the work itself shows of its start and its keys. The link may say otherwise. */
  readonly about?: Pick<About, 'start' | 'keys'>;
  /** Whether there is nothing to see until it has run. */
  readonly startsAtOnce?: boolean;
}

/** A program that has a name on this site: one of the host's, or a sample. */
export interface Published {
  readonly name: string;
  readonly about: Description;
  /** A sample has what its link would carry at hand, and starts at once. */
  readonly content?: () => Promise<Shared>;
}

/** What a link says about its program, or the same in every language. */
export type Description = Omit<About, 'title' | 'instructions'> & {
  readonly title?: Phrase | string;
  readonly instructions?: Phrase | string;
};

export interface Download {
  readonly label: string;
  readonly run: () => unknown;
}

/** A file that was dropped or picked, or a text that was pasted. */
export interface Offer {
  /** Pasted text has no file name. */
  readonly fileName: string | undefined;
  readonly bytes: Uint8Array;
  /** Empty for a file far larger than any text that we take. */
  readonly text: string;
  /** Whether other files came with this one, and may replace it at once. */
  readonly isOneOfSeveral?: boolean;
}

export interface Intake {
  /** The open program is asked first. Pasted text that no program is sure of is typed. */
  claims(offer: Offer): 'surely' | 'perhaps' | undefined;
  /**
   * Opens the program with it, or throws a Refusal and changes nothing. Several files come one by one. One that
   * is `added` to the others replaces nothing.
   */
  take(offer: Offer): void | 'added' | Promise<void | 'added'>;
}
