/** The shelf of named programs and data, which stands in for cassettes. Each file is a document. */
import type { Cause, Folder } from './folder.ts';
import { Refusal } from './phrase.ts';
import { say } from './words.ts';
import type { Workspace } from './workspace.ts';

/** Each program names its own kinds, and alone knows what their bytes mean. */
export interface ShelfEntry {
  readonly name: string;
  readonly kind: string;
  readonly bytes: Uint8Array;
  /** A program's text as it was typed, with the bytes that it stood for in base64. */
  readonly draft?: { readonly text: string; readonly image: string };
  /** The files that came with a program and had to take another name here, by `aliasKey`. */
  readonly aliases?: Readonly<Record<string, string>>;
}

export interface ShelfDocument extends ShelfEntry {
  /** Higher for what was put there later. */
  readonly order: number;
  /** Set where a running program wrote it. */
  readonly byProgram?: boolean;
}

export interface ShelvedEntry extends ShelfDocument {
  readonly key: string;
}

export const SHELF_FOLDER = 'shelf';
export const SHELF_LIMITS = { entries: 200, bytes: 2_000_000, nameLength: 40 } as const;
/** Ends the name under which the version before the latest stays on the shelf. */
export const EARLIER_SUFFIX = '.BAK';

export function aliasKey(name: string, kind: string): string {
  return `${kind}/${name.toUpperCase()}`;
}

export function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((byte, index) => byte === b[index]);
}

/** Each kind has its own names. */
export class Shelf {
  readonly folder: Folder<ShelfDocument>;
  /** The shelf that is searched after this one, and never changed from here. */
  readonly lent: Shelf | undefined;
  private listed: { readonly revision: number; readonly entries: readonly ShelvedEntry[] } | undefined;
  /** The folder's revision after this shelf's latest write. */
  private writtenRevision: number | undefined;

  constructor(workspace: Workspace) {
    this.folder = workspace.folder(SHELF_FOLDER);
    this.lent = workspace.lender && new Shelf(workspace.lender);
  }

  /** Where a file goes that a person keeps on purpose. */
  get personal(): Shelf {
    return this.lent ?? this;
  }

  /** The entries, with the one put last at the end. */
  list(): readonly ShelvedEntry[] {
    const { revision } = this.folder;
    if (this.listed?.revision !== revision)
      this.listed = { revision, entries: entriesOf(this.folder.documents) };
    return this.listed.entries;
  }

  get(name: string, kind: string): ShelvedEntry | undefined {
    return this.list().find((entry) => entry.name === name && entry.kind === kind);
  }

  /** What a user means by a name: letter case counts only between two that match. No name is the entry put last. */
  find(name: string, kind: string): ShelvedEntry | undefined {
    const isMeant = (entry: ShelfEntry): boolean =>
      entry.kind === kind && (!name || entry.name.toUpperCase() === name.toUpperCase());
    return this.get(name, kind) ?? this.list().findLast(isMeant) ?? this.lent?.find(name, kind);
  }

  /** A name such as `PROGRAM 2`, under which some bytes would replace nothing else. */
  spareName(stem: string, kind: string, bytes: Uint8Array): string {
    for (let count = 1; ; count++) {
      const name = `${stem} ${count}`;
      if (sameBytes(this.get(name, kind)?.bytes ?? bytes, bytes)) return name;
    }
  }

  /** A different entry of the same name stays as NAME.BAK. Past a limit, refuses and changes nothing. */
  put(entry: ShelfEntry, cause: Cause = 'save'): void {
    const { name, kind, bytes } = entry;
    const old = this.get(name, kind);
    checkName(name);
    if (!old || (sameBytes(old.bytes, bytes) && (!entry.draft || entry.draft.text === old.draft?.text)))
      return this.update({ ...entry, draft: entry.draft ?? old?.draft, bytes: bytes.slice() }, cause);
    const earlier = { ...old, name: name + EARLIER_SUFFIX };
    const oldest = this.get(earlier.name, kind);
    checkRoom([...this.list().filter((other) => other !== oldest), entry]);
    const causeFor = (replaced: ShelfDocument | undefined): Cause =>
      cause === 'program' && replaced?.byProgram ? 'loop' : cause;
    const latest = { aliases: old.aliases, ...entry, bytes: bytes.slice() };
    this.putOnTop(oldest?.key ?? this.spareKey(earlier), earlier, old.byProgram, causeFor(oldest));
    this.putOnTop(old.key, latest, cause === 'program', causeFor(old));
  }

