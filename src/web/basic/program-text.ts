/** The program as the editor shows it, and whether the machine holds all of that. */
import { textOf } from '../../formats/listing-draft.ts';
import { parseListing } from '../../formats/listing.ts';
import type { JoinedListing } from '../../formats/wrapped-listing.ts';
import { orRefusal, Refusal } from '../../machine/phrase.ts';
import type { Basic } from '../../programs/basic/basic.ts';
import { fittingImage } from '../../programs/basic/memory/work-area.ts';
import { say } from './words.ts';

export function programText(basic: Basic): string {
  return textOf(basic.work.draft, basic.image);
}

/** By a row's text, so a row loses its marks once it is changed. */
const joins = new WeakMap<Basic, Map<string, readonly number[]>>();

/** Where the rows of a wrapped listing were joined. */
export function joinsOf(basic: Basic): ReadonlyMap<string, readonly number[]> {
  return joins.get(basic) ?? new Map();
}

export function noteJoins(basic: Basic, { joined }: JoinedListing): void {
  joins.set(basic, new Map([...joinsOf(basic), ...joined.map((row) => [row.text, row.joins] as const)]));
}

/** Why the machine holds an older program than the editor's text, if it does. */
export function unstoredText(basic: Basic): Refusal | undefined {
  const image =
    basic.work.draft && orRefusal(() => fittingImage(parseListing(programText(basic)), basic.room));
  return image instanceof Refusal ? new Refusal(say.mendFirst(image.phrase)) : undefined;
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
