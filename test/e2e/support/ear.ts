/** Listens at the Web Audio output: whatever reaches the destination also reaches a worklet of ours. */
import { expect } from '@playwright/test';

const WORKLET = `registerProcessor('ear', class extends AudioWorkletProcessor {
  process([[samples]]) { this.port.postMessage(samples ?? new Float32Array(128)); return true; }
});`;

function tapTheOutput() {
  const { connect } = AudioNode.prototype;
  window.heard = [];
  AudioNode.prototype.connect = function (target, ...rest) {
    if (target instanceof AudioDestinationNode) {
      const context = (window.audio = this.context);
      window.isListening = false;
      context.audioWorklet.addModule('ear.js').then(() => {
        const ear = new AudioWorkletNode(context, 'ear', { numberOfOutputs: 0 });
        ear.port.onmessage = ({ data }) => window.heard.push(data);
        connect.call(this, ear);
        window.isListening = true;
      });
    }
    return connect.call(this, target, ...rest);
  };
}

/** The beeps since the last call: split at 10 ms of silence, with the pitch from the zero crossings. */
function takeBeeps() {
  const rate = window.audio.sampleRate;
  const samples = window.heard.splice(0).flatMap((block) => [...block]);
  const beeps = [];
  samples.forEach((sample, at) => {
    if (Math.abs(sample) < 0.002) return;
    if (!(at - beeps.at(-1)?.end < rate / 100)) beeps.push({ start: at, crossings: 0, sign: 0, peak: 0 });
    const beep = beeps.at(-1);
    if (Math.sign(sample) !== beep.sign) beep.crossings++;
    Object.assign(beep, { end: at, sign: Math.sign(sample), peak: Math.max(beep.peak, sample) });
  });
  return beeps.map(({ start, end, crossings, peak }) => ({
    startMs: ((start - beeps[0].start) * 1000) / rate,
    ms: ((end - start) * 1000) / rate,
    hz: (crossings * rate) / (2 * (end - start)),
    peak,
  }));
}

/** Whether the output has ended in silence that is longer than any pause between two beeps. */
function hasFallenSilent({ since, needsSound }) {
  const { heard, audio } = window;
  const lastSound = heard.findLastIndex((block) => block.some((sample) => Math.abs(sample) >= 0.002));
  if (needsSound && lastSound < 0) return false;
  const silentBlocks = heard.length - Math.max(since, lastSound + 1);
  return (silentBlocks * 128) / audio.sampleRate >= 0.4;
}

/** Call before the page opens. Gives a function that does something and returns the beeps that follow. */
export async function listen(page, site) {
  site.extras.set('/ear.js', WORKLET);
  await page.addInitScript(tapTheOutput);
  const isRunning = () => page.evaluate(() => window.audio.state === 'running');
  const blocksHeard = () => page.evaluate(() => window.heard.length);
  const until = (condition, message) => expect.poll(condition, { message, intervals: [50] }).toBe(true);

  async function untilEarlierSoundsEnd() {
    const since = await blocksHeard();
    await until(async () => !(await isRunning()) || page.evaluate(hasFallenSilent, { since }), 'silence');
  }

  /** A context that rests gives no samples, so it is woken to play whatever it holds. */
  async function untilAllIsPlayed() {
    const [since, wasRunning] = [await blocksHeard(), await isRunning()];
    await until(async () => {
      await page.evaluate(() => window.audio.resume());
      return page.evaluate(hasFallenSilent, { since });
    }, 'silence');
    if (!wasRunning) await page.evaluate(() => window.audio.suspend());
  }

  async function untilBeepsEnd() {
    const since = await blocksHeard();
    await until(
      () => page.evaluate(hasFallenSilent, { since, needsSound: true }),
      'a beep, and then silence',
    );
  }

  return async (action, { mayBeSilent = false } = {}) => {
    await page.waitForFunction(() => window.isListening);
    await untilEarlierSoundsEnd();
    await page.evaluate(() => (window.heard.length = 0));
    await action();
    await (mayBeSilent ? untilAllIsPlayed() : untilBeepsEnd());
    return page.evaluate(takeBeeps);
  };
}
