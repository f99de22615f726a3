/** Puts sounds on the audio clock. Pieces lie as far apart as they began on the machine's, so that they join up. */
import type { Sound } from '../../machine/beeper.ts';
import { SAMPLE_RATE, samplesOf } from './synth.ts';

/** A piece is planned this far ahead, so that the next may come late. */
const LEAD_S = 0.06;
/** If the clocks have drifted further apart than this, they are matched anew. */
const MOST_LEAD_S = 0.5;
/** Takes the click off each end of a tone. Pieces have none, since their tones are whole periods that join up. */
const RAMP_SAMPLES = 24;

export class Stream {
  private readonly planned = new Set<AudioBufferSourceNode>();
  private lastWhole: AudioBufferSourceNode | undefined;
  /** The audio clock less the machine's. */
  private offsetS = -Infinity;

  /** A sound without a time is whole. It starts at once, and cuts off the whole sound before it. */
  add(output: AudioNode, sound: Sound, beganAtMs: number | undefined): void {
    if (beganAtMs === undefined) {
      this.lastWhole?.stop();
      this.lastWhole = this.plan(output, samplesOf(sound, RAMP_SAMPLES), output.context.currentTime);
    } else {
      this.plan(output, samplesOf(sound), this.audioTimeOf(beganAtMs / 1000, output.context));
    }
  }

  stop(): void {
    for (const source of this.planned) source.stop();
    this.planned.clear();
  }

  private audioTimeOf(machineS: number, { currentTime }: BaseAudioContext): number {
    const leadS = machineS + this.offsetS - currentTime;
    if (leadS > MOST_LEAD_S) this.stop();
    if (leadS < 0 || leadS > MOST_LEAD_S) this.offsetS = currentTime + LEAD_S - machineS;
    return machineS + this.offsetS;
  }

  private plan(output: AudioNode, samples: Float32Array<ArrayBuffer>, startS: number): AudioBufferSourceNode {
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(output.context, { buffer });
    source.onended = () => {
      source.disconnect();
      this.planned.delete(source);
    };
    source.connect(output);
    source.start(startS);
    this.planned.add(source);
    return source;
  }
}
