/**
 * A number as its eight bytes. The decimal form is the exponent, the sign, and twelve digits, two to a byte.
 * The binary form has B2 in byte 4, and then a signed word.
 */
import { compose, twelveDigitsOf } from './decimal.ts';

export const NUMBER_BYTES = 8;
const BINARY_MARK = 0xb2;
const NEGATIVE = 0x80;
const MILLION = 1e6;

/** Writes a whole number's last twelve digits, two to a byte. */
export function writeDigits(bytes: Uint8Array, at: number, digits: number): void {
  const high = Math.floor(digits / MILLION);
  for (let index = 5, rest = (digits - high * MILLION) | 0; index >= 0; index--) {
    if (index === 2) rest = high | 0;
    const pair = rest % 100;
    bytes[at + index] = (((pair / 10) | 0) << 4) | (pair % 10);
    rest = (rest / 100) | 0;
  }
}

/** Twelve digits. Half a byte that is no digit counts as `most` at most. */
export function readDigits(bytes: Uint8Array, at: number, most = 9): number {
  let digits = 0;
  for (let index = at; index < at + 6; index++) {
    const byte = bytes[index] as number;
    digits = digits * 100 + Math.min(byte >> 4, most) * 10 + Math.min(byte & 0xf, most);
  }
  return digits;
}

export function writeNumber(bytes: Uint8Array, at: number, value: number): void {
  const size = Math.abs(value);
  const digits = size && twelveDigitsOf(size);
  // The quotient is a power of ten, give or take a rounding error.
  bytes[at] = size && Math.round(Math.log10(size / digits)) + 11;
  bytes[at + 1] = value < 0 ? NEGATIVE : 0;
  writeDigits(bytes, at + 2, digits);
}

export function writeBinary(bytes: Uint8Array, at: number, value: number): void {
  bytes.fill(0, at, at + NUMBER_BYTES);
  bytes[at + 4] = BINARY_MARK;
  bytes[at + 5] = value >> 8;
  bytes[at + 6] = value;
}

export function isBinary(bytes: Uint8Array, at: number): boolean {
  return bytes[at + 4] === BINARY_MARK;
}

/** Either form. Bytes that make no number still give one, and an exponent out of range gives 0. */
export function readNumber(bytes: Uint8Array, at: number): number {
  const signedAt = (index: number): number => ((bytes[at + index] as number) << 24) >> 24;
  if (isBinary(bytes, at)) return signedAt(5) * 256 + (bytes[at + 6] as number);
  const [exponent, digits] = [signedAt(0), readDigits(bytes, at + 2)];
  if (digits === 0 || exponent > 99) return 0;
  return compose(bytes[at + 1] ? -digits : digits, exponent - 11);
}
