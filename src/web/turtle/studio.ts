/** The turtle as the page works it: where it is, what is saved beside its drawing, and its controls. */
import type { FunctionComponent } from 'preact';
import { computed, effect, type ReadonlySignal } from '@preact/signals';
import * as saved from '../../formats/saved/turtle.ts';
import type { Device } from '../../machine/device.ts';
import { SOLE_DOCUMENT, type Folder } from '../../machine/folder.ts';
import { supersedes } from '../../programs/turtle/course/corrections.ts';
import type { Worksheet } from '../../programs/turtle/course/exercise.ts';
import { writeSheet } from '../../programs/turtle/course/write-sheet.ts';
import type { TurtleWork } from '../../programs/turtle/sketchbook.ts';
import { Turtle } from '../../programs/turtle/turtle.ts';
import { Fields, watchFolder } from '../folder-signals.ts';
import type { Page } from '../page.ts';
import { SheetFolder, sheetsOf } from './sheet-folder.ts';

export const TURTLE = 'turtle';

export class Studio {
  readonly turtle: Turtle;
  readonly settings: Fields<saved.TurtleSettings>;
  readonly worksheets: SheetFolder;
  readonly handIns: SheetFolder;
  /** The worksheet that a teacher is making, and its folder. */
  readonly draft: ReadonlySignal<saved.SavedSheet | undefined>;
  readonly drafts: Folder<saved.SavedSheet>;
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
    const { workspace } = device;
    this.settings = new Fields<saved.TurtleSettings>(workspace.folder(saved.TURTLE_SETTINGS.name), {
      speed: 'normal',
      pupil: '',
    });
    this.worksheets = new SheetFolder(workspace.folder(saved.TURTLE_WORKSHEETS.name));
    this.handIns = new SheetFolder(workspace.folder(saved.TURTLE_HAND_INS.name));
    this.drafts = workspace.folder(saved.TURTLE_DRAFT.name);
    const drafts = watchFolder(this.drafts);
    this.draft = computed(() => drafts.value.get(SOLE_DOCUMENT));
    effect(() => {
      turtle.runner.stroll.speed = this.settings.value.speed;
    });
    const worksheets = computed(() => this.worksheets.saved.value.flatMap(sheetsOf));
    turtle.workbook.readWorksheets = () => worksheets.peek();
  }

  /** Whether Stop has something to stop: a script, or a typed line that takes long. */
  get isBusy(): boolean {
    return this.turtle.isRunning || this.page.host.machine.isComputing;
  }

  /** Opens a task, or without a place the free drawing. */
  goTo(place: string | undefined, first: () => void = () => undefined): void {
    this.page.dialog.value = undefined;
    this.page.host.act((machine) => {
      first();
      machine.open(TURTLE, place);
    });
  }

  /** Adds a worksheet to the pupil's, in place of any that it corrects. Gives its first task that is not solved. */
  adopt(sheet: Worksheet): string | undefined {
    const { title, exercises } = sheet;
    const text = writeSheet({ title, exercises });
    this.turtle.workbook.carryOverTo(sheet);
    for (const old of this.worksheets.saved.peek())
      if (old.text !== text && sheetsOf(old).some((one) => supersedes(sheet, one)))
        this.worksheets.remove(old, 'load');
    this.worksheets.add(text);
    this.turtle.workbook.chosen = undefined;
    return (exercises.find((exercise) => this.turtle.workbook.starsOf(exercise) === 0) ?? exercises[0])
      ?.place;
  }

  /** Runs a program in place of the free drawing. */
  draw(source: string): void {
    this.goTo(undefined, () => this.turtle.cue(source));
  }

  load(work: TurtleWork): void {
    this.goTo(undefined, () => this.turtle.freeDrawing.folder.put(SOLE_DOCUMENT, work, 'load'));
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
    this.page.change(() => action(this.turtle));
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
