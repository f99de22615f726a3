/** A BASIC listing as a whole file or paste. */
import { decodeText } from './decode-text.ts';
import { ROOT } from './listing-line.ts';
import { ListingRefusal, noProgram, readRows, withinLimits, type Listing } from './listing.ts';
import { say } from './source-words.ts';
import { unwrapText } from './text.ts';
import { joinWrapped, type JoinedRow } from './wrapped-listing.ts';

/** How 8-bit listings write the root sign. UTF-8 never holds this byte. */
const ROOT_IN_FILES = 0xfb;
/** Both byte order marks of UTF-16 start with this or the byte above. */
const UTF16_MARK = 0xfe;

/** Such as `1$ = "A"`, `4100  B5 01` or `II F1: RUN`. */
const ROW_OF_OTHER_FILE = /^(\d+\$?(\([\d,]+\))? = |[\dA-F]{4} {2}[\dA-F]{2}\b|I+ ["F])/;

export interface WholeListing extends Listing {
  /** The text that was read, in which the rows of a wrapped listing are joined. */
  readonly text: string;
  readonly joined: readonly JoinedRow[];
}

/** Reads a listing that comes whole, as a file or a paste. One with no statement is refused. */
export function readWholeListing(
  given: string,
  hasRootByte: (row: number) => boolean = () => false,
): WholeListing {
  const plain = withinLimits(given);
  const rows = plain.trim().split('\n');
  if (rows.every((row) => ROW_OF_OTHER_FILE.test(row))) throw new ListingRefusal(1, say.listing.otherFile());
  const { text, joined } = joinWrapped(plain) ?? { text: plain, joined: [] };
  const listing = readRows(text, (row) => joined.length === 0 && hasRootByte(row));
  if (!listing.lines.some(({ line }) => line.isStatement)) throw noProgram();
  const ofJoins = joined[0] ? [{ row: joined[0].row, text: say.listing.joined(joined.length) }] : [];
  return { ...listing, text, joined, notices: [...ofJoins, ...listing.notices] };
}

export function listingText(bytes: Uint8Array): string {
  const hasRoots = (bytes[0] ?? 0) < UTF16_MARK && bytes.includes(ROOT_IN_FILES);
  return decodeText(hasRoots ? bytes.map((byte) => (byte === ROOT_IN_FILES ? ROOT : byte)) : bytes);
}

export function readListing(bytes: Uint8Array): WholeListing {
  const [asItIs, text] = [decodeText(bytes), listingText(bytes)];
  const [before, after] = text !== asItIs ? [asItIs, text].map((text) => unwrapText(text).split('\n')) : [];
  return readWholeListing(text, (row) => before?.[row - 1] !== after?.[row - 1]);
}
