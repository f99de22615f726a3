/** One drawing, the program that made it, and the way back for UNDO. */
import type { Cause } from '../../machine/keeper.ts';
import { isSameDrawing, type Drawing } from './drawing.ts';
import type { VariableValues } from './language/flow.ts';
import type { Procedures } from './language/syntax.ts';
import { openEnded } from './recording.ts';
import { linesOf, scriptOf } from './script.ts';
import { byName, survey } from './survey.ts';

const UNDO_DEPTH = 1000;
const NO_VARIABLES: VariableValues = {};

export interface Work {
  /** Missing until the floor and the start are known. */
  readonly drawing?: Drawing;
  /** The program, as it was typed. */
  readonly source: string;
  readonly variables?: VariableValues;
}

interface Sketch {
  readonly drawing: Drawing | undefined;
  readonly source: string;
  readonly variables: VariableValues;
  readonly procedures: Procedures;
  /** The source as it was last added to, which needs no tidying for more. */
  readonly appended: string;
  /** Whether the program was seen to end at a STOP in brackets, which keeps it from any line that is added. */
  readonly isHalted: boolean;
}

function workOf({ drawing, source, variables }: Sketch): Work | undefined {
  if (!drawing && !source) return undefined;
  return { source, ...(drawing && { drawing }), ...(Object.keys(variables).length > 0 && { variables }) };
}

const proceduresIn = (source: string): Procedures => byName(survey(scriptOf(linesOf(source))).procedures);

export class Sketchbook implements Sketch {
  drawing: Drawing | undefined;
  source: string;
  variables: VariableValues;
  procedures: Procedures;
  appended = '';
  isHalted = false;

  /** The sketch as it stood after the last whole line. */
  private settled: Sketch;
  /** The sketch before its text was edited, until that text is run or added to. */
  private unedited: Sketch | undefined;
  /** The sketch that the last UNDO brought back. */
  private undoneTo: Sketch | undefined;
  private past: Sketch[] = [];

  /** `onLoss` is handed each version just before something of it is replaced or erased. */
  constructor(
    { drawing, source, variables = NO_VARIABLES }: Work = { source: '' },
    private readonly onLoss: (cause: Cause, work: Work | undefined) => void = () => undefined,
  ) {
    this.drawing = drawing;
    this.source = source;
    this.variables = variables;
    this.procedures = proceduresIn(source);
    this.settled = this.sketch;
  }

  get work(): Work | undefined {
    return workOf(this);
  }

  get isChanged(): boolean {
    const { drawing, settled } = this;
    return (
      this.source !== settled.source ||
      this.variables !== settled.variables ||
      this.procedures !== settled.procedures ||
      !(
        drawing === settled.drawing ||
        (drawing && settled.drawing && isSameDrawing(drawing, settled.drawing))
      )
    );
  }

  private get sketch(): Sketch {
    const { drawing, source, variables, procedures, appended, isHalted } = this;
    return { drawing, source, variables, procedures, appended, isHalted };
  }

  /** Hands over the version from before this line. */
  keep(cause: Cause): void {
    this.onLoss(cause, workOf(this.settled));
  }

  /** Changes the program's text. That alone is no step for UNDO, and a row of edits keeps one version. */
  edit(source: string): void {
    if (source === this.source) return;
    if (!this.unedited) this.keep('edit');
    this.unedited ??= this.settled;
    this.rewrite(source);
    this.isHalted = false;
    this.settled = { ...this.settled, source, procedures: this.procedures, isHalted: false };
  }

  /** Brings the floor into line with the text, as no step for UNDO. */
  redraw({ drawing, variables, isHalted }: Pick<Sketch, 'drawing' | 'variables' | 'isHalted'>): void {
    Object.assign(this, { drawing, variables, isHalted });
    this.settled = { ...this.settled, drawing, variables, isHalted };
  }

  rewrite(source: string): void {
    this.source = source;
    this.procedures = proceduresIn(source);
  }

  /** Starts afresh on a floor. */
  clear(drawing: Drawing, source: string): void {
    this.drawing = drawing;
    this.variables = NO_VARIABLES;
    this.isHalted = false;
    this.rewrite(source);
  }

  append(lines: string): void {
    if (!lines) return;
    // Tidying seldom keeps a long session linear in time.
    this.source = this.appended =
      (this.source === this.appended ? this.source : openEnded(this.source)) + lines;
  }

  /** Ends a step for UNDO, if anything has changed since the last. */
  settle(): void {
    if (!this.isChanged) return;
    if (this.settled.drawing) this.past.push(this.settled);
    // Trimming seldom keeps a long file linear in time.
    if (this.past.length > 2 * UNDO_DEPTH) this.past.splice(0, UNDO_DEPTH);
    this.settled = this.sketch;
    this.unedited = undefined;
  }

  /** Returns false if there is nothing to take back. A row of UNDOs keeps the version before the first. */
  undo(): boolean {
    this.settle();
    const previous = this.past.pop();
    if (!previous) return false;
    if (this.settled !== this.undoneTo) this.keep('undo');
    Object.assign(this, (this.settled = this.undoneTo = previous));
    this.unedited = undefined;
    return true;
  }

  /**
   * Puts a program in place that is about to run, from a blank memory or on top of what is there. The function
   * that comes back ends the run. One UNDO takes it back, together with the edits that led to it.
   */
  beginRun(source: string, afresh: boolean): () => void {
    const { past, unedited } = this;
    const before = source === this.source && unedited ? unedited : this.settled;
    if (before !== unedited) this.keep('run');
    this.source = source;
    if (afresh) Object.assign(this, { variables: NO_VARIABLES, procedures: new Map(), isHalted: false });
    this.settled = this.sketch;
    this.past = [];
    this.unedited = undefined;
    return () => {
      this.past = past;
      this.settled = before;
      this.rewrite(this.source);
      this.settle();
    };
  }
}
