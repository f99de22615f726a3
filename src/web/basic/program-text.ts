/** The program as the editor shows it, and whether the machine holds all of that. */
import { toBase64 } from '@exodus/bytes/base64.js';
import { hasComments, textOf } from '../../formats/listing-draft.ts';
import { parseListing } from '../../formats/listing.ts';
import { unwrapText } from '../../formats/text.ts';
import { Refusal } from '../../machine/phrase.ts';
import type { Basic } from '../../programs/basic/basic.ts';
import { fittingImage } from '../../programs/basic/memory/work-area.ts';
import type { Draft } from '../../programs/basic/run/saved.ts';
import { say } from './words.ts';

export function programText(basic: Basic): string {
  return textOf(basic.work.draft, basic.image);
}

/** The text of a listing, for the editor to show, if it has comments that the machine cannot hold. */
export function draftOf(listing: string, image: Uint8Array): Draft | undefined {
  const text = unwrapText(listing);
  return hasComments(text) ? { text, image: toBase64(image) } : undefined;
}

export function hasProgram(basic: Basic): boolean {
  return basic.image.length > 1;
}

/** Why the machine holds an older program than the editor's text, if it does. */
export function unstoredText(basic: Basic): Refusal | undefined {
  try {
    if (basic.work.draft) fittingImage(parseListing(programText(basic)), basic.room);
    return undefined;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return new Refusal(say.mendFirst(error.phrase));
  }
}

/** Gives a quick way to ask the same again and again. */
export function watchUnstoredText(basic: Basic): () => boolean {
  let known: { draft: unknown; revision: number; isUnstored: boolean } | undefined;
  return () => {
    const [{ draft }, revision] = [basic.work, basic.programRevision];
    if (!known || known.draft !== draft || known.revision !== revision)
      known = { draft, revision, isUnstored: unstoredText(basic) !== undefined };
    return known.isUnstored;
  };
}

export function requireStoredText(basic: Basic): void {
  const refusal = unstoredText(basic);
  if (refusal) throw refusal;
}
