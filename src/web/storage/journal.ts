/**
 * What a tab has not stored yet, in local storage, which is written at once. A tab that closes or cannot store
 * leaves notes there, and whichever tab finds them stores them. A mark stands for changes that are in no note.
 */
import * as v from 'valibot';
import { savedDocument, version } from '../../formats/saved/history.ts';
import { parseJson } from '../../formats/saved/schemas.ts';
import type { Batch } from './conflict.ts';
import { EARLIER_RELEASES_KEY, itemsIn, PREFIX, removeItem, setItem, withStorage } from './local-storage.ts';

export const NOTE_PREFIX = `${PREFIX}note:`;
const MARK_PREFIX = `${PREFIX}unstored:`;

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
    // The window's name outlasts a reload, and needs no room.
    if (!setItem(MARK_PREFIX + this.tab, '')) window.name = MARK_PREFIX + this.tab;
  }

  /** Makes this tab's notes hold these batches. One that finds no room leaves the note before it as it is. */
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
    const earlier = itemsIn(PREFIX).filter(([key]) => EARLIER_RELEASES_KEY.test(key));
    const notes = itemsIn(NOTE_PREFIX).flatMap(([key, text]) => {
      const found = parseJson(text);
      if (key.includes(this.tab) || !v.is(batch, found)) return [];
      // Its tab may have written a later one meanwhile.
      const remove = (): void => {
        if (withStorage((storage) => storage.getItem(key)) === text) removeItem(key);
      };
      return [{ batches: [found], remove }];
    });
    if (earlier.length === 0) return notes;
    const { batchesIn } = await import('./earlier-releases.ts');
    return [
      { batches: batchesIn(earlier), remove: () => earlier.forEach(([key]) => removeItem(key)) },
      ...notes,
    ];
  }

  /** The other tabs that have changes of which no note tells, or that ended with some. */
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
