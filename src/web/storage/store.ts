/** Keeps this tab's folders in step with the database. */
import { signal } from '@preact/signals';
import type { Version } from '../../formats/saved/history.ts';
import { UNREAD, type Kind, type SavedDocument } from '../../formats/saved/kind.ts';
import type { Folder } from '../../machine/folder.ts';
import { withChanges, type Batch, type Row } from './conflict.ts';
import { Database, isFull } from './database.ts';
import { Journal } from './journal.ts';
import { StoredFolder, type Tab } from './stored-folder.ts';

export type News = 'damaged' | 'newer' | 'wiped' | 'displaces' | 'late' | 'silent';
export type Failure = 'full' | 'unreachable';

export class Store implements Tab {
  /** This tab's id. It begins with the time, so that tabs sort by age. */
  readonly id = [Date.now(), ...crypto.getRandomValues(new Uint32Array(1))].join('-');
  touchedMs = Date.now();
  /** Why the latest reading or writing did not succeed. */
  readonly failure = signal<Failure | undefined>(undefined);
  readonly journal = new Journal(this.id);
  readonly database = new Database(() => this.markStale());
  /** Asks for a `sync` soon. */
  onChange: () => void = () => undefined;
  /** Hears of each folder that has been written, for other tabs. */
  onStored: (folder: StoredFolder) => void = () => undefined;
  /** The latest news for the user. Each is a new object. */
  readonly news = signal<{ readonly kind: News } | undefined>(undefined);
  /** Wraps the taking in of what was read, since a document may be part of the running machine. */
  around = (takeIn: () => void): void => takeIn();

  private readonly folders = new Map<string, StoredFolder>();
  /** What other tabs have left in the journal, while it cannot be stored. */
  private left: Batch[] = [];
  private queue: Promise<unknown> = Promise.resolve();

  at(section: string): StoredFolder {
    const stored = this.folders.get(section) ?? new StoredFolder(section, this);
    this.folders.set(section, stored);
    return stored;
  }

  /** Undefined for a folder that is never stored. */
  find(folder: Folder<unknown>): StoredFolder | undefined {
    return [...this.folders.values()].find((stored) => stored.folder === folder);
  }

  /** Ends once the folders hold what is stored, or once it is known that they cannot be read for now. */
  async load(wanted: readonly (readonly [Folder<unknown>, Kind<unknown>])[]): Promise<void> {
    const unread = wanted.flatMap(([folder, kind]) => {
      const stored = this.find(folder);
      if (stored) stored.kind ??= kind;
      return stored && !stored.isRead ? [stored] : [];
    });
    if (unread.length === 0) return;
    if (this.failure.peek() === 'unreachable') this.takeIn(unread, undefined);
    else await this.sync();
  }

  tell(kind: News): void {
    this.news.value = { kind };
  }

  noteChange(): void {
    this.journal.markUnstored();
    this.onChange();
  }

  /** Notes that some folders, or all, may have been changed elsewhere. */
  markStale(section?: string): void {
    for (const stored of this.folders.values())
      stored.isStale ||= (section ?? stored.section) === stored.section;
    this.onChange();
  }

  /** Stores what has changed, and reads what is unread or stale. Gives whether all of that succeeded. */
  sync(): Promise<boolean> {
    return this.inTurn(async () => {
      const errors: unknown[] = [];
      const attempt = async (step: () => Promise<void>): Promise<void> => {
        // A full storage may still take a smaller batch.
        if (errors.every(isFull)) await step().catch((error: unknown) => errors.push(error));
      };
      await attempt(() => this.storeLeft());
      for (const stored of this.folders.values()) await attempt(() => this.storeOwn(stored));
      const due = [...this.folders.values()].filter(({ kind, isStale }) => kind && isStale);
      if (due.length > 0) await attempt(() => this.read(due));
      this.takeIn(
        due.filter(({ isRead }) => !isRead),
        undefined,
      );

      this.failure.value = errors.length === 0 ? undefined : errors.every(isFull) ? 'full' : 'unreachable';
      const unstored = this.collect();
      if (errors.length > 0 || unstored.length === 0) this.journal.write(unstored);
      if (errors.length > 0 || unstored.length > 0) this.onChange();
      return errors.length === 0;
    });
  }

