/** `pocket1500 check`: a line for each likely slip of a listing. */
import { isWav } from '../formats/file-limits.ts';
import { firstProgram } from '../formats/found-files.ts';
import { isImage } from '../formats/image.ts';
import { listingText } from '../formats/listing-file.ts';
import { ListingRefusal, withinLimits, writeListing } from '../formats/listing.ts';
import { readFiles } from '../formats/program-file.ts';
import { slipsIn } from '../formats/slips.ts';
import { joinWrapped } from '../formats/wrapped-listing.ts';
import { about, readWithinLimit, sourceName, warnOf } from './program-files.ts';
import { fail, printable } from './terminal.ts';
import { words, worded } from './words.ts';

/** A text is checked as it was typed, even if one of its rows keeps it from loading. */
function listingIn(path: string, bytes: Uint8Array): { text: string; isLoadable: boolean } {
  try {
    const { image, notices } = firstProgram(readFiles(bytes));
    warnOf(path, notices);
    return {
      text: isWav(bytes) || isImage(bytes) ? writeListing(image) : listingText(bytes),
      isLoadable: true,
    };
  } catch (error) {
    if (!(error instanceof ListingRefusal)) throw error;
    warnOf(path, [error.phrase]);
    return { text: listingText(bytes), isLoadable: false };
  }
}

async function checkOne(path: string): Promise<void> {
  const { text, isLoadable } = await about(path, async () => listingIn(path, await readWithinLimit(path)));
  const slips = slipsIn(withinLimits(text), (mended) => joinWrapped(mended)?.text ?? mended);
  const rows = slips.map((slip) => words().check.slip(String(slip.lineNumber), worded(slip.text)));
  if (slips.length > 0 || !isLoadable) process.exitCode = 1;
  else rows.push(words().check.none);
  process.stdout.write(printable(rows.map((row) => `${sourceName(path)}: ${row}\n`).join('')));
}

/** A file that cannot be read is reported, and the others are still checked. */
export async function check(paths: readonly string[]): Promise<void> {
  for (const path of paths) await checkOne(path).catch(fail);
}
