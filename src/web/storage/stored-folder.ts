/** One folder as this tab has it: its rows, and the changes and versions that are not stored yet. */
import type { Version } from '../../formats/saved/history.ts';
import {
  formatVersionOf,
  readDocument,
  writeDocument,
  type Kind,
  type SavedDocument,
} from '../../formats/saved/kind.ts';
import { keyOfContent } from '../../machine/content-key.ts';
import { Folder, type Cause } from '../../machine/folder.ts';
import { revisionOf, withChanges, type Batch, type Change, type Row } from './conflict.ts';
import { LOOP_PREFIX } from './database.ts';

export interface Tab {
  readonly id: string;
  readonly touchedMs: number;
  noteChange(): void;
  tell(news: 'damaged' | 'newer' | 'wiped'): void;
}

type Content = Pick<SavedDocument, 'version' | 'text'>;

export class StoredFolder {
  readonly folder = new Folder<unknown>();
  /** Set once the folder is wanted. */
  kind: Kind<unknown> | undefined;
  isRead = false;
  /** Whether storage may hold something that is not taken in. */
  isStale = true;
  readonly rows = new Map<string, Row>();
  /** The keys of documents that have changed, and are yet to be written down. */
  private readonly changed = new Set<string>();
  private readonly changes = new Set<Change>();
  readonly versions = new Set<Version>();
  private serial = 0;
  private lastKeptMs = 0;

  constructor(
    readonly section: string,
    private readonly tab: Tab,
  ) {
    this.folder.listen(({ key, isNew, replaced }) => {
      if (!isNew || !this.kind) return;
      if (replaced) this.keep(writeDocument(this.kind, replaced.data), replaced.cause);
      this.changed.add(key);
      tab.noteChange();
    });
  }

  /** Writes down what has changed, and gives all that is not stored yet. */
  collect(): Batch | undefined {
    for (const key of this.changed) {
      const content = writeDocument(this.kind as Kind<unknown>, this.folder.get(key));
      if (content.text !== (this.rows.get(key)?.text ?? '')) this.write(key, content);
    }
    this.changed.clear();
    const [changes, versions] = [[...this.changes], [...this.versions]];
    return changes.length + versions.length > 0 ? { section: this.section, changes, versions } : undefined;
  }

  /** Each version gets a later time than the one before, so that they keep their order. */
  private keep({ version, text }: Content, cause: Cause): void {
    const key = (cause === 'loop' ? LOOP_PREFIX : '') + keyOfContent(text);
    this.lastKeptMs = Math.max(Date.now(), this.lastKeptMs + 1);
    this.versions.add({ section: this.section, key, version, text, cause, atMs: this.lastKeptMs });
  }

  write(key: string, { version, text }: Content): void {
    const before: Change | undefined = this.rows.get(key);
    const base = before && this.changes.delete(before) ? before.base : revisionOf(before);
    const touchedMs = this.isRead ? this.tab.touchedMs : 0;
    const serial = ++this.serial;
    const writer = before?.writer.startsWith(this.tab.id) ? before.writer : `${this.tab.id}/${serial}`;
    const change = { section: this.section, key, version, text, writer, serial, touchedMs, base };
    this.changes.add(change);
    this.rows.set(key, change);
  }

  /** Forgets a batch that is stored, but not what has changed since. */
  confirm({ changes, versions }: Batch): void {
    for (const change of changes) this.changes.delete(change);
    for (const version of versions) this.versions.delete(version);
  }

  /** Shows the stored rows, or with none what can be known without them, and the changes that other tabs have left. */
  takeIn(stored: readonly Row[] | undefined, left: readonly Change[]): void {
    const own = this.collect()?.changes ?? [];
    const rows = withChanges(stored ?? [...this.rows.values()], [...left, ...own]);
    const keys = new Set(rows.map(({ key }) => key));
    const wiped = [...this.rows.values()].filter(({ key }) => !keys.has(key));
    for (const row of wiped) this.changes.add(row);
    if (wiped.length > 0) this.tab.tell('wiped');
    this.isRead ||= stored !== undefined;
    for (const row of rows) if (revisionOf(row) !== revisionOf(this.rows.get(row.key))) this.show(row);
  }

  private show(row: Row): void {
    const kind = this.kind as Kind<unknown>;
    const isSame = row.text === this.rows.get(row.key)?.text;
    this.rows.set(row.key, row);
    if (isSame) return;
    const reading = row.text ? readDocument(kind, row) : { data: undefined };
    if ('data' in reading) {
      // Converting may lose something, such as bytes that lay where variables now do.
      if (row.text && row.version < formatVersionOf(kind)) this.keep(row, 'upgrade');
      this.folder.takeIn(row.key, reading.data);
      return;
    }
    this.tab.tell(reading.fault);
    if (reading.fault === 'newer') return;
    this.keep(row, 'damaged');
    this.changed.add(row.key);
  }
}
