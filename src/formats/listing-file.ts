/** A BASIC listing as the bytes of a file. */
import { decodeText } from './decode-text.ts';
import { ROOT } from './listing-line.ts';
import { noProgram, readRows, type Listing } from './listing.ts';
import { unwrapText } from './text.ts';

/** How 8-bit listings write the root sign. UTF-8 never holds this byte. */
const ROOT_IN_FILES = 0xfb;
/** Both byte order marks of UTF-16 start with this or the byte above. */
const UTF16_MARK = 0xfe;

/** Reads a listing file. One with no program line is refused. */
export function readListing(bytes: Uint8Array): Listing {
  const asItIs = decodeText(bytes);
  const hasRoots = (bytes[0] ?? 0) < UTF16_MARK && bytes.includes(ROOT_IN_FILES);
  const text = hasRoots ? decodeText(bytes.map((byte) => (byte === ROOT_IN_FILES ? ROOT : byte))) : asItIs;
  const [before, after] = hasRoots ? [asItIs, text].map((text) => unwrapText(text).split('\n')) : [];
  const listing = readRows(text, (row) => before?.[row - 1] !== after?.[row - 1]);
  if (listing.image.length === 1) throw noProgram();
  return listing;
}
