/** Shows the turtle walking and turning, square by square, behind a drawing that is already made. */
import type { Clock } from '../../machine/clock.ts';
import type { Stroke } from '../../machine/strokes.ts';
import { strokeBy, type Task } from '../../machine/task.ts';
import { walk, type Drawing } from './drawing.ts';
import type { TurtleInstruction } from './language/syntax.ts';

export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;
export type Speed = (typeof SPEEDS)[number];

/** The time for a square or a turn. It halves as the walk goes on, so that no program takes long. */
const PACES: Record<Speed, { readonly squareMs: number; readonly halvesAfterMs: number }> = {
  slow: { squareMs: 320, halvesAfterMs: 60_000 },
  normal: { squareMs: 80, halvesAfterMs: 1000 },
  fast: { squareMs: 20, halvesAfterMs: 400 },
  instant: { squareMs: 0, halvesAfterMs: 0 },
};
/** After so many halvings, the rest is drawn at once. */
const HALVINGS = 5;
const FRAME_MS = 16;
const MAX_LEGS = 2000;

interface Leg {
  readonly instruction: TurtleInstruction;
  readonly before: Drawing;
  readonly after: Drawing;
}

function* stationsOf({ instruction: { kind }, before, after }: Leg): Generator<Drawing> {
  if (kind === 'FORWARD' || kind === 'BACK') {
    const { x, y } = after.pose;
    const steps = Math.max(Math.abs(x - before.pose.x), Math.abs(y - before.pose.y));
    const ahead = walk(before, steps).drawing.pose;
    const sign = ahead.x === x && ahead.y === y ? 1 : -1;
    for (let step = 1; step < steps; step++) yield walk(before, sign * step).drawing;
  }
  yield after;
}

export class Stroll {
  speed: Speed = 'instant';
  /** Where the walk has got to, and how long the move there takes. Undefined while there is nothing to show. */
  station: { readonly drawing: Drawing; readonly ms: number } | undefined;

  private legs: Leg[] = [];
  private walkedMs = 0;
  private owedMs = 0;

  constructor(private readonly clock: Clock) {}

  private get squareMs(): number {
    const { squareMs, halvesAfterMs } = PACES[this.speed];
    return this.walkedMs < HALVINGS * halvesAfterMs ? squareMs / 2 ** (this.walkedMs / halvesAfterMs) : 0;
  }

  get hasLegs(): boolean {
    return this.legs.length > 0;
  }

  begin(): void {
    this.legs = [];
    this.walkedMs = this.owedMs = 0;
  }

  hurry(): void {
    this.legs = [];
    this.walkedMs = Infinity;
  }

  add(instruction: TurtleInstruction, before: Drawing | undefined, after: Drawing | undefined): void {
    const isWorthSeeing = before !== after || this.speed === 'slow';
    if (before && after && isWorthSeeing && this.squareMs > 0 && this.legs.length < MAX_LEGS)
      this.legs.push({ instruction, before, after });
  }

  /** A key ends the walk, and is handed back. */
  *play(show: (drawing: Drawing) => void): Task<Stroke | undefined> {
    const { clock } = this;
    try {
      for (const drawing of this.legs.splice(0).flatMap((leg) => [...stationsOf(leg)])) {
        if (this.squareMs === 0) break;
        this.owedMs += this.squareMs;
        this.walkedMs += this.squareMs;
        if (this.owedMs < FRAME_MS) continue;
        const untilMs = clock.nowMs + this.owedMs;
        this.station = { drawing, ms: this.owedMs };
        this.owedMs = 0;
        show(drawing);
        while (clock.nowMs < untilMs) {
          const stroke = yield* strokeBy(untilMs);
          if (stroke) return stroke;
        }
      }
      return undefined;
    } finally {
      this.station = undefined;
    }
  }
}
