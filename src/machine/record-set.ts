/** Records such as best times. Each is a document of its own, keyed by its content, so what two tabs add is joined. */
import { keyOfContent } from './content-key.ts';
import type { Folder } from './folder.ts';

export class RecordSet<Item extends object> {
  private listed: { readonly revision: number; readonly items: readonly Item[] } | undefined;

  constructor(private readonly folder: Folder<Item>) {}

  /** In no order. It stays the same array until a record changes. */
  get items(): readonly Item[] {
    const { revision } = this.folder;
    if (this.listed?.revision !== revision)
      this.listed = { revision, items: [...this.folder.documents.values()] };
    return this.listed.items;
  }

  set items(items: readonly Item[]) {
    const [old, wanted] = [this.folder.documents, new Set(items)];
    for (const [key, item] of old) if (!wanted.delete(item)) this.folder.amend(key, undefined);
    for (const item of wanted) this.folder.amend(keyOfContent(JSON.stringify(item)), item);
  }
}
