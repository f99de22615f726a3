import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** A file's text: UTF-8, or the UTF-16 that its byte order mark names. Half a last character is left out. */
export function decodeText(bytes: Uint8Array): string {
  const isUtf16 = getBOMEncoding(bytes)?.startsWith('utf-16');
  return legacyHookDecode(isUtf16 ? bytes.subarray(0, bytes.length & ~1) : bytes);
}
