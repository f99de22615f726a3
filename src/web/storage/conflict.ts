/** The one rule by which a change meets what is stored: the tab that a person touched last wins. */
import type { Version } from '../../formats/saved/history.ts';
import type { SavedDocument } from '../../formats/saved/kind.ts';

export interface Row extends SavedDocument {
  /** Names a tab from the time that it takes the document over. Each of its changes builds on its last. */
  readonly writer: string;
  /** This number rises with each of the writer's changes. */
  readonly serial: number;
  /** When a person had last touched that tab. It is 0 if the tab could not read what it would replace. */
  readonly touchedMs: number;
}

export interface Change extends Row {
  /** The revision that the writer had before it. */
  readonly base?: string;
}

/** One folder's changes and the versions that they replace. They are stored together, or not at all. */
export interface Batch {
  readonly section: string;
  readonly changes: readonly Change[];
  readonly versions: readonly Version[];
}

/** With `displaces` the stored row goes to History, and with `late` the change does. */
export type Resolution = 'follows' | 'displaces' | 'late' | 'obsolete';

export function revisionOf(row: Row | undefined): string | undefined {
  return row && `${row.writer}/${row.serial}`;
}

export function resolve(change: Change, stored: Row | undefined): Resolution {
  if (!stored) return 'follows';
  if (stored.writer === change.writer) return stored.serial > change.serial ? 'obsolete' : 'follows';
  if (stored.version > change.version) return 'late';
  if (revisionOf(stored) === change.base || stored.text === change.text) return 'follows';
  return change.touchedMs > stored.touchedMs ? 'displaces' : 'late';
}

export function wins(outcome: Resolution): boolean {
  return outcome === 'follows' || outcome === 'displaces';
}

/** The rows as they will be once the changes are stored. */
export function withChanges(rows: readonly Row[], changes: readonly Change[]): Row[] {
  const idOf = ({ section, key }: Row): string => `${section}\n${key}`;
  const byId = new Map(rows.map((row) => [idOf(row), row]));
  for (const change of changes)
    if (wins(resolve(change, byId.get(idOf(change))))) byId.set(idOf(change), change);
  return [...byId.values()];
}
