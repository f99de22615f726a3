/** The turtle as the page works it: where it is, what is saved beside its drawing, and its controls. */
import type { FunctionComponent } from 'preact';
import { computed, effect, signal, type ReadonlySignal } from '@preact/signals';
import * as saved from '../../formats/saved/turtle.ts';
import type { Device } from '../../machine/device.ts';
import { SOLE_DOCUMENT, type Folder } from '../../machine/folder.ts';
import { blankSheet, newestOf, type HandIn, type Worksheet } from '../../programs/turtle/course/exercise.ts';
import { writeSheet } from '../../programs/turtle/course/write-sheet.ts';
import type { TurtleWork } from '../../programs/turtle/sketchbook.ts';
import { Turtle } from '../../programs/turtle/turtle.ts';
import { Fields, watchFolder } from '../folder-signals.ts';
import type { Page } from '../page.ts';
import { SheetFolder, sheetsOf } from './sheet-folder.ts';

export const TURTLE = 'turtle';

export const studios = new WeakMap<Device, Studio>();

export class Studio {
  readonly turtle: Turtle;
  readonly settings: Fields<saved.TurtleSettings>;
  readonly worksheets: SheetFolder;
  readonly handIns: SheetFolder;
  /** The worksheet that a teacher is making, and its folder. */
  readonly draft: ReadonlySignal<saved.SavedSheet | undefined>;
  readonly drafts: Folder<saved.SavedSheet>;
  /** The newest revision of each worksheet that anyone has opened on this device, by its id. */
  readonly editions: Folder<saved.SavedSheet>;
  /** The draft's task whose picture is being drawn anew. */
  readonly redrawing = signal<string | undefined>(undefined);
  /** The hand-in that has just come by itself, whose pupil may want to go on from it. */
  readonly arrival = signal<HandIn | undefined>(undefined);
  /** The worksheets of whoever works here, each at its newest. The one opened last comes last. */
  readonly sheets: ReadonlySignal<readonly Worksheet[]>;
  /** The task at hand; undefined in free drawing. */
  readonly place: ReadonlySignal<string | undefined>;

  constructor(
    readonly page: Page,
    private readonly device: Device,
    /** Each one's code loads when it is opened. */
    readonly dialogs: Readonly<Record<DialogName, () => Promise<FunctionComponent<InStudio>>>>,
  ) {
    studios.set(device, this);
    const turtle = (this.turtle = new Turtle(device));
    this.place = page.host.watch(() => turtle.exercise?.place);
    const { workspace } = device;
    this.settings = new Fields<saved.TurtleSettings>(workspace.folder(saved.TURTLE_SETTINGS.name), {
      speed: 'normal',
      pupil: '',
      id: '',
    });
    this.worksheets = new SheetFolder(workspace.folder(saved.TURTLE_WORKSHEETS.name));
    this.handIns = new SheetFolder(workspace.folder(saved.TURTLE_HAND_INS.name));
    this.drafts = workspace.folder(saved.TURTLE_DRAFT.name);
    const drafts = watchFolder(this.drafts);
    this.draft = computed(() => drafts.value.get(SOLE_DOCUMENT));
    effect(() => {
      turtle.runner.stroll.speed = this.settings.value.speed;
    });
    this.editions = workspace.folder(saved.TURTLE_EDITIONS.name);
    const editions = watchFolder(this.editions);
    this.sheets = computed(() => {
      const own = this.worksheets.saved.value.flatMap(sheetsOf);
      const atItsNewest = (sheet: Worksheet): Worksheet =>
        newestOf([...sheetsOf(editions.value.get(sheet.id)), ...own, sheet], sheet.id) as Worksheet;
      return [...new Set(own.map(atItsNewest))];
    });
    turtle.workbook.readWorksheets = () => this.sheets.peek();
  }

  /** The worksheet at hand, if it keeps the games out of sight. A teacher's own draft never does. */
  get sheetHidingGames(): Worksheet | undefined {
    const sheet = this.turtle.workbook.worksheetWith(this.device.guide.place);
    return sheet?.hidesGames && sheetsOf(this.draft.peek())[0]?.id !== sheet.id ? sheet : undefined;
  }

  /** Whether the teacher's tools show. */
  get isTeachers(): boolean {
    return this.page.allows.school && !this.page.shell.roster?.current.value;
  }

  /** The studio of whoever is working by now. */
  async ofWhoeverWorks(): Promise<Studio> {
    const desk = this.page.deskFor();
    await desk.load(TURTLE);
    return studios.get(desk.machine.device) as Studio;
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

  noteEdition(sheet: Worksheet): void {
    const known = sheetsOf(this.editions.get(sheet.id))[0];
    if (sheet.revision > 0 && sheet.exercises.length > 0 && sheet.revision >= (known?.revision ?? 0))
      this.editions.amend(sheet.id, { text: writeSheet(blankSheet(sheet)) });
  }

  /** Adds a worksheet to the pupil's, unless the device has a newer revision. Gives the one that stands. */
  adopt(offered: Worksheet): Worksheet {
    const { id } = offered;
    const sheet = newestOf(
      [...sheetsOf(this.editions.get(id)), ...this.sheets.peek(), offered],
      id,
    ) as Worksheet;
    const text = writeSheet(blankSheet(sheet));
    for (const old of this.supersededBy(sheet)) if (old.text !== text) this.worksheets.remove(old, 'load');
    this.worksheets.add(text);
    this.turtle.workbook.chosen = undefined;
    return sheet;
  }

  /** The pupil's documents that a worksheet stands for. Without a revision, it may only share another's title. */
  supersededBy({ id, revision, exercises }: Worksheet): saved.SavedSheet[] {
    const isCovered = (old: Worksheet): boolean =>
      old.id === id &&
      (revision > 0 || old.exercises.every(({ place }) => exercises.some((one) => one.place === place)));
    return this.worksheets.saved.peek().filter((one) => sheetsOf(one).some(isCovered));
  }

  firstOpenPlaceIn({ exercises }: Worksheet): string | undefined {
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

export type DialogName = 'course' | 'handIn' | 'worksheet' | 'class' | 'print';