  /** Stores an entry that is new or has only grown. It keeps no version, and does not copy the bytes. */
  update(entry: ShelfEntry, cause: Cause): void {
    const old = this.get(entry.name, entry.kind);
    checkRoom([...this.list().filter((other) => other !== old), entry]);
    const byProgram = cause === 'program' && (!old || old.byProgram);
    if (old) this.putOnTop(old.key, { aliases: old.aliases, ...entry }, byProgram);
    else this.putOnTop(this.spareKey(entry), entry, byProgram, cause);
  }

  /** Adds an entry beside any of its name, and minds no limit. */
  putBack(entry: ShelfEntry): void {
    const { name, kind, bytes } = entry;
    let spare = name;
    for (let copy = 2; this.get(spare, kind); copy++) {
      if (sameBytes((this.get(spare, kind) as ShelfEntry).bytes, bytes)) return;
      spare = `${name} ${copy}`;
    }
    const renamed = { ...entry, name: spare };
    this.putOnTop(this.spareKey(renamed), renamed, false, 'load');
  }

  /** Programs that came with the entry still find it. */
  rename(entry: ShelvedEntry, name: string): void {
    checkName(name);
    if (name !== entry.name && this.get(name, entry.kind)) throw new Refusal(say.shelfNameTaken(name));
    for (const [key, document] of this.folder.documents) {
      const aliases = Object.entries(document.aliases ?? {});
      const asked = aliases.find(
        ([asked, to]) => to === entry.name && asked.startsWith(`${entry.kind}/`),
      )?.[0];
      if (key === entry.key) this.folder.amend(key, { ...document, name });
      else if (asked)
        this.folder.amend(key, { ...document, aliases: { ...document.aliases, [asked]: name } });
    }
  }

  remove({ key }: ShelvedEntry): void {
    this.folder.put(key, undefined, 'erase');
  }

  /** Without a cause it keeps no version. The list is brought up to date here, since a program may save in a tight loop. */
  private putOnTop(key: string, entry: ShelfEntry, byProgram: boolean | undefined, cause?: Cause): void {
    const { folder } = this;
    if (this.writtenRevision !== folder.revision) this.settleNames();
    const { name, kind, bytes, draft, aliases } = entry;
    const before = this.list();
    const order = (before.at(-1)?.order ?? 0) + 1;
    const document = { name, kind, bytes, order, draft, aliases, byProgram: byProgram || undefined };
    if (cause) folder.put(key, document, cause);
    else folder.amend(key, document, byProgram ? 'program' : 'person');
    const entries = [...before.filter((other) => other.key !== key), { ...document, key }];
    this.listed = { revision: folder.revision, entries };
    this.writtenRevision = folder.revision;
  }

  /** Files of one name are numbered by their order. This stores those numbers, before a save changes the order. */
  private settleNames(): void {
    for (const { key, ...document } of this.list())
      if (document.name !== this.folder.get(key)?.name) this.folder.amend(key, document);
  }

  private spareKey({ name, kind }: ShelfEntry): string {
    let key = `${kind}/${name}`;
    while (this.folder.get(key)) key += '+';
    return key;
  }
}

/** Two tabs, or an earlier release, may have stored two files of one name. The later one then gets a number. */
function entriesOf(documents: ReadonlyMap<string, ShelfDocument>): ShelvedEntry[] {
  const taken = new Set<string>();
  return [...documents]
    .sort(([keyA, a], [keyB, b]) => a.order - b.order || (keyA < keyB ? -1 : 1))
    .map(([key, document]) => {
      let { name } = document;
      for (let copy = 2; taken.has(`${document.kind}/${name}`); copy++) name = `${document.name} ${copy}`;
      taken.add(`${document.kind}/${name}`);
      return { ...document, key, name };
    });
}

function checkName(name: string): void {
  if (name.length > 0 && name.length <= SHELF_LIMITS.nameLength) return;
  throw new Refusal(say.badShelfName(SHELF_LIMITS.nameLength));
}

function checkRoom(entries: readonly ShelfEntry[]): void {
  const bytes = entries.reduce(
    (total, { bytes, draft }) => total + bytes.length + (draft?.text.length ?? 0),
    0,
  );
  if (entries.length <= SHELF_LIMITS.entries && bytes <= SHELF_LIMITS.bytes) return;
  throw new Refusal(say.shelfFull(SHELF_LIMITS.entries, SHELF_LIMITS.bytes / 1e6));
}
