/** The turtle as the page works it: where it is, what is saved beside its drawing, and its controls. */
import type { FunctionComponent } from 'preact';
import { effect, signal, type ReadonlySignal } from '@preact/signals';
import { TURTLE_DRAFT, type SavedSheet, type TurtleSettings } from '../../formats/saved/turtle.ts';
import { parseSheet, type Paperwork } from '../../formats/turtle/sheets.ts';
import type { Device } from '../../machine/device.ts';
import { Keeper } from '../../machine/keeper.ts';
import { Refusal } from '../../machine/language.ts';
import { supersedes } from '../../programs/turtle/course/corrections.ts';
import type { Worksheet } from '../../programs/turtle/course/exercise.ts';
import { writeSheet } from '../../programs/turtle/course/write-sheet.ts';
import type { Work } from '../../programs/turtle/sketchbook.ts';
import { Turtle } from '../../programs/turtle/turtle.ts';
import { attempt } from '../messages.ts';
import type { Page } from '../page.ts';

export const TURTLE = 'turtle';

export const byAge = (a: SavedSheet, b: SavedSheet): number => (a.atMs ?? 0) - (b.atMs ?? 0);

const readSheets = new WeakMap<SavedSheet, Paperwork[]>();

/** One that this release cannot read stays saved, and is not shown. */
export function sheetsOf(saved: SavedSheet | undefined): Paperwork[] {
  if (!saved) return [];
  try {
    return readSheets.set(saved, readSheets.get(saved) ?? [parseSheet(saved.text)]).get(saved) as Paperwork[];
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

export class Studio {
  readonly turtle: Turtle;
  readonly settings = signal<TurtleSettings>({ speed: 'normal', pupil: '' });
  readonly worksheets = signal<readonly SavedSheet[]>([]);
  readonly handIns = signal<readonly SavedSheet[]>([]);
  /** The worksheet that a teacher is making. */
  readonly draft = signal<SavedSheet | undefined>(undefined);
  readonly draftKeeper: Keeper<SavedSheet>;
  /** The task at hand; undefined in free drawing. */
  readonly place: ReadonlySignal<string | undefined>;

  constructor(
    readonly page: Page,
    device: Device,
    /** Each one's code loads when it is opened. */
    readonly dialogs: Readonly<Record<DialogName, () => Promise<FunctionComponent<InStudio>>>>,
  ) {
    const turtle = (this.turtle = new Turtle(device));
    this.place = page.host.watch(() => turtle.exercise?.place);
    this.draftKeeper = new Keeper(device, TURTLE_DRAFT.name, {
      read: () => this.draft.peek(),
      write: (draft) => void (this.draft.value = draft),
    });
    effect(() => {
      turtle.runner.stroll.speed = this.settings.value.speed;
      turtle.workbook.worksheets = this.worksheets.value.toSorted(byAge).flatMap(sheetsOf);
      void [this.handIns.value, this.draft.value];
      page.autosave.saveSoon();
    });
    // A link's drawing has no part in a task.
    if (page.isOwners)
      effect(() => {
        const link = page.link.peek();
        if (this.place.value && link?.program === TURTLE && link.work)
          attempt(async () => (await import('../links.ts')).leaveLink(page));
      });
  }

  /** Whether Stop has something to stop: a script, or a typed line that takes long. */
  get isBusy(): boolean {
    return this.turtle.isRunning || this.page.host.machine.isComputing;
  }

  prefer(changes: Partial<TurtleSettings>): void {
    this.settings.value = { ...this.settings.peek(), ...changes };
  }

  /** Opens a task, or without a place the free drawing. */
  goTo(place: string | undefined, first: () => void = () => undefined): void {
    this.page.dialog.value = undefined;
    this.page.host.act((machine) => (first(), machine.open(TURTLE, place)));
  }

  /** Adds a worksheet to the pupil's, in place of any that it corrects. Gives its first task that is not solved. */
  adopt(sheet: Worksheet): string | undefined {
    const { title, exercises } = sheet;
    const text = writeSheet({ title, exercises });
    this.turtle.workbook.carryOverTo(sheet);
    const others = this.worksheets
      .peek()
      .filter((saved) => !sheetsOf(saved).some((old) => supersedes(sheet, old)));
    this.worksheets.value = [...others, { text, atMs: Date.now() }];
    this.turtle.workbook.chosen = undefined;
    return (exercises.find((exercise) => this.turtle.workbook.starsOf(exercise) === 0) ?? exercises[0])
      ?.place;
  }

  /** Runs a program in place of the free drawing. */
  draw(source: string): void {
    this.goTo(undefined, () => this.turtle.cue(source));
  }

  load(work: Work): void {
    this.goTo(undefined, () => this.turtle.keeper.replace('load', work));
  }

  /** Runs the program on show, or goes on after a pause. */
  run(): void {
    if (this.turtle.runner.isPaused) this.press('ENTER');
    else this.start(false);
  }

  step(): void {
    const { runner, isRunning } = this.turtle;
    if (!isRunning) this.start(true);
    else if (runner.isPaused || runner.isStepping) this.press('DOWN');
    else runner.isStepping = true;
  }

  stop(): void {
    if (this.isBusy) this.page.host.tap({ key: 'ON' });
  }

  /** Changes something of the turtle's, which then shows it. */
  change(action: (turtle: Turtle) => void): void {
    this.page.host.act((machine) => (action(this.turtle), machine.nudge()));
  }

  private start(stepping: boolean): void {
    const { turtle } = this;
    this.goTo(turtle.exercise?.place, () => turtle.cue(turtle.book.source, { stepping }));
  }

  private press(control: 'ENTER' | 'DOWN'): void {
    this.page.host.tap({ key: undefined, meaning: { kind: 'control', control } });
  }
}

export interface InStudio {
  readonly studio: Studio;
}

export type DialogName = 'course' | 'handIn' | 'worksheet' | 'class';
