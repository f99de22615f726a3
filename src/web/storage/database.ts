/** Documents and their History in IndexedDB. A removed document leaves an empty row, so a missing row means a wipe. */
import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { HISTORY_LIMITS, type Version } from '../../formats/saved/history.ts';
import type { SavedDocument } from '../../formats/saved/kind.ts';
import { resolve, wins, type Batch, type Change, type Resolution, type Row } from './conflict.ts';

/** Safari may never answer. */
const OPEN_PATIENCE_MS = 3000;
/** Begins the keys of what programs replaced in a loop. Those versions have bounds of their own. */
export const LOOP_PREFIX = 'loop/';

interface Schema extends DBSchema {
  /** Release 0.3.0 wrote a `stamp` in place of writer and serial. */
  entries: { key: [string, string]; value: Row & { stamp?: { thread: string; serial: number } } };
  history: {
    key: [string, string];
    value: Version & { size?: number };
    indexes: { age: [section: string, atMs: number, size: number] };
  };
}
type Transaction = IDBPTransaction<Schema, ['entries', 'history'], 'readwrite'>;

/** An array sorts after every string and number. */
const within = (section: string): IDBKeyRange => IDBKeyRange.bound([section], [section, []]);

function rowOf({ stamp, ...row }: Schema['entries']['value']): Row {
  return stamp ? { ...row, writer: stamp.thread, serial: stamp.serial, touchedMs: 0 } : row;
}

/** Calls must not overlap. Each rejects if storage is full, blocked or does not answer. */
export class Database {
  private connection: Promise<IDBPDatabase<Schema>> | undefined;
  private transaction: Transaction | undefined;
  private awake: Promise<unknown> | undefined;

  /** @param onLost Hears that the connection has ended, after which anything may be different. */
  constructor(private readonly onLost: () => void) {}

  /** WebKit freezes a page that is left, and every other page would wait for its open transaction for ever. */
  sleepUntil(awake: Promise<unknown>): void {
    this.awake = awake;
    this.abort();
  }

  /** Those of some folders, or else all. */
  rows(sections?: readonly string[]): Promise<Row[]> {
    return this.transact('readonly', async (reading) => {
      const ranges = sections?.map(within) ?? [null];
      const rows = await Promise.all(
        ranges.map(async (range) => reading.objectStore('entries').getAll(range)),
      );
      return rows.flat().map(rowOf);
    });
  }

  /** Those of a folder whose keys begin with a prefix, or else all. */
  versions(of?: { section: string; prefix: string }): Promise<Version[]> {
    const range = of && IDBKeyRange.bound([of.section, of.prefix], [of.section, `${of.prefix}\uffff`]);
    return this.transact('readonly', async (reading) => reading.objectStore('history').getAll(range));
  }

  commit({ section, changes, versions }: Batch): Promise<Resolution[]> {
    return this.transact('readwrite', async (writing) => {
      const results = [];
      for (const change of changes) results.push(await apply(writing, change));
      const kept = [...versions, ...results.flatMap(({ loser }) => loser ?? [])];
      await Promise.all(
        kept.map(async (one) => writing.objectStore('history').put({ ...one, size: one.text.length })),
      );
      if (kept.length > 0) await trimHistory(writing, section);
      return results.map(({ outcome }) => outcome);
    });
  }

  /** Empties the rows that match, and deletes such versions. Gives the folders that it has changed. */
  erase(matches: (document: SavedDocument) => boolean, writer: string): Promise<Set<string>> {
    return this.transact('readwrite', async (writing) => {
      const sections = new Set<string>();
      const [entries, history] = [writing.objectStore('entries'), writing.objectStore('history')];
      for (const { section, key, version } of (await entries.getAll()).filter(matches)) {
        await entries.put({
          section,
          key,
          version,
          text: '',
          writer,
          serial: Date.now(),
          touchedMs: Date.now(),
        });
        sections.add(section);
      }
      for (let cursor = await history.openCursor(); cursor; cursor = await cursor.continue())
        if (matches(cursor.value)) await cursor.delete();
      return sections;
    });
  }

  /** A connection may die unannounced, so what fails is tried once more on a new one. */
  private async transact<Result>(
    mode: IDBTransactionMode,
    work: (transaction: Transaction) => Promise<Result>,
    isRetry = false,
  ): Promise<Result> {
    try {
      const database = await (this.connection ??= this.open());
      await this.awake;
      this.transaction = database.transaction(['entries', 'history'], mode) as Transaction;
      const [, result] = await Promise.all([this.transaction.done, work(this.transaction)]);
      return result;
    } catch (error) {
      this.abort();
      if (isFull(error)) throw error;
      this.disconnect();
      if (isRetry || error instanceof NoAnswer) throw error;
      return this.transact(mode, work, true);
    }
  }

  private abort(): void {
    try {
      this.transaction?.abort();
    } catch {
      // It has ended already.
    }
  }

  private disconnect(): void {
    this.connection?.then((database) => database.close()).catch(() => undefined);
    this.connection = undefined;
    this.onLost();
  }

  private open(): Promise<IDBPDatabase<Schema>> {
    return new Promise((resolve, reject) => {
      const opening = openDB<Schema>('pocket1500', 1, {
        upgrade(database) {
          const keyPath = ['section', 'key'];
          database.createObjectStore('entries', { keyPath });
          database.createObjectStore('history', { keyPath }).createIndex('age', ['section', 'atMs', 'size']);
        },
        blocking: () => this.disconnect(),
        terminated: () => this.disconnect(),
      });
      const timer = setTimeout(() => {
        reject(new NoAnswer());
        opening.then((database) => database.close()).catch(() => undefined);
      }, OPEN_PATIENCE_MS);
      void opening.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }
}

class NoAnswer extends Error {}

export function isFull(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'QuotaExceededError';
}

async function apply(
  writing: Transaction,
  change: Change,
): Promise<{ outcome: Resolution; loser?: Version }> {
  const { base, ...row } = change;
  const found = await writing.objectStore('entries').get([row.section, row.key]);
  const stored = found && rowOf(found);
  const outcome = resolve(change, stored);
  if (wins(outcome)) await writing.objectStore('entries').put(row);
  const lost = outcome === 'late' ? row : outcome === 'displaces' ? stored : undefined;
  if (!lost?.text) return { outcome };
  const { section, version, text, writer } = lost;
  // A tab that goes on from a late change takes that change's place in History, and so cannot flood it.
  const key = `${outcome}/${writer}/${outcome === 'late' ? base : lost.serial}/${row.key}`;
  return {
    outcome,
    loser: { section, key, version, text, cause: outcome === 'late' ? 'late' : 'tab', atMs: Date.now() },
  };
}

/** Goes by the index alone, from the newest on, so that no text is read. */
async function trimHistory(writing: Transaction, section: string): Promise<void> {
  const history = writing.objectStore('history');
  const [loops, others] = [
    { versions: 0, characters: 0 },
    { versions: 0, characters: 0 },
  ];
  let cursor = await history.index('age').openKeyCursor(within(section), 'prev');
  for (; cursor; cursor = await cursor.continue()) {
    const total = cursor.primaryKey[1].startsWith(LOOP_PREFIX) ? loops : others;
    total.versions++;
    total.characters += cursor.key[2];
    const isPastBound =
      total.versions > HISTORY_LIMITS.versions || total.characters > HISTORY_LIMITS.characters;
    if (isPastBound && total.versions > 1) await history.delete(cursor.primaryKey);
  }
}
