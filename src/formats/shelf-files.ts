/** Between the files of a tape and the entries of the shelf. */
import { Refusal, type Phrase } from '../machine/phrase.ts';
import { aliasKey, sameBytes, type Shelf, type ShelfEntry } from '../machine/shelf.ts';
import { joinBytes, packRecord, recordsOf } from '../programs/basic/files/data.ts';
import { packDump, unpackDump } from '../programs/basic/files/dump.ts';
import { STAND_IN_NAMES } from '../programs/basic/files/kinds.ts';
import { isMarked, nameWithMark, type TapeFile } from './tape-file.ts';
import { say } from './words.ts';

export interface Shelving<File> {
  readonly entry: ShelfEntry;
  /** Several only for data, which has a file on tape for each PRINT#. */
  readonly files: readonly File[];
}

function bytesOf(file: TapeFile): Uint8Array {
  if (file.kind === 'data') return packRecord(file.variables);
  return file.kind === 'basic' ? file.image : packDump(file);
}

/** Data keeps its name even so: its program asks for it by that, and its whole records can be read. */
function nameOf(file: TapeFile, fileName: string | undefined): string {
  const name = file.name ?? (file.kind === 'data' ? undefined : fileName) ?? STAND_IN_NAMES[file.kind];
  return file.kind !== 'data' && isMarked(file) ? nameWithMark(name) : name;
}

/**
 * The entries for some files, under names by which they replace nothing on the shelf. Data files that follow
 * each other under one name become one entry, which INPUT# reads in order.
 */
export function shelvingsFor<File extends TapeFile>(
  files: readonly File[],
  shelved: readonly ShelfEntry[],
  fileName?: string,
): Shelving<File>[] {
  const groups: [File, ...File[]][] = [];
  for (const file of files) {
    const group = groups.at(-1);
    if (file.kind === 'data' && group?.[0].kind === 'data' && group[0].name === file.name) group.push(file);
    else groups.push([file]);
  }
  const wanted = groups.map((files) => ({
    name: nameOf(files[0], fileName),
    kind: files[0].kind,
    bytes: joinBytes(files.map(bytesOf)),
  }));
  return besideNamesakes(wanted, shelved).map((entry, index) => ({ entry, files: groups[index] as File[] }));
}

/**
 * Files that belong together, under names by which they replace nothing on the shelf. The programs among them
 * learn the new names, so that they do not run or read a stranger's file.
 */
export function besideNamesakes(
  entries: readonly ShelfEntry[],
  shelved: readonly ShelfEntry[],
): ShelfEntry[] {
  const taken = new Map(shelved.map(({ kind, name, bytes }) => [`${kind}/${name}`, bytes]));
  const asked = new Set<string>();
  const aliases: Record<string, string> = {};
  const renamed = entries.map((entry) => {
    const { kind, bytes } = entry;
    let { name } = entry;
    for (let copy = 2; !sameBytes(taken.get(`${kind}/${name}`) ?? bytes, bytes); copy++)
      name = `${entry.name} ${copy}`;
    taken.set(`${kind}/${name}`, bytes);
    // Of several with one name, a program gets the first, as from a tape.
    const key = aliasKey(entry.name, kind);
    if (name !== entry.name && !asked.has(key) && entries.length > 1) aliases[key] = name;
    asked.add(key);
    return { ...entry, name };
  });
  const hasAliases = Object.keys(aliases).length > 0;
  return renamed.map((entry) => (hasAliases && entry.kind === 'basic' ? { ...entry, aliases } : entry));
}

/**
 * Puts as many on the shelf as fit, and gives those, with a notice of any others. The first goes there last,
 * so it is on top, and CLOAD without a name takes it.
 */
export function shelve(shelf: Shelf, all: readonly ShelfEntry[]): { names: string[]; notices: Phrase[] } {
  const entries = [...all];
  const notices: Phrase[] = [];
  let count = 0;
  try {
    for (const entry of entries) {
      shelf.put(entry);
      count++;
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const left = entries
      .splice(count)
      .map(({ name }) => name)
      .join(', ');
    notices.push(say.file.notShelved(left, error.phrase));
  }
  for (const entry of entries.toReversed()) shelf.put(entry);
  return { names: entries.map(({ name }) => name), notices };
}

/** For a host that takes a tape's first program, which may ask for the files that come with it. */
export function shelveCompany(shelf: Shelf, files: readonly TapeFile[]): Phrase[] {
  const entries = shelvingsFor(files, shelf.list()).map(({ entry }) => entry);
  return files.length > 1 ? shelve(shelf, entries).notices : [];
}

/** An entry of one of BASIC's kinds, as it goes on tape. */
export function filesOf({ name, kind, bytes }: ShelfEntry): TapeFile[] {
  if (kind === 'data') return recordsOf(bytes).map((variables) => ({ kind, name, variables }));
  if (kind === 'code' || kind === 'reserve') return [{ kind, name, ...unpackDump(bytes) }];
  return [{ kind: 'basic', name, image: bytes }];
}
