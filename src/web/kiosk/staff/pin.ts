/** The operator's PIN, and the wait after too many wrong ones. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Operated } from '../../../formats/saved/kiosk.ts';
import type { Fields } from '../../folder-signals.ts';

export const PIN_DIGITS = { least: 4, most: 12 } as const;
const FREE_TRIES = 5;
const LOCKOUT_MS = 30_000;

/** People reuse PINs, so the PIN itself stays out of storage and backups. */
export function sealPin(pin: string, salt = bytesToHex(randomBytes(16))): NonNullable<Operated['pin']> {
  return { salt, sha256: bytesToHex(sha256(utf8ToBytes(salt + pin))) };
}

/** Wrong tries are stored, so that a reload does not end the wait. */
export function tryPin(
  { operated }: { operated: Fields<Operated> },
  tried: string,
): 'right' | 'wrong' | 'tooSoon' {
  const { pin, guesses: { count, atMs } = { count: 0, atMs: 0 } } = operated.peek();
  // The tablet's clock may have been set back.
  if (count >= FREE_TRIES && Math.abs(Date.now() - atMs) < LOCKOUT_MS) return 'tooSoon';
  const isRight = pin !== undefined && sealPin(tried, pin.salt).sha256 === pin.sha256;
  operated.change({ guesses: isRight ? undefined : { count: count + 1, atMs: Date.now() } });
  return isRight ? 'right' : 'wrong';
}
