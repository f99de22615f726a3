/** A pupil at work on one task. */
import type { Drawing } from '../drawing.ts';
import type { Sketchbook } from '../sketchbook.ts';
import { check, type Trial, type Verdict } from './check.ts';
import type { Challenge, Exercise } from './exercise.ts';

export class Practice {
  /** Which of the task's floors is on show, from 0. */
  floor = 0;
  /** Whether the program was last run whole, rather than added to. */
  wasRun = false;

  private checked: { readonly source: string; readonly verdict: Verdict } | undefined;
  private isRewound = false;

  constructor(
    readonly exercise: Exercise,
    readonly book: Sketchbook,
    private readonly onSolved: (source: string, size: number) => void,
  ) {
    this.check();
  }

  get challenge(): Challenge {
    return this.exercise.challenges[this.floor] as Challenge;
  }

  get ground(): Drawing {
    return this.challenge.ground;
  }

  /** Undefined while the program has changes that have not run. */
  get verdict(): Verdict | undefined {
    return this.checked?.source === this.book.source && !this.isRewound ? this.checked.verdict : undefined;
  }

  /** Makes the floor show what the program draws. Returns true if there is a new verdict. */
  check(): boolean {
    const isNews = !this.verdict;
    const { source } = this.book;
    const verdict = this.verdict ?? check(this.exercise, source);
    this.checked = { source, verdict };
    [this.wasRun, this.isRewound] = [this.isRewound, false];
    this.book.redraw(verdict.trials[this.floor] as Trial);
    if (verdict.stars > 0) this.onSolved(source, verdict.size);
    return isNews;
  }

  /** Puts the turtle back to the start, for a run of the whole program. */
  rewind(): void {
    this.book.redraw({ drawing: this.ground, variables: {}, chance: undefined, isHalted: false });
    this.isRewound = true;
  }

  show(floor: number): void {
    this.floor = floor;
    this.check();
  }
}
