/** A WAV file as samples. */
import { WaveFile } from 'wavefile';
import { Refusal } from '../../machine/phrase.ts';
import { WAV_LIMITS } from '../file-limits.ts';
import { say } from '../words.ts';

const RATES_HZ = { least: 4000, most: 384_000 };
const FORMAT = { integer: 1, float: 3, extensible: 0xfffe };
const RIFF_HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;
const SHORTEST_FORMAT_BYTES = 16;
const LONGEST_FORMAT_BYTES = 40;
const MOST_CHUNKS = 1000;

export interface Recording {
  readonly rateHz: number;
  readonly channels: number;
  /** Samples in each channel. */
  readonly length: number;
  /** On the file's own scale. */
  readonly sampleAt: (index: number, channel: number) => number;
}

interface Format {
  audioFormat: number;
  numChannels: number;
  sampleRate: number;
  bitsPerSample: number;
  blockAlign: number;
  subformat: number[];
}

const DAMAGED = say.wav.damaged();

const tagAt = (bytes: Uint8Array, at: number): string => String.fromCharCode(...bytes.subarray(at, at + 4));
const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
const isLittleEndian = (bytes: Uint8Array): boolean => tagAt(bytes, 0) !== 'RIFX';

function findChunk(bytes: Uint8Array, tag: string): { start: number; size: number } {
  let at = RIFF_HEADER_BYTES;
  for (let count = 0; count < MOST_CHUNKS && at + CHUNK_HEADER_BYTES <= bytes.length; count++) {
    const size = viewOf(bytes).getUint32(at + 4, isLittleEndian(bytes));
    if (tagAt(bytes, at) === tag) return { start: at + CHUNK_HEADER_BYTES, size };
    at += CHUNK_HEADER_BYTES + size + (size % 2);
  }
  throw new Refusal(DAMAGED);
}

/**
 * wavefile believes the counts in cue, sampler and list chunks, so a few damaged bytes could keep it
 * busy for hours. It is shown a file with the format chunk alone.
 */
function readFormat(bytes: Uint8Array): Format {
  const { start, size } = findChunk(bytes, 'fmt ');
  if (size < SHORTEST_FORMAT_BYTES || start + size > bytes.length) throw new Refusal(DAMAGED);
  const emptyData = `${isLittleEndian(bytes) ? 'RIFF' : 'RIFX'}\0\0\0\0WAVEdata\0\0\0\0`;
  const chunk = bytes.subarray(start - CHUNK_HEADER_BYTES, start + Math.min(size, LONGEST_FORMAT_BYTES));
  const header = [...emptyData].map((char) => char.charCodeAt(0));
  try {
    return new WaveFile(Uint8Array.of(...header, ...chunk)).fmt as Format;
  } catch {
    throw new Refusal(DAMAGED);
  }
}

/** A sample may lie in more bytes than it needs, as 24 bits do in 4. A block too short for them is a slip. */
function bytesPerSample({ blockAlign, numChannels, bitsPerSample }: Format): number {
  return Math.max(Math.floor(blockAlign / numChannels), Math.ceil(bitsPerSample / 8));
}

/** wavefile's own unpacking is too slow for long tapes, and would copy them at eight bytes a sample. */
function sampleReader(format: Format, view: DataView, littleEndian: boolean): (at: number) => number {
  const { audioFormat, subformat } = format;
  const bits = 8 * bytesPerSample(format);
  const coding = audioFormat === FORMAT.extensible ? (subformat[0] ?? 0) & 0xffff : audioFormat;
  if (coding === FORMAT.float && bits === 32) return (at) => view.getFloat32(at, littleEndian);
  if (coding === FORMAT.float && bits === 64) return (at) => view.getFloat64(at, littleEndian);
  if (coding === FORMAT.integer && bits === 8) return (at) => view.getUint8(at);
  if (coding === FORMAT.integer && bits === 32) return (at) => view.getInt32(at, littleEndian);
  if (coding === FORMAT.integer && [16, 24].includes(bits)) {
    const toTop16Bits = littleEndian ? bits / 8 - 2 : 0;
    return (at) => view.getInt16(at + toTop16Bits, littleEndian);
  }
  throw new Refusal(say.wav.coding());
}

export function readRecording(bytes: Uint8Array): Recording {
  const format = readFormat(bytes);
  const { numChannels: channels, sampleRate: rateHz } = format;
  if (!(
    channels >= 1 &&
    channels <= WAV_LIMITS.channels &&
    rateHz >= RATES_HZ.least &&
    rateHz <= RATES_HZ.most
  )) {
    throw new Refusal(say.wav.shape(channels, rateHz, WAV_LIMITS.channels, RATES_HZ.least, RATES_HZ.most));
  }
  // A recorder that was stopped abruptly leaves the size at 0, or far too large.
  const { start, size } = findChunk(bytes, 'data');
  const data = bytes.subarray(start, size > 0 ? start + size : undefined);
  const read = sampleReader(format, viewOf(data), isLittleEndian(bytes));
  const sampleBytes = bytesPerSample(format);
  const length = Math.floor(data.length / sampleBytes / channels);
  if (length > WAV_LIMITS.minutes * 60 * rateHz) {
    throw new Refusal(say.wav.tooLong(WAV_LIMITS.minutes));
  }
  return {
    rateHz,
    channels,
    length,
    sampleAt: (index, channel) => read((index * channels + channel) * sampleBytes),
  };
}

/** Samples that another decoder has made, a list for each channel. */
export function recordingOf(channels: readonly Int16Array[], rateHz: number): Recording {
  const sampleAt = (index: number, channel: number): number => channels[channel]?.[index] ?? 0;
  return { rateHz, channels: channels.length, length: channels[0]?.length ?? 0, sampleAt };
}

/** One channel of unsigned bytes. */
export function writeRecording(samples: Uint8Array, rateHz: number): Uint8Array {
  const wav = new WaveFile();
  wav.fromScratch(1, rateHz, '8', []);
  Object.assign(wav.data, { samples });
  return wav.toBuffer();
}
