/** One drawing, the program that made it, and the way back for UNDO. */
import type { Cause } from '../../machine/folder.ts';
import { UndoStack } from '../../machine/undo.ts';
import { FIXED_SEED, rolled, type Chance } from './chance.ts';
import { isSameDrawing, type Drawing } from './drawing.ts';
import type { VariableValues } from './language/execution.ts';
import type { Procedures } from './language/syntax.ts';
import { openEnded } from './recording.ts';
import { linesOf, scriptOf } from './script.ts';
import { byName, survey } from './survey.ts';

const UNDO_DEPTH = 1000;
const NO_VARIABLES: VariableValues = {};

export interface TurtleWork {
  /** Missing until the floor and the start are known. */
  readonly drawing?: Drawing;
  /** The program, as it was typed. */
  readonly source: string;
  readonly variables?: VariableValues;
  /** Missing until RANDOM is first used. */
  readonly chance?: Chance;
}

interface Sketch {
  readonly drawing: Drawing | undefined;
  readonly source: string;
  readonly variables: VariableValues;
  readonly procedures: Procedures;
  readonly chance: Chance | undefined;
  /** The source as it was last added to, which needs no tidying for more. */
  readonly appended: string;
  /** Whether the program was seen to end at a STOP in brackets, which keeps it from any line that is added. */
  readonly isHalted: boolean;
}

function workOf({ drawing, source, variables, chance }: Sketch): TurtleWork | undefined {
  if (!drawing && !source) return undefined;
  return {
    source,
    ...(drawing && { drawing }),
    ...(Object.keys(variables).length > 0 && { variables }),
    ...(chance && { chance }),
  };
}

const proceduresIn = (source: string): Procedures => byName(survey(scriptOf(linesOf(source))).procedures);

export class Sketchbook implements Sketch {
  drawing: Drawing | undefined;
  source: string;
  variables: VariableValues;
  procedures: Procedures;
  chance: Chance | undefined;
  appended = '';
  isHalted = false;
  /** Gives the seed for a drawing that has none yet. */
  newSeed = (): number => FIXED_SEED;

  /** The sketch as it stood after the last whole line. */
  private settled: Sketch;
  /** The sketch before its text was edited, until that text is run or added to. */
  private unedited: Sketch | undefined;
  /** The sketch that the last UNDO brought back. */
  private undoneTo: Sketch | undefined;
  /** Whether the line under way has blanked the floor. */
  private hasErased = false;
  /** While a whole program runs: the sketch and the steps from before it. Its own UNDOs reach only its own lines. */
  private run: { readonly before: Sketch; readonly steps: UndoStack<Sketch> } | undefined;

  /** @param save Is handed the work after each step. With a cause, something of the version before is lost. */
  constructor(
    { drawing, source, variables = NO_VARIABLES, chance }: TurtleWork = { source: '' },
    private readonly save: (work: TurtleWork | undefined, cause?: Cause) => void = () => undefined,
    private steps = new UndoStack<Sketch>(UNDO_DEPTH),
  ) {
    this.drawing = drawing;
    this.source = source;
    this.variables = variables;
    this.chance = chance;
    this.procedures = proceduresIn(source);
    this.settled = this.sketch;
  }

  get work(): TurtleWork | undefined {
    return workOf(this);
  }

  get canUndo(): boolean {
    return this.steps.canUndo || !!this.unedited?.drawing;
  }

  get canRedo(): boolean {
    return this.steps.canRedo && !this.unedited;
  }

  get isChanged(): boolean {
    const { drawing, settled } = this;
    return (
      this.source !== settled.source ||
      this.variables !== settled.variables ||
      this.chance !== settled.chance ||
      this.procedures !== settled.procedures ||
      !(
        drawing === settled.drawing ||
        (drawing && settled.drawing && isSameDrawing(drawing, settled.drawing))
      )
    );
  }

  private get sketch(): Sketch {
    const { drawing, source, variables, procedures, chance, appended, isHalted } = this;
    return { drawing, source, variables, procedures, chance, appended, isHalted };
  }

