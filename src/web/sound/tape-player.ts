/** Plays a tape straight into an output, at that output's own rate: resampling is what spoils most loads by cable. */
import type { TapeSound } from '../../formats/cassette/write.ts';

export interface Transfer {
  readonly signal: AbortSignal;
  /** From 0 to 1. */
  readonly onProgress: (fraction: number) => void;
}

/** A long tape would fill the memory, so only so many pieces of a second are made ahead. */
const PIECES_AHEAD = 4;

/** Gives true once all has been played. */
export function playTape(
  context: AudioContext,
  sound: TapeSound,
  { signal, onProgress }: Transfer,
): Promise<boolean> {
  const { sampleRate } = context;
  const count = Math.ceil(sound.length / sampleRate);
  // Pieces that start on whole seconds join up to the sample.
  const startS = Math.ceil(context.currentTime + 0.2);
  const planned = new Set<AudioBufferSourceNode>();
  return new Promise((resolve) => {
    const plan = (index: number): void => {
      if (index >= count || signal.aborted) return;
      const buffer = new AudioBuffer({ length: sampleRate, sampleRate });
      sound.fill(buffer.getChannelData(0), index * sampleRate);
      const source = new AudioBufferSourceNode(context, { buffer });
      source.onended = () => {
        source.disconnect();
        planned.delete(source);
        if (signal.aborted) return;
        onProgress((index + 1) / count);
        if (index === count - 1) resolve(true);
        plan(index + PIECES_AHEAD);
      };
      source.connect(context.destination);
      source.start(startS + index);
      planned.add(source);
    };
    signal.addEventListener('abort', () => {
      for (const source of planned) source.stop();
      resolve(false);
    });
    if (signal.aborted) resolve(false);
    for (let index = 0; index < PIECES_AHEAD; index++) plan(index);
  });
}
