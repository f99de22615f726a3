import type { Slices } from '../machine/slices.ts';

const SLICE_MS = 12;

/** A timer would wait 4 ms each time, and a second in a hidden tab. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(undefined);
  return new Promise((resolve) => (port1.onmessage = resolve)).finally(() => port1.close());
}

/** Does long work while the page stays alive. */
export async function inSlices<Result>(slices: Slices<Result>): Promise<Result> {
  for (;;) {
    await nextTask();
    for (const untilMs = performance.now() + SLICE_MS; performance.now() < untilMs;) {
      const next = slices.next();
      if (next.done) return next.value;
    }
  }
}
