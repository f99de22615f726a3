/** A BASIC listing as the bytes of a file. */
import { decodeText } from './decode-text.ts';
import { ROOT } from './listing-line.ts';
import { unwrapText } from './text.ts';
import { readWholeListing, type WholeListing } from './whole-listing.ts';

/** How 8-bit listings write the root sign. UTF-8 never holds this byte. */
const ROOT_IN_FILES = 0xfb;
/** Both byte order marks of UTF-16 start with this or the byte above. */
const UTF16_MARK = 0xfe;

export function listingText(bytes: Uint8Array): string {
  const hasRoots = (bytes[0] ?? 0) < UTF16_MARK && bytes.includes(ROOT_IN_FILES);
  return decodeText(hasRoots ? bytes.map((byte) => (byte === ROOT_IN_FILES ? ROOT : byte)) : bytes);
}

export function readListing(bytes: Uint8Array): WholeListing {
  const [asItIs, text] = [decodeText(bytes), listingText(bytes)];
  const [before, after] = text !== asItIs ? [asItIs, text].map((text) => unwrapText(text).split('\n')) : [];
  return readWholeListing(text, (row) => before?.[row - 1] !== after?.[row - 1]);
}
