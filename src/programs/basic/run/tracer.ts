/** Stops a program between lines: for TRON, for a single step, and at breakpoints. */
import { indexInLine, isTyped, offsetOf, type Line, type Position } from '../memory/lines.ts';
import type { WorkArea } from '../memory/work-area.ts';
import type { Halt } from './halt.ts';

export class Tracer {
  /** The indices of lines. Merged programs may have two lines of one number. */
  readonly breakpoints = new Set<number>();
  private isStepping = false;
  /** The line of the statement that ran last, since the last stop. */
  private ranIn: Line | undefined;
  /** Where it stopped, so that going on does not stop there again. */
  private stoppedAt: Position | undefined;

  constructor(private readonly workArea: WorkArea) {}

  /** While the tracer is watching, statements run one at a time. Otherwise it costs nothing. */
  get isWatching(): boolean {
    return this.workArea.system.isTracing || this.isStepping || this.breakpoints.size > 0;
  }

  reset(): void {
    this.isStepping = false;
    this.ranIn = this.stoppedAt = undefined;
  }

  /** Stops once, when the line of a position has been run. */
  stepFrom(position: Position): void {
    this.isStepping = true;
    this.stoppedAt = position;
  }

  /** Drops a single step that a waiting PRINT has cut short. */
  runFreely(): void {
    this.isStepping = false;
  }

  ran(line: Line): void {
    if (isTyped(line)) return;
    this.ranIn = line;
    this.stoppedAt = undefined;
  }

  /** The reason to stop before a statement, if there is one. */
  haltBefore(position: Position): Halt | undefined {
    const { ranIn, workArea } = this;
    const offset = offsetOf(position);
    if (isTyped({ offset }) || position === this.stoppedAt) return undefined;
    const isStart = indexInLine(position) === 0;
    const line = workArea.program.lineAt(offset);
    const hasLeft = ranIn && (isStart || offset !== ranIn.offset);
    let halt: Halt;
    if (hasLeft && (workArea.system.isTracing || this.isStepping)) halt = { kind: 'traced', line: ranIn };
    else if (isStart && line && this.breakpoints.has(line.index)) halt = { kind: 'break', line };
    else return undefined;
    this.reset();
    this.stoppedAt = position;
    return halt;
  }
}
