/** Joins a backup to what is stored. Its work and settings stand, and History keeps the work that they replace. */
import type { Backup } from '../../formats/saved/backup.ts';
import {
  dataIn,
  kindNameIn,
  writeDocument,
  type Kind,
  type SavedDocument,
} from '../../formats/saved/kind.ts';
import { Shelf, SHELF_FOLDER, type ShelfDocument } from '../../machine/shelf.ts';
import { Workspace } from '../../machine/workspace.ts';
import type { Store } from './store.ts';
import type { StoredFolder } from './stored-folder.ts';

export interface Restored {
  readonly section: string;
  readonly effect: 'added' | 'replaced' | 'changed';
}

/** A file replaces none on the shelf, where each was put on purpose. */
function restoreFiles({ folder }: StoredFolder, files: readonly ShelfDocument[]): Restored['effect'][] {
  const shelf = new Shelf(new Workspace(() => folder));
  const before = shelf.list().length;
  for (const file of files.toSorted((a, b) => a.order - b.order)) shelf.putBack(file);
  return Array.from({ length: shelf.list().length - before }, () => 'added');
}

function restoreDocument(
  { folder, rows }: StoredFolder,
  kind: Kind<unknown>,
  document: SavedDocument,
): Restored['effect'][] {
  const { key } = document;
  const row = rows.get(key);
  const [present, restored] = [row && dataIn(kind, row), dataIn(kind, document)];
  const wanted = kind.merge ? kind.merge(present, restored) : restored;
  if (writeDocument(kind, wanted).text === writeDocument(kind, present).text) return [];
  if (kind.isWork) folder.put(key, wanted, 'backup');
  else folder.amend(key, wanted);
  return [present === undefined ? 'added' : kind.isWork ? 'replaced' : 'changed'];
}

/** Gives one entry for each document that is different afterwards. */
export async function restore(
  store: Store,
  { documents, history }: Backup,
  kinds: ReadonlyMap<string, Kind<unknown>>,
): Promise<Restored[]> {
  const folders = [...new Set(documents.map(({ section }) => section))].map((section) => store.at(section));
  const kindOf = ({ section }: StoredFolder): Kind<unknown> | undefined => kinds.get(kindNameIn(section));
  await store.load(
    folders.flatMap((stored) => (kindOf(stored) ? [[stored.folder, kindOf(stored) as Kind<unknown>]] : [])),
  );
  await store.refresh();

  const nowMs = Date.now();
  for (const version of history)
    store.at(version.section).versions.add({ ...version, atMs: Math.min(version.atMs, nowMs - 1) });
  const restored: Restored[] = [];
  store.around(() => {
    for (const stored of folders) {
      const { section } = stored;
      const [kind, own] = [kindOf(stored), documents.filter((document) => document.section === section)];
      if (!kind) {
        for (const document of own) stored.write(document.key, document);
        continue;
      }
      const effects =
        kind.name === SHELF_FOLDER
          ? restoreFiles(
              stored,
              own.map((document) => dataIn(kind, document) as ShelfDocument),
            )
          : own.flatMap((document) => restoreDocument(stored, kind, document));
      for (const effect of effects) restored.push({ section, effect });
    }
  });
  store.noteChange();
  return restored;
}
