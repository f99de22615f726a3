/** Folders as signals, for the page's own documents. */
import { batch, computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Cause, Folder } from '../machine/folder.ts';

const watched = new WeakMap<Folder<unknown>, ReadonlySignal<ReadonlyMap<string, unknown>>>();

export function watchFolder<Data>(folder: Folder<Data>): ReadonlySignal<ReadonlyMap<string, Data>> {
  if (!watched.has(folder)) {
    // Listed only when it is read, so that taking in a long folder stays linear in time.
    const list = signal(() => folder.documents);
    folder.listen(() => (list.value = () => folder.documents));
    watched.set(
      folder,
      computed(() => list.value()),
    );
  }
  return watched.get(folder) as ReadonlySignal<ReadonlyMap<string, Data>>;
}

/** An object each of whose fields is a document, so that two tabs meet only where they change the same one. */
export class Fields<Values extends object> {
  private readonly values: ReadonlySignal<Values>;

  constructor(
    readonly folder: Folder<Partial<Values>>,
    private readonly defaults: Values,
  ) {
    const documents = watchFolder(folder);
    this.values = computed(() => Object.assign({}, defaults, ...documents.value.values()) as Values);
  }

  get value(): Values {
    return this.values.value;
  }

  peek(): Values {
    return this.values.peek();
  }

  /** With a cause, History keeps each field as it was. */
  change(changes: Partial<Values>, cause?: Cause): void {
    batch(() => {
      for (const [key, value] of Object.entries(changes)) {
        if (value === this.peek()[key as keyof Values]) continue;
        const isDefault = value === undefined || value === this.defaults[key as keyof Values];
        const document = isDefault ? undefined : ({ [key]: value } as Partial<Values>);
        if (cause) this.folder.put(key, document, cause);
        else this.folder.amend(key, document);
      }
    });
  }
}
