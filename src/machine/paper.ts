/**
 * The paper roll and the pen on it. Lengths are steps: x runs right from the pen's left stop, and y
 * down the roll from where the pen stood when the paper was last torn off.
 */
import { Carriage, type PenState } from './plotter/carriage.ts';
import { clip, DRAWABLE_STEPS, withinReach, type Point } from './plotter/geometry.ts';
import { Ink } from './plotter/ink.ts';
import { CHARACTER_ADVANCE, LINE_PITCH, pathsOf } from './plotter/stroke-font.ts';
import { Transcript } from './plotter/transcript.ts';

/** The roll is used up at the first of these. A million steps are 200 m. */
export const ROLL_LIMITS = { segments: 2_000_000, steps: 1_000_000, characters: 2_000_000 } as const;
/** How far the paper goes back from the furthest that it has been. */
const REVERSE_STEPS = 511;
const LARGEST_BLOCK_SIZE = 2;

export class Paper {
  /** Counts changes, so that a host can tell when to look again. */
  revision = 0;
  /** Only ever grows. Tearing off replaces it with a new object. */
  ink = new Ink();
  transcript = new Transcript();
  readonly carriage = new Carriage();
  /** Where the pen was last sent, which may be out of its reach. */
  head: Point = { x: 0, y: 0 };
  /** The greatest y that the pen has been at. */
  furthestY = 0;
  /** Hears that the pen has moved, or that other paper is in. */
  onChange: () => void = () => undefined;

  /** All that was printed, with its spaces and line ends. */
  get text(): string {
    return this.transcript.text;
  }

  /** The stretch of the roll in use. The top is negative, since letters stand above the pen. */
  get extent(): { top: number; bottom: number } {
    return { top: Math.min(0, this.ink.top), bottom: Math.max(this.furthestY, this.ink.bottom) };
  }

  get isBlank(): boolean {
    return this.ink.count === 0 && this.transcript.length === 0;
  }

  get isUsedUp(): boolean {
    return (
      this.ink.count >= ROLL_LIMITS.segments ||
      this.furthestY >= ROLL_LIMITS.steps ||
      this.transcript.length >= ROLL_LIMITS.characters
    );
  }

  penAt(nowMs: number): PenState {
    return this.carriage.at(nowMs);
  }

  /** Prints a block in black below all else, at once and unwrapped. False if the roll is used up. */
  printLines(lines: readonly string[]): boolean {
    if (this.isUsedUp) return false;
    const { head, carriage, transcript } = this;
    const { pen } = carriage;
    const columns = lines.reduce((most, line) => Math.max(most, line.length), 0);
    const size = Math.min(LARGEST_BLOCK_SIZE, DRAWABLE_STEPS / (columns * CHARACTER_ADVANCE));
    const gap = LINE_PITCH * LARGEST_BLOCK_SIZE;
    let y = this.ink.count > 0 ? this.extent.bottom + gap : this.furthestY;
    carriage.pen = 0;
    transcript.startLine();
    for (const line of lines) {
      this.moveTo({ x: 0, y });
      this.letter(line, { x: size, y: 0 });
      transcript.append(line);
      transcript.feed(1);
      y += LINE_PITCH * size;
    }
    this.moveTo({ x: head.x, y: Math.ceil(y + gap) });
    carriage.pen = pen;
    carriage.finish();
    return true;
  }

  /** Shows at once all that the pen was still to draw. */
  finishJob(): void {
    this.carriage.finish();
    this.revision++;
  }

  tearOff(): void {
    this.insert(new Ink(), new Transcript(), 0);
  }

  /** Puts in other paper, with the pen on a fresh line below all that is on it. */
  insert(ink: Ink, transcript: Transcript, furthestY: number): void {
    this.ink = ink;
    this.transcript = transcript;
    this.furthestY = Math.max(furthestY, Math.ceil(ink.bottom + LINE_PITCH * LARGEST_BLOCK_SIZE));
    this.head = { x: this.isBlank ? this.head.x : 0, y: this.furthestY };
    transcript.startLine();
    this.carriage.reset(withinReach(this.head, 0), ink.count);
    this.revision++;
    this.onChange();
  }

  moveTo(point: Point): void {
    this.head = point;
    this.carriage.move(withinReach(point, this.furthestY - REVERSE_STEPS), false);
    this.furthestY = Math.max(this.furthestY, point.y);
    this.revision++;
    this.onChange();
  }

  drawTo(point: Point): void {
    const visible = clip(this.head, point, this.furthestY - REVERSE_STEPS);
    if (visible) {
      const [from, to] = visible;
      this.carriage.move(from, false);
      this.carriage.move(to, true);
      this.ink.add(from, to, this.carriage.pen);
    }
    this.moveTo(point);
  }

  /** Draws text from the head, and leaves the head after it. `along` is its direction times its size. */
  letter(text: string, along: Point): void {
    for (const char of text) {
      const corner = this.head;
      const place = ({ x, y }: Point): Point => ({
        x: corner.x + x * along.x + y * along.y,
        y: corner.y + x * along.y - y * along.x,
      });
      for (const path of pathsOf(char)) {
        path.forEach((point, index) => (index === 0 ? this.moveTo(place(point)) : this.drawTo(place(point))));
      }
      this.moveTo(place({ x: CHARACTER_ADVANCE, y: 0 }));
    }
  }

  /** The carriage turns its pens at the left stop, and then comes back. */
  changePen(pen: number): void {
    const { carriage } = this;
    if (pen === carriage.pen) return;
    carriage.move({ x: 0, y: carriage.rest.y }, false);
    carriage.pen = pen;
    this.moveTo(this.head);
  }
}
