/** A version of a document, as History holds it. */
import * as v from 'valibot';
import { CAUSES, type Cause } from '../../machine/folder.ts';
import type { SavedDocument } from './kind.ts';
import { whole } from './schemas.ts';

/**
 * For each folder, and once more for what its programs replaced in a loop. Past either bound the oldest versions
 * go, but never the newest.
 */
export const HISTORY_LIMITS = { versions: 500, characters: 20_000_000 } as const;

/** Its key is not the document's: equal content has the same key, and so is kept once. */
export interface Version extends SavedDocument {
  readonly cause: Cause;
  /** When it was kept, in milliseconds since 1970 UTC. */
  readonly atMs: number;
}

export const savedDocument = v.object({
  section: v.string(),
  key: v.string(),
  version: whole(1),
  text: v.string(),
});
export const version = v.object({ ...savedDocument.entries, cause: v.picklist(CAUSES), atMs: whole(0) });
