/**
 * The documents of one kind in a workspace. A document is plain data under a key, and is never changed in place.
 * Nothing here is stored: a host that stores a folder listens to it.
 */

export const CAUSES = [
  'load',
  'save',
  'erase',
  'edit',
  'run',
  'undo',
  'backup',
  // A running program replaced a person's version.
  'program',
  // A running program replaced its own version.
  'loop',
  // Another tab's change took its place.
  'tab',
  // It reached storage after another tab had taken the document over.
  'late',
  // It could not be read.
  'damaged',
  // It was converted from an earlier format.
  'upgrade',
  // These two are found only in what release 0.3.0 stored.
  'link',
  'shared',
] as const;
/** Why a version went to History. */
export type Cause = (typeof CAUSES)[number];

export type Author = 'person' | 'program';

/** The key in a folder that holds a single document. */
export const SOLE_DOCUMENT = 'own';

export interface FolderChange<Data> {
  readonly key: string;
  /** False for what the host has read from storage. */
  readonly isNew: boolean;
  /** The version before, if it is to be kept. */
  readonly replaced?: { readonly data: Data; readonly cause: Cause };
}

/** A function stands for a document that is costly to produce, and is called only when someone asks for it. */
type Content<Data> = Data | undefined | (() => Data | undefined);

export class Folder<Data> {
  /** Counts all changes. */
  revision = 0;
  /** Counts the times that a document was replaced rather than amended. */
  replacements = 0;
  private readonly contents = new Map<string, Content<Data>>();
  private cachedDocuments: ReadonlyMap<string, Data> | undefined;
  private readonly listeners = new Set<(change: FolderChange<never>) => void>();
  /** For each document that a program replaced last, `userActions` at that time. */
  private readonly replacedByProgram = new Map<string, number>();
  /** Counts the user's key presses and touches. */
  private userActions = 0;

  get(key = SOLE_DOCUMENT): Data | undefined {
    const content = this.contents.get(key);
    return content instanceof Function ? content() : content;
  }

  /** All documents, by key. The map stays the same object until one of them changes. */
  get documents(): ReadonlyMap<string, Data> {
    return (this.cachedDocuments ??= new Map(
      [...this.contents.keys()].map((key) => [key, this.get(key) as Data]),
    ));
  }

  /**
   * Replaces a document, or with no data removes it, and keeps the version before. A program that does so again
   * and again keeps only one version between two of the user's actions.
   */
  put(key: string, content: Content<Data>, cause: Cause): void {
    const isProgram = cause === 'program' || cause === 'loop';
    const userActionsThen = isProgram ? this.replacedByProgram.get(key) : undefined;
    const data = userActionsThen === this.userActions ? undefined : this.get(key);
    const replaced = data && { data, cause: userActionsThen === undefined ? cause : ('loop' as const) };
    if (isProgram) this.replacedByProgram.set(key, this.userActions);
    else this.replacedByProgram.delete(key);
    this.replacements++;
    this.set(content, { key, isNew: true, replaced: replaced || undefined });
  }

  /** Changes a document without keeping a version: while someone types, and for records and settings. */
  amend(key: string, content: Content<Data>, author: Author = 'person'): void {
    if (author === 'person') this.replacedByProgram.delete(key);
    this.set(content, { key, isNew: true });
  }

  /** The host calls this with a document that it has read from storage. */
  takeIn(key: string, data: Data | undefined): void {
    this.replacedByProgram.delete(key);
    this.set(data, { key, isNew: false });
  }

  /** Whether a program was the last to replace a document, with no change by a person since. */
  wasReplacedByProgram(key = SOLE_DOCUMENT): boolean {
    return this.replacedByProgram.has(key);
  }

  noteUserAction(): void {
    this.userActions++;
  }

  listen(listener: (change: FolderChange<Data>) => void): void {
    this.listeners.add(listener);
  }

  private set(content: Content<Data>, change: FolderChange<Data>): void {
    if (content === undefined) this.contents.delete(change.key);
    else this.contents.set(change.key, content);
    this.cachedDocuments = undefined;
    this.revision++;
    for (const listener of this.listeners) listener(change as FolderChange<never>);
  }
}
