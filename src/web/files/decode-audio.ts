/**
 * MP3, FLAC, M4A and whatever else the browser can play, as samples. A browser holds all that it decodes at the
 * file's own rate, at four bytes a sample and more than once. So it is given a piece at a time.
 */
import { WAV_LIMITS } from '../../formats/file-limits.ts';
import { Refusal } from '../../machine/phrase.ts';
import { cutAudio, type AudioPiece } from './audio-pieces.ts';
import { say } from './words.ts';

const AUDIO_LIMITS = { bytes: 400_000_000, minutes: 50 } as const;
const MOST_SECONDS = AUDIO_LIMITS.minutes * 60;
/** Enough for the tape's tones, at any speed. */
const RATE_HZ = 11_025;
const FULL_SCALE = 0x7fff;
/** The media types that are not simply `audio/` and the format's name. */
const MEDIA_TYPES: Partial<Record<string, string>> = {
  MP3: 'audio/mpeg',
  AU: 'audio/basic',
  CAF: 'audio/x-caf',
  WMA: 'audio/x-ms-wma',
};

export interface Samples {
  readonly channels: readonly Int16Array[];
  readonly rateHz: number;
}

function tooLong(format: string): Refusal {
  return new Refusal(say.tooLong(format, AUDIO_LIMITS.minutes, AUDIO_LIMITS.bytes / 1e6));
}

/** Reads the length without decoding, since a small file of many hours would fill the memory. */
function secondsOf(bytes: Uint8Array, format: string): Promise<number> {
  // Safari plays no blob without a type.
  const type = MEDIA_TYPES[format] ?? `audio/${format.toLowerCase()}`;
  const src = URL.createObjectURL(new Blob([bytes as BlobPart], { type }));
  const audio = Object.assign(new Audio(), { preload: 'metadata', src });
  return new Promise<number>((resolve, reject) => {
    audio.onloadedmetadata = () => resolve(audio.duration);
    audio.onerror = reject;
  }).finally(() => URL.revokeObjectURL(src));
}

/** A file that cannot be cut, such as an AIFF, is one piece. */
async function piecesIn(
  bytes: Uint8Array,
  format: string,
): Promise<AsyncIterable<AudioPiece> | AudioPiece[]> {
  const pieces = await cutAudio(bytes);
  return pieces ?? [{ file: bytes.buffer as ArrayBuffer, endSeconds: await secondsOf(bytes, format) }];
}

function copySamples(samples: Float32Array, channel: Int16Array): void {
  for (let at = 0; at < samples.length; at++)
    channel[at] = FULL_SCALE * Math.max(-1, Math.min(1, samples[at] as number));
}

async function decodePieces(bytes: Uint8Array, format: string): Promise<Samples> {
  const context = new OfflineAudioContext(1, 1, RATE_HZ);
  const channels: Int16Array[] = [];
  let length = 0;
  for await (const { file, runUp, endSeconds } of await piecesIn(bytes, format)) {
    if (endSeconds > MOST_SECONDS) throw tooLong(format);
    const audio = await context.decodeAudioData(file);
    // Decoders differ in how much they drop at the start of a file, so only decoding tells what a run-up gives.
    const repeated = runUp ? (await context.decodeAudioData(runUp)).length : 0;
    for (let index = 0; index < Math.min(audio.numberOfChannels, WAV_LIMITS.channels); index++) {
      // Room that is never written to takes no memory.
      const channel = (channels[index] ??= new Int16Array(MOST_SECONDS * RATE_HZ));
      copySamples(audio.getChannelData(index).subarray(repeated), channel.subarray(length));
    }
    length += audio.length - repeated;
  }
  return { channels: channels.map((channel) => channel.subarray(0, length)), rateHz: RATE_HZ };
}

/** May use the bytes up. */
export async function decodeAudio(bytes: Uint8Array, format: string): Promise<Samples> {
  if (bytes.length > AUDIO_LIMITS.bytes) throw tooLong(format);
  return decodePieces(bytes, format).catch((error: unknown) => {
    throw error instanceof Refusal ? error : new Refusal(say.cannotDecode(format));
  });
}