  /** A sketchbook for work that takes the place of this one's, as one step for UNDO. */
  followedBy(work: TurtleWork | undefined, save: Sketchbook['save']): Sketchbook {
    const { before, steps } = this.run ?? { before: this.settled, steps: this.steps };
    if (before.drawing) steps.push(before);
    this.steps = new UndoStack(UNDO_DEPTH);
    this.run = undefined;
    return new Sketchbook(work, save, steps);
  }

  /** Changes the program's text. A row of edits is one step, and keeps one version, and one more for each that `replaces` text. */
  edit(source: string, replaces = false): void {
    if (source === this.source) return;
    const cause = replaces || !this.unedited ? 'edit' : undefined;
    this.unedited ??= this.settled;
    this.rewrite(source);
    this.isHalted = false;
    this.settled = { ...this.settled, source, procedures: this.procedures, isHalted: false };
    this.save(workOf(this.settled), cause);
  }

  /** Brings the floor into line with the text, as no step for UNDO. */
  redraw({
    drawing,
    variables,
    chance,
    isHalted,
  }: Pick<Sketch, 'drawing' | 'variables' | 'chance' | 'isHalted'>): void {
    Object.assign(this, { drawing, variables, chance, isHalted });
    this.settled = { ...this.settled, drawing, variables, chance, isHalted };
  }

  /** Takes back what the line under way has drawn and worked out. */
  abandonLine(): void {
    this.redraw(this.settled);
  }

  roll(choices: number): number {
    const chance = this.chance ?? { seed: this.newSeed(), rolls: 0 };
    this.chance = { seed: chance.seed, rolls: chance.rolls + 1 };
    return rolled(chance, choices);
  }

  rewrite(source: string): void {
    this.source = source;
    this.procedures = proceduresIn(source);
  }

  /** Puts a blank floor in the drawing's place. */
  erase(drawing: Drawing): void {
    this.drawing = drawing;
    this.hasErased = true;
  }

  /** Starts afresh on a floor. */
  clear(drawing: Drawing, source: string): void {
    this.erase(drawing);
    this.variables = NO_VARIABLES;
    this.chance = undefined;
    this.isHalted = false;
    this.rewrite(source);
  }

  append(lines: string): void {
    if (!lines) return;
    // The source is tidied only when something else has changed it, which keeps a long session linear in time.
    this.source = this.appended =
      (this.source === this.appended ? this.source : openEnded(this.source)) + lines;
  }

  /** Ends a step for UNDO, if anything has changed since the last. */
  settle(): void {
    const cause = this.hasErased && !this.run ? 'erase' : undefined;
    this.hasErased = false;
    if (!this.isChanged) return;
    if (this.settled.drawing) this.steps.push(this.settled);
    this.settled = this.sketch;
    this.unedited = undefined;
    this.save(this.work, cause);
  }

  /** Returns false if there is no step in that direction. A row of them keeps the version before the first. */
  step(direction: 'undo' | 'redo'): boolean {
    this.settle();
    if (this.unedited?.drawing) this.steps.push(this.unedited);
    this.unedited = undefined;
    const wanted = this.steps.step(direction, this.settled);
    if (!wanted) return false;
    const cause = this.settled !== this.undoneTo && !this.run ? 'undo' : undefined;
    this.settled = this.undoneTo = wanted;
    Object.assign(this, wanted);
    this.save(this.work, cause);
    return true;
  }

  /**
   * Puts a program in place that is about to run, from a blank memory or on top of what is there. The function
   * that comes back ends the run. One UNDO takes it back, together with the edits that led to it.
   */
  beginRun(source: string, afresh: boolean): () => void {
    const { steps, unedited } = this;
    const before = source === this.source && unedited ? unedited : this.settled;
    this.run = { before, steps };
    this.source = source;
    const chance = this.chance && { ...this.chance, rolls: 0 };
    if (afresh)
      Object.assign(this, { variables: NO_VARIABLES, chance, procedures: new Map(), isHalted: false });
    this.settled = this.sketch;
    this.steps = new UndoStack(UNDO_DEPTH);
    this.unedited = undefined;
    this.save(this.work, before === unedited ? undefined : 'run');
    return () => {
      if (!this.run) return;
      this.run = undefined;
      this.steps = steps;
      this.settled = before;
      this.hasErased = false;
      this.rewrite(this.source);
      this.settle();
    };
  }
}
