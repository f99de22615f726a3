/** How large a file may be. Hosts ask before they read one, and before they load the code that reads it. */
import { Refusal } from '../machine/phrase.ts';
import { say } from './words.ts';

export const WAV_LIMITS = { bytes: 1_000_000_000, minutes: 120, channels: 8 } as const;
export const MAX_FILE_BYTES = WAV_LIMITS.bytes;
const MAX_LISTING_OR_IMAGE_BYTES = 1_000_000;

export function isWav(bytes: Uint8Array): boolean {
  return /^(RIFF|RIFX|RF64).{4}WAVE/s.test(String.fromCharCode(...bytes.subarray(0, 12)));
}

/** The size up to which a file that starts like this is read. */
export function sizeLimitFor(start: Uint8Array): number {
  return isWav(start) ? MAX_FILE_BYTES : MAX_LISTING_OR_IMAGE_BYTES;
}

export function checkFileSize(size: number, limit: number = MAX_FILE_BYTES): void {
  if (size <= limit) return;
  const [wav, other] = [MAX_FILE_BYTES / 1e6, MAX_LISTING_OR_IMAGE_BYTES / 1e6];
  throw new Refusal(say.file.tooLarge(wav, other));
}
