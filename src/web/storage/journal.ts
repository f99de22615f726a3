/**
 * Local storage is written at once, so a tab that closes or cannot reach IndexedDB leaves its changes there: one note
 * for each folder. Whichever tab finds a note stores it. If a note does not fit, the tab leaves a mark instead, so
 * that the loss can be reported.
 */
import * as v from 'valibot';
import { savedDocument, version } from '../../formats/saved/history.ts';
import { parseJson } from '../../formats/saved/schemas.ts';
import type { Batch } from './conflict.ts';
import { EARLIER_RELEASES_KEY, itemsIn, PREFIX, removeItem, setItem, withStorage } from './local-storage.ts';

export const NOTE_PREFIX = `${PREFIX}note:`;
const MARK_PREFIX = `${PREFIX}unstored:`;

/** The fields are explained in conflict.ts. */
const change = v.object({
  ...savedDocument.entries,
  writer: v.string(),
  serial: v.number(),
  touchedMs: v.number(),
  base: v.optional(v.string()),
});
const batch = v.object({ section: v.string(), changes: v.array(change), versions: v.array(version) });

export interface Note {
  readonly batches: readonly Batch[];
  remove(): void;
}

export class Journal {
  /** Whether this tab has changes that are neither stored nor in a note. */
  hasUnstored = false;

  constructor(private readonly tab: string) {}

  markUnstored(): void {
    if (this.hasUnstored) return;
    this.hasUnstored = true;
    // The window's name outlasts a reload, and does not count against the storage quota.
    if (!setItem(MARK_PREFIX + this.tab, '')) window.name = MARK_PREFIX + this.tab;
  }

  /** Replaces this tab's notes. If a batch does not fit, its previous note is kept. */
  write(batches: readonly Batch[]): void {
    const prefix = `${NOTE_PREFIX}${this.tab}:`;
    const notes = new Map(batches.map((batch) => [prefix + batch.section, JSON.stringify(batch)]));
    for (const [key] of itemsIn(prefix)) if (!notes.has(key)) removeItem(key);
    const unwritten = [...notes]
      .sort(([, a], [, b]) => a.length - b.length)
      .filter(([key, text]) => !setItem(key, text));
    if (unwritten.length > 0) return this.markUnstored();
    this.hasUnstored = false;
    this.forgetMark(this.tab);
  }

  /** The oldest first. */
  async othersNotes(): Promise<Note[]> {
    const legacyItems = itemsIn(PREFIX).filter(([key]) => EARLIER_RELEASES_KEY.test(key));
    const notes = itemsIn(NOTE_PREFIX).flatMap(([key, text]) => {
      const found = parseJson(text);
      if (key.includes(this.tab) || !v.is(batch, found)) return [];
      // Its tab may have written a later one meanwhile.
      const remove = (): void => {
        if (withStorage((storage) => storage.getItem(key)) === text) removeItem(key);
      };
      return [{ batches: [found], remove }];
    });
    if (legacyItems.length === 0) return notes;
    const { batchesIn } = await import('./earlier-releases.ts');
    return [
      { batches: batchesIn(legacyItems), remove: () => legacyItems.forEach(([key]) => removeItem(key)) },
      ...notes,
    ];
  }

  /** The other tabs, open or closed, that have changes which are missing from the journal. */
  get markedTabs(): string[] {
    return [...itemsIn(MARK_PREFIX).map(([key]) => key), window.name]
      .filter((mark) => mark.startsWith(MARK_PREFIX))
      .map((mark) => mark.slice(MARK_PREFIX.length))
      .filter((tab) => tab !== this.tab);
  }

  forgetMark(tab: string): void {
    removeItem(MARK_PREFIX + tab);
    if (window.name === MARK_PREFIX + tab) window.name = '';
  }
}
