/** The beat of anything that blinks. It begins on, and stays so until the first beat after `sinceMs`. */
const BEAT_MS = 500;

function beatsBetween(sinceMs: number, nowMs: number): number {
  return Math.max(0, Math.floor((nowMs - sinceMs) / BEAT_MS + 1e-6));
}

export function isBlinkOn(sinceMs: number, nowMs: number): boolean {
  return beatsBetween(sinceMs, nowMs) % 2 === 0;
}

export function nextBlinkAtMs(sinceMs: number, nowMs: number): number {
  return sinceMs + (beatsBetween(sinceMs, nowMs) + 1) * BEAT_MS;
}

/** The nearest time at which a blink falls in the same frame as the tick of a clock that started at `startMs`. */
export function nearestBeatMs(startMs: number, nowMs: number): number {
  return startMs + Math.round((nowMs - startMs) / BEAT_MS) * BEAT_MS;
}
