/** Finds the nibbles in the two tones. Each has its own start bit, so the speed need not be known or steady. */
import { DATA_BITS, FRAME_BITS } from './signal.ts';
import { SLOTS_PER_BIT, type Tones } from './tones.ts';

export const FRAME_SLOTS = FRAME_BITS * SLOTS_PER_BIT;
const STOP_BITS = FRAME_BITS - DATA_BITS - 1;
/** How far from its usual place the next start bit is looked for. */
const LEEWAY_SLOTS = 11;
const JITTER_SLOTS = 5;
const SPEED_SMOOTHING = 10;
const MOST_CLICKS = 2;

export interface TapeFrame {
  /** The middle of its start bit. */
  readonly slot: number;
  readonly nibble: number;
  /** How clearly its bits were heard, on average. */
  readonly level: number;
  /** How clearly each bit of the nibble was, from the lowest. */
  readonly margins: readonly number[];
  /** Whether all its stop bits are there. */
  readonly isClean: boolean;
}

/** A way to listen. A 0 is heard where the low tone is louder than `treble` times the high one, plus `floor`. */
export interface Hearing {
  readonly treble: number;
  /** As a share of the low tone's peak. */
  readonly floor: number;
  /** How far a start bit is drawn to where it was due. That evens out noise, but not flutter. */
  readonly steadiness: number;
}

/** Averaging down has taken a tenth off the high tone. */
const USUAL: Hearing = { treble: 1.1, floor: 0, steadiness: 2 / 3 };

/**
 * To be tried in turn. Worn heads lose the high tone and small speakers the low one. Resampling a
 * 5000 Hz file removes the high tone altogether.
 */
export const HEARINGS: readonly Hearing[] = [
  USUAL,
  { ...USUAL, steadiness: 0 },
  { ...USUAL, treble: 3, steadiness: 1 / 3 },
  { ...USUAL, treble: 1 / 3, steadiness: 1 / 3 },
  { treble: 0, floor: 1 / 2, steadiness: 1 / 3 },
];

/** Above zero where a 0 is heard. */
type Lowness = (slot: number) => number;

function lownessOf({ low, high }: Tones, { treble, floor }: Hearing): Lowness {
  let peak = 0;
  if (floor > 0) for (let slot = 0; slot < low.length; slot++) peak = Math.max(peak, low[slot] || 0);
  const least = floor * peak;
  return (slot) => (low[slot] as number) - (high[slot] as number) * treble - least;
}

/** Of some slots, the one that is most like the middle of a 0 after three 1s. */
function likeliestStart(lowness: Lowness, first: number, last: number): number {
  let [best, bestScore] = [first, -Infinity];
  for (let slot = first; slot <= last; slot++) {
    const earlierZero = Math.max(0, lowness(slot - 2 * SLOTS_PER_BIT), lowness(slot - 3 * SLOTS_PER_BIT));
    const score = lowness(slot) - lowness(slot - SLOTS_PER_BIT) - 3 * earlierZero;
    if (score <= bestScore) continue;
    best = slot;
    bestScore = score;
  }
  return best;
}

function zerosBefore(lowness: Lowness, start: number): number {
  let zeros = 0;
  for (let bit = 1; bit < STOP_BITS; bit++) if (lowness(start - bit * SLOTS_PER_BIT) > 0) zeros++;
  return zeros;
}

/** Adds the start bits that follow in step after a first one. Only frames that follow in step may have clicks among their stop bits. */
function followStarts(
  lowness: Lowness,
  steadiness: number,
  first: number,
  end: number,
  starts: number[],
): void {
  for (let start = first, spacing = FRAME_SLOTS, count = 1; ; count++) {
    starts.push(start);
    const due = start + spacing;
    if (due >= end) return;
    const heard = likeliestStart(lowness, Math.round(due) - LEEWAY_SLOTS, Math.round(due) + LEEWAY_SLOTS);
    if (!(lowness(heard) > 0) || zerosBefore(lowness, heard) > MOST_CLICKS) return;
    const isOnTime = count > 2 && Math.abs(heard - due) <= JITTER_SLOTS;
    spacing += (heard - due) / Math.min(count, SPEED_SMOOTHING);
    spacing = Math.max(FRAME_SLOTS - LEEWAY_SLOTS, Math.min(FRAME_SLOTS + LEEWAY_SLOTS, spacing));
    start = heard + (isOnTime ? steadiness * (due - heard) : 0);
  }
}

/** A start bit is a 0 after stop bits. */
function findStarts(lowness: Lowness, steadiness: number, slots: number): number[] {
  const starts: number[] = [];
  const end = slots - FRAME_SLOTS - 3 * LEEWAY_SLOTS;
  for (let slot = STOP_BITS * SLOTS_PER_BIT; slot < end; slot += 2) {
    if (!(lowness(slot) > 0) || lowness(slot - SLOTS_PER_BIT) > 0 || lowness(slot - 2 * SLOTS_PER_BIT) > 0)
      continue;
    const start = likeliestStart(lowness, slot - 1, slot + SLOTS_PER_BIT);
    slot += SLOTS_PER_BIT;
    if (!(lowness(start) > 0) || zerosBefore(lowness, start) > 0) continue;
    followStarts(lowness, steadiness, start, end, starts);
    slot = Math.round(starts.at(-1) as number) + FRAME_SLOTS - 2 * LEEWAY_SLOTS;
  }
  return starts;
}

/** The frames around one tell its speed, unless there is a gap between them. */
function slotsPerBitAt(starts: readonly number[], index: number): number {
  let [sum, count] = [0, 0];
  for (let at = Math.max(1, index - 2); at < Math.min(starts.length, index + 4); at++) {
    const spacing = (starts[at] as number) - (starts[at - 1] as number);
    if (Math.abs(spacing - FRAME_SLOTS) > LEEWAY_SLOTS) continue;
    sum += spacing;
    count++;
  }
  return count > 0 ? sum / count / FRAME_BITS : SLOTS_PER_BIT;
}

export function findFrames(tones: Tones, hearing: Hearing, firstSlot: number): TapeFrame[] {
  const lowness = lownessOf(tones, hearing);
  const starts = findStarts(lowness, hearing.steadiness, tones.low.length);
  return starts.map((start, index) => {
    const slotsPerBit = slotsPerBitAt(starts, index);
    const margins: number[] = [];
    let [nibble, isClean, sum] = [0, true, 0];
    for (let bit = 0; bit < FRAME_BITS - 1; bit++) {
      const level = lowness(Math.round(start + (bit + 1) * slotsPerBit));
      sum += Math.abs(level) || 0;
      if (bit < DATA_BITS) margins.push(Math.abs(level) || 0);
      if (level > 0) isClean &&= bit < DATA_BITS;
      else if (bit < DATA_BITS) nibble |= 1 << bit;
    }
    return { slot: firstSlot + start, nibble, level: sum / (FRAME_BITS - 1), margins, isClean };
  });
}
