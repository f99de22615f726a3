/** Turns the toggling of the buzzer's bit into tones, and hands those to the beeper in pieces that join up. */
import type { Beeper } from '../beeper.ts';

/** A piece is handed on once it is this long: short enough to be heard in time, and long enough to be few. */
const PIECE_MS = 50;
/** Toggles that lie further apart are clicks. */
const LONGEST_HALF_PERIOD_MS = 25;
const CLICK_MS = 0.4;
/** Shorter periods cannot be heard. */
const SHORTEST_PERIOD_MS = 0.05;
/** Periods that differ by less than this share are one tone. */
const SAME_PITCH = 0.03;

interface Note {
  readonly startMs: number;
  endMs: number;
  periods: number;
}

const periodOf = ({ startMs, endMs, periods }: Note): number => (endMs - startMs) / periods;

/** Times are the machine's. */
export class Buzzer {
  private notes: Note[] = [];
  private toggledAtMs = -Infinity;
  private periodStartMs = 0;
  private isHalfway = false;

  constructor(private readonly beeper: Beeper) {}

  /** Whether a tone may be under way, or is yet to be handed on. */
  isSounding(nowMs: number): boolean {
    return this.notes.length > 0 || nowMs - this.toggledAtMs <= LONGEST_HALF_PERIOD_MS;
  }

  toggle(atMs: number): void {
    const isFirst = atMs - this.toggledAtMs > LONGEST_HALF_PERIOD_MS;
    this.toggledAtMs = atMs;
    this.isHalfway = !isFirst && !this.isHalfway;
    if (this.isHalfway) return;
    if (isFirst) this.sound(atMs, CLICK_MS, 1);
    else this.sound(this.periodStartMs, atMs - this.periodStartMs, 1);
    this.periodStartMs = atMs;
  }

  /** Adds whole periods. They take the place of a click that turns out to be their start. */
  sound(startMs: number, ms: number, periods: number): void {
    const note = { startMs, endMs: startMs + ms, periods };
    if (this.notes.at(-1)?.startMs === startMs) this.notes.pop();
    if (!(periodOf(note) >= SHORTEST_PERIOD_MS)) return;
    const last = this.notes.at(-1);
    const goesOn = last && startMs - last.endMs < SHORTEST_PERIOD_MS;
    if (!goesOn || Math.abs(periodOf(note) / periodOf(last) - 1) > SAME_PITCH) {
      this.notes.push(note);
      return;
    }
    last.endMs = note.endMs;
    last.periods += periods;
  }

  /** Sends the gathered notes to the beeper, if they fill a piece by the given time. */
  flush(byMs = Infinity): void {
    const { notes } = this;
    const [first] = notes;
    if (!first || byMs - first.startMs < PIECE_MS) return;
    this.notes = [];
    const tones = notes.map((note, index) => ({
      hz: 1000 / periodOf(note),
      ms: note.endMs - note.startMs,
      gapMs: Math.max(0, (notes[index + 1]?.startMs ?? 0) - note.endMs),
    }));
    this.beeper.play(tones, first.startMs);
  }

  /** Forgets what was not handed on. */
  discard(): void {
    this.notes = [];
  }
}
