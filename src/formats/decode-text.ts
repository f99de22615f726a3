import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** A file's text: UTF-8, or the UTF-16 that its byte order mark names. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
