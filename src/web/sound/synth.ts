/** Renders the beeper's tones, with their exact gaps, into samples. */
import { durationMs, type Sound } from '../../machine/beeper.ts';

export const SAMPLE_RATE = 48_000;
const PEAK = 0.275;
/** The piezo passes little above this, so higher notes are rounder and low ones buzz. */
const BRIGHTNESS_HZ = 3500;

const samplesIn = (ms: number): number => (ms * SAMPLE_RATE) / 1000;

/** From -1 to 1. */
export function samplesOf(sound: Sound, rampSamples = 0): Float32Array<ArrayBuffer> {
  const samples = new Float32Array(Math.ceil(samplesIn(durationMs(sound))) + 1);
  let startMs = 0;
  for (const { hz, ms, gapMs } of sound) {
    const [start, end] = [samplesIn(startMs), samplesIn(startMs + ms)];
    const squareness = Math.max(1, BRIGHTNESS_HZ / hz);
    for (let at = Math.ceil(start); at < end; at++) {
      const wave = Math.tanh(squareness * Math.sin((2 * Math.PI * hz * (at - start)) / SAMPLE_RATE));
      samples[at] = PEAK * wave * Math.min(1, (at - start + 1) / rampSamples, (end - at) / rampSamples);
    }
    startMs += ms + gapMs;
  }
  return samples;
}
