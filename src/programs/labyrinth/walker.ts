/** The rules of walking: steps, bumps, flags and lost legs. They know nothing of time or the LCD. */
import type { Leg } from './legs.ts';
import {
  isPassage,
  isSameSpot,
  open,
  START,
  stepFrom,
  type Direction,
  type Maze,
  type Spot,
} from './maze.ts';

/** How far a walk has got. */
export interface Progress {
  /** The bumps of each leg that is over. */
  readonly legs: readonly number[];
  /** Those of the leg at hand. */
  readonly bumps: number;
  readonly spot: Spot;
  /** The dots walked on, a byte for each column. */
  readonly trail: readonly number[];
}

export type StepResult = 'moved' | 'flag' | 'bump' | 'lost';

export class Walker {
  readonly trail: Maze;
  legBumps: readonly number[];
  bumps: number;
  spot: Spot;

  /** @param losingBump The bump that loses a leg, counted from 1. */
  constructor(
    private readonly maze: Maze,
    readonly legs: readonly Leg[],
    private readonly losingBump: number,
    { legs: legBumps, bumps, spot, trail }: Progress = { legs: [], bumps: 0, spot: START, trail: [] },
  ) {
    this.trail = maze.map((_, x) => trail[x] ?? 0);
    this.legBumps = legBumps;
    this.bumps = bumps;
    this.spot = spot;
    open(this.trail, spot);
  }

  /** Undefined once the last is over. */
  get leg(): Leg | undefined {
    return this.legs[this.legBumps.length];
  }

  get progress(): Progress {
    return { legs: this.legBumps, bumps: this.bumps, spot: this.spot, trail: [...this.trail] };
  }

  /** Whether one more bump would leave the leg alive. */
  get canAffordBump(): boolean {
    return this.bumps + 1 < this.losingBump;
  }

  step(direction: Direction): StepResult {
    const { way, flag } = this.leg as Leg;
    const next = stepFrom(this.spot, direction);
    const isOpen = isPassage(this.maze, next);
    if (isOpen) {
      open(this.trail, (this.spot = next));
      if (!isSameSpot(next, flag)) return 'moved';
    } else {
      if (++this.bumps < this.losingBump) return 'bump';
      for (const spot of way) open(this.trail, (this.spot = spot));
    }
    this.legBumps = [...this.legBumps, this.bumps];
    this.bumps = 0;
    return isOpen ? 'flag' : 'lost';
  }
}
