/**
 * Measures how loud the tape's two tones are at each moment. Correlating with the tones ignores
 * polarity, level and most of the noise.
 */
import type { Recording } from './recording.ts';
import { BITS_PER_SECOND } from './signal.ts';

/** Time on a tape is counted in slots. One is a cycle of the high tone, and half a cycle of the low one. */
export const SLOTS_PER_BIT = 8;
export const SLOTS_PER_SECOND = SLOTS_PER_BIT * BITS_PER_SECOND;
/** The recording is first averaged down to this many samples a slot, at which the tones need no tables. */
const STEPS = 4;
/** Half a bit: long enough to tell the tones apart, and short enough to hear them off speed. */
const WINDOW_SLOTS = SLOTS_PER_BIT / 2;
/** Offset and hum lie below this. */
const HIGH_PASS_HZ = 300;
const DRIFT_RATE = 1 - Math.exp((-2 * Math.PI * HIGH_PASS_HZ) / (STEPS * SLOTS_PER_SECOND));

/** Each tone's loudness over about one bit, for each slot of time. */
export interface Tones {
  readonly low: Float32Array;
  readonly high: Float32Array;
}

export function slotsIn({ length, rateHz }: Recording): number {
  return Math.max(0, Math.floor(((length - 1) * SLOTS_PER_SECOND) / rateHz));
}

/** Each step is the sum of the samples that it covers, with a share of those at its edges. */
function averageDown(
  { rateHz, sampleAt }: Recording,
  channel: number,
  firstSlot: number,
  steps: Float32Array,
): void {
  const stride = rateHz / (STEPS * SLOTS_PER_SECOND);
  const start = firstSlot * STEPS * stride;
  let index = Math.floor(start);
  let sample = sampleAt(index, channel);
  let used = (start - index) * sample;
  let drift = sample * stride;
  for (let step = 0; step < steps.length; step++) {
    const edge = start + (step + 1) * stride;
    const last = edge | 0;
    let sum = -used;
    for (; index < last; sample = sampleAt(++index, channel)) sum += sample;
    used = (edge - last) * sample;
    // The drift is subtracted last, so that the processor can work out several steps' sums at once.
    steps[step] = sum += used - drift;
    // A sample that is no number must not silence all that follows.
    drift = drift + sum * DRIFT_RATE || 0;
  }
}

/** Each tone's correlation with each slot, as pairs of cosine and sine. */
function correlate(steps: Float32Array, slots: number, low: Float32Array, high: Float32Array): void {
  for (let slot = 0, sign = 1; slot < slots; slot++, sign = -sign) {
    const a = steps[STEPS * slot] as number;
    const b = steps[STEPS * slot + 1] as number;
    const c = steps[STEPS * slot + 2] as number;
    const d = steps[STEPS * slot + 3] as number;
    high[2 * slot] = a - c;
    high[2 * slot + 1] = b - d;
    low[2 * slot] = sign * (a + (b - d) * Math.SQRT1_2);
    low[2 * slot + 1] = sign * (c + (b + d) * Math.SQRT1_2);
  }
}

function loudnessOf(pairs: Float32Array, slots: number): Float32Array {
  const loudness = new Float32Array(slots);
  const sumBefore = (at: number): number =>
    (pairs[at] as number) + (pairs[at - 2] as number) + (pairs[at - 4] as number) + (pairs[at - 6] as number);
  for (let slot = WINDOW_SLOTS - 1, first = 0, second = 0, third = 0; slot < slots; slot++) {
    const cosine = sumBefore(2 * slot);
    const sine = sumBefore(2 * slot + 1);
    const amplitude = Math.sqrt(cosine * cosine + sine * sine);
    loudness[slot] = first + second + third + amplitude;
    first = second;
    second = third;
    third = amplitude;
  }
  return loudness;
}

/** Measures stretches of up to `mostSlots`, in room that it uses again. */
export function toneMeter(
  recording: Recording,
  mostSlots: number,
): (channel: number, firstSlot: number, slots: number) => Tones {
  const steps = new Float32Array(STEPS * mostSlots);
  const [low, high] = [new Float32Array(2 * mostSlots), new Float32Array(2 * mostSlots)];
  return (channel, firstSlot, slots) => {
    averageDown(recording, channel, firstSlot, steps.subarray(0, STEPS * slots));
    correlate(steps, slots, low, high);
    return { low: loudnessOf(low, slots), high: loudnessOf(high, slots) };
  };
}