  /** Like `sync`, but it reads everything anew. */
  refresh(): Promise<boolean> {
    this.markStale();
    return this.sync();
  }

  /** All that this tab has not stored yet. */
  collect(): Batch[] {
    return [...this.folders.values()].flatMap((stored) => stored.collect() ?? []);
  }

  /** Every document that is stored or that this tab holds. */
  async documents(): Promise<Row[]> {
    await this.refresh();
    const stored = await this.inTurn(() => this.database.rows().catch(() => []));
    const changes = [...this.left, ...this.collect()].flatMap(({ changes }) => changes);
    const held = [...this.folders.values()].flatMap(({ rows }) => [...rows.values()]);
    return withChanges([...held, ...stored], changes).filter(({ text }) => text);
  }

  /** The History, stored or not, newest first, with equal content once: all of it, or a folder's keys with a prefix. */
  async versions(of?: { section: string; prefix: string }): Promise<Version[]> {
    await this.sync();
    const stored = await this.inTurn(() => this.database.versions(of).catch(() => []));
    const unstored = [...this.left, ...this.collect()].flatMap(({ versions }) => versions);
    const all = [
      ...stored,
      ...unstored.filter(({ section, key }) => !of || (section === of.section && key.startsWith(of.prefix))),
    ];
    const byContent = new Map<string, Version>();
    for (const { section, key, version, text, cause, atMs } of all.sort((a, b) => a.atMs - b.atMs))
      byContent.set(`${section}\n${text}`, { section, key, version, text, cause, atMs });
    return [...byContent.values()].sort((a, b) => b.atMs - a.atMs);
  }

  /** Removes documents, and their History too. It rejects unless they are gone. */
  async erase(matches: (document: SavedDocument) => boolean): Promise<void> {
    await this.sync();
    for (const { versions } of this.folders.values())
      for (const version of versions) if (matches(version)) versions.delete(version);
    const sections = await this.inTurn(() => this.database.erase(matches, `${this.id}/erasure`));
    for (const section of sections) this.onStored(this.at(section));
    await this.refresh();
  }

  private inTurn<Result>(step: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(step);
    this.queue = result.catch(() => undefined);
    return result;
  }

  private async storeLeft(): Promise<void> {
    const notes = await this.journal.othersNotes();
    this.left = notes.flatMap(({ batches }) => batches);
    for (const { section } of this.left) this.markStale(section);
    for (const note of notes) {
      for (const batch of note.batches) await this.commit(batch);
      if (note.batches.some(({ section }) => section === UNREAD)) this.tell('damaged');
      note.remove();
    }
    this.left = [];
  }

  private async storeOwn(stored: StoredFolder): Promise<void> {
    const batch = stored.collect();
    if (!batch) return;
    await this.commit(batch);
    stored.confirm(batch);
  }

  private async commit(batch: Batch): Promise<void> {
    const stored = this.at(batch.section);
    const outcomes = await this.database.commit(batch);
    if (outcomes.includes('late')) this.markStale(batch.section);
    for (const news of ['displaces', 'late'] as const)
      if (stored.kind?.isWork && outcomes.includes(news)) this.tell(news);
    this.onStored(stored);
  }

  private async read(folders: readonly StoredFolder[]): Promise<void> {
    // Cleared first, so that what another tab stores during the reading is not missed.
    for (const stored of folders) stored.isStale = false;
    try {
      this.takeIn(folders, await this.database.rows(folders.map(({ section }) => section)));
    } catch (error) {
      for (const stored of folders) stored.isStale = true;
      throw error;
    }
  }

  private takeIn(folders: readonly StoredFolder[], rows: readonly Row[] | undefined): void {
    if (folders.length === 0) return;
    this.around(() => {
      for (const stored of folders) {
        const isHere = ({ section }: { section: string }): boolean => section === stored.section;
        stored.takeIn(
          rows?.filter(isHere),
          this.left.filter(isHere).flatMap(({ changes }) => changes),
        );
      }
    });
  }
}
