/** Records files as CSAVE and PRINT# do, for a real PC-1500 to load. */
import { Refusal } from '../../machine/phrase.ts';
import type { ByteRange } from '../../programs/basic/files/dump.ts';
import { bytesOfWords } from '../../programs/basic/text/binary.ts';
import { WAV_LIMITS } from '../file-limits.ts';
import { headerOf, writeHeader, type TapeFile } from '../tape-file.ts';
import { say } from '../words.ts';
import { writeRecording } from './recording.ts';
import {
  BITS_PER_SECOND,
  BLOCK_BYTES,
  END_BYTE,
  FRAME_BITS,
  HEADER,
  HIGH_HZ,
  LOW_HZ,
  nibblesOf,
} from './signal.ts';

const RATE_HZ = 22_050;
/** Of the loudest that an output can play. */
const AMPLITUDE = 0.9;
const SILENCE_IN_WAV = 128;
const TONE_SECONDS = { leader: 8, gap: 0.25, beforeVariable: 1 };
const START_NIBBLE = 0xa;
/** Where a PC-1500 without modules keeps its program. CLOAD does not go by it. */
const PROGRAM_ADDRESS = 0x40c5;
const ALL: readonly ByteRange[] = [{ start: 0, end: Infinity }];

/** A damaged block gets a wrong sum, so that it stays damaged for whoever reads it. */
function record(file: TapeFile, bits: number[]): void {
  const tone = (seconds: number): void => {
    for (let count = 0; count < seconds * BITS_PER_SECOND; count++) bits.push(1);
  };
  const frames = (nibbles: number[]): void => {
    for (const nibble of nibbles) {
      const frame = (~0xf | nibble) << 1;
      for (let index = 0; index < FRAME_BITS; index++) bits.push((frame >> index) & 1);
    }
  };
  const blocks = (bytes: Uint8Array, damage: readonly ByteRange[] = []): void => {
    for (let at = 0; at < bytes.length; at += BLOCK_BYTES) {
      const block = bytes.subarray(at, at + BLOCK_BYTES);
      const sum = block.reduce((total, byte) => total + byte, 0);
      const isDamaged = damage.some(({ start, end }) => start < at + BLOCK_BYTES && end > at);
      frames(nibblesOf([...block, ...bytesOfWords([isDamaged ? ~sum : sum])]));
    }
    tone(TONE_SECONDS.gap);
  };

  tone(TONE_SECONDS.leader);
  frames([START_NIBBLE]);
  blocks(writeHeader(headerOf(file, PROGRAM_ADDRESS), HEADER));
  if (file.kind === 'basic') blocks(file.image);
  else if (file.kind !== 'data') blocks(file.bytes, file.damage);
  else {
    for (const { head, data, isDamaged } of file.variables) {
      tone(TONE_SECONDS.beforeVariable);
      blocks(head);
      blocks(data, isDamaged ? ALL : []);
    }
  }
  frames(nibblesOf([END_BYTE]));
  tone(TONE_SECONDS.gap);
}

/** A tape's signal, at any rate of whole samples a second. */
export interface TapeSound {
  readonly length: number;
  /** Fills an array with the samples from an index on. Past the end it stays as it is. */
  fill(samples: Uint8Array | Float32Array, from: number): void;
}

/** @param levelOf Turns a level between -1 and 1 into a sample. */
export function tapeSound(
  files: readonly TapeFile[],
  rateHz: number,
  levelOf = (level: number): number => level,
): TapeSound {
  const bits: number[] = [];
  for (const file of files) {
    record(file, bits);
    if (bits.length > WAV_LIMITS.minutes * 60 * BITS_PER_SECOND)
      throw new Refusal(say.wav.tooLong(WAV_LIMITS.minutes));
  }
  // Both tones repeat exactly after a second, and a bit may begin anywhere in that.
  const waves = [LOW_HZ, HIGH_HZ].map((hz) =>
    new Float32Array(rateHz + Math.ceil(rateHz / BITS_PER_SECOND)).map((_, index) =>
      levelOf(AMPLITUDE * Math.sin((2 * Math.PI * hz * index) / rateHz)),
    ),
  );
  const startOf = (bit: number): number => Math.ceil((bit * rateHz) / BITS_PER_SECOND);
  return {
    length: startOf(bits.length),
    fill(samples, from) {
      const end = Math.min(from + samples.length, startOf(bits.length));
      for (let bit = Math.floor((from * BITS_PER_SECOND) / rateHz), at = from; at < end; bit++) {
        const [phase, next] = [at % rateHz, Math.max(at, Math.min(end, startOf(bit + 1)))];
        samples.set(waves[bits[bit] as number]?.subarray(phase, phase + next - at) ?? [], at - from);
        at = next;
      }
    },
  };
}

export function writeCassette(files: readonly TapeFile[]): Uint8Array {
  const sound = tapeSound(files, RATE_HZ, (level) => Math.round(SILENCE_IN_WAV * (1 + level)));
  // A chunk of a WAV file has an even length.
  const samples = new Uint8Array(sound.length + (sound.length % 2)).fill(SILENCE_IN_WAV);
  sound.fill(samples, 0);
  return writeRecording(samples, RATE_HZ);
}
