/** `pocket1500 check`: a line for each likely slip of a listing. */
import { writeListing, readListingText, type Listing } from '../formats/listing.ts';
import { readListing } from '../formats/listing-file.ts';
import { isWav } from '../formats/file-limits.ts';
import { firstProgram } from '../formats/found-files.ts';
import { isImage } from '../formats/image.ts';
import { refuseOtherFormats } from '../formats/other-formats.ts';
import { readFiles } from '../formats/program-file.ts';
import { slipsIn } from '../formats/slips.ts';
import { about, readWithinLimit, sourceName, warnOf } from './program-files.ts';
import { fail, printable } from './terminal.ts';
import { words, worded } from './words.ts';

/** A text is checked as it was typed, since its line numbers may have slips too. */
function listingIn(bytes: Uint8Array): Listing {
  if (isWav(bytes) || isImage(bytes))
    return readListingText(writeListing(firstProgram(readFiles(bytes)).image));
  refuseOtherFormats(bytes);
  return readListing(bytes);
}

async function checkOne(path: string): Promise<void> {
  const { lines, notices } = await about(path, async () => listingIn(await readWithinLimit(path)));
  warnOf(
    path,
    notices.map(({ text }) => text),
  );
  const slips = slipsIn(lines).map(({ line, text }) =>
    words().check.slip(String(line.line.number), worded(text)),
  );
  const rows = slips.length > 0 ? slips : [words().check.none];
  process.stdout.write(printable(rows.map((row) => `${sourceName(path)}: ${row}\n`).join('')));
  if (slips.length > 0) process.exitCode = 1;
}

/** A file that cannot be read is reported, and the others are still checked. */
export async function check(paths: readonly string[]): Promise<void> {
  for (const path of paths) await checkOne(path).catch(fail);
}
