import { utf16toStringLoose } from '@exodus/bytes/utf16.js';
import { utf8toStringLoose } from '@exodus/bytes/utf8.js';

const MARK = /^\uFEFF/;

/** A file's text: UTF-8, or the UTF-16 that its byte order mark names. Half a last character is left out. */
export function decodeText(bytes: Uint8Array): string {
  const start = `${bytes[0]},${bytes[1]}`;
  const pairs = bytes.subarray(0, bytes.length & ~1);
  if (start === '255,254') return utf16toStringLoose(pairs, 'uint8-le').replace(MARK, '');
  if (start === '254,255') return utf16toStringLoose(pairs, 'uint8-be').replace(MARK, '');
  return utf8toStringLoose(bytes).replace(MARK, '');
}
