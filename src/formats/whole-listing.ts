/** A BASIC listing as a whole file or paste. */
import {
  ListingRefusal,
  noProgram,
  readRows,
  withinLimits,
  type Listing,
  type RowNotice,
} from './listing.ts';
import { say } from './source-words.ts';
import { joinsInText, joinWrapped, type JoinedListing } from './wrapped-listing.ts';

/** Such as `1$ = "A"`, `4100  B5 01` or `II F1: RUN`. */
const ROW_OF_OTHER_FILE = /^(\d+\$?(\([\d,]+\))? = |[\dA-F]{4} {2}[\dA-F]{2}\b|I+ ["F])/;

/** Its text is the one that was read, in which the rows of a wrapped listing are joined. */
export type WholeListing = Listing & JoinedListing;

const MOST_NAMED_LINES = 12;

function noticesOnJoins(listing: JoinedListing): RowNotice[] {
  const { text, joined, doubtful } = listing;
  if (!joined[0]) return [];
  const rows = text.split('\n');
  const named = (numbers: readonly number[]): string =>
    numbers.slice(0, MOST_NAMED_LINES).join(', ') + (numbers.length > MOST_NAMED_LINES ? ', …' : '');
  const [inText, unsure] = [
    joinsInText(listing),
    doubtful.map((row) => parseInt(rows[row - 1] as string, 10)),
  ];
  const phrases = [
    say.listing.joined(joined.length),
    ...(unsure.length > 0 ? [say.listing.mayBeRest(named(unsure))] : []),
    ...(inText.length > 0 ? [say.listing.joinedInText(named(inText))] : []),
  ];
  return phrases.map((phrase) => ({ row: joined[0]?.row ?? 1, text: phrase }));
}

/** Reads a listing that comes whole, as a file or a paste. One with no statement is refused. */
export function readWholeListing(
  given: string,
  hasRootByte: (row: number) => boolean = () => false,
): WholeListing {
  const plain = withinLimits(given);
  const rows = plain.trim().split('\n');
  if (rows.every((row) => ROW_OF_OTHER_FILE.test(row))) throw new ListingRefusal(1, say.listing.otherFile());
  const wrapped = joinWrapped(plain) ?? { text: plain, joined: [], doubtful: [] };
  const { text, joined } = wrapped;
  const listing = readRows(text, (row) => joined.length === 0 && hasRootByte(row));
  if (!listing.lines.some(({ line }) => line.isStatement)) throw noProgram();
  return { ...listing, ...wrapped, notices: [...noticesOnJoins(wrapped), ...listing.notices] };
}
