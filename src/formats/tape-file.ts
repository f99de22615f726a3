/** The four kinds of file that the PC-1500 saves, and the header that tapes and the CE-158 put before each. */
import type { Phrase } from '../machine/phrase.ts';
import { plainText } from '../machine/typing.ts';
import { joinBytes, type DataRecord } from '../programs/basic/files/data.ts';
import { NO_ENTRY, type Dump } from '../programs/basic/files/dump.ts';
import { bytesOfWords, wordAt } from '../programs/basic/text/binary.ts';
import { TAPE_NAME_BYTES, type FileKind } from '../programs/basic/files/kinds.ts';
import { markedLines } from '../programs/basic/files/marks.ts';
import { codeOf, shownText, withoutAccents, textIn } from '../programs/basic/text/characters.ts';
import type { WholeListing } from './whole-listing.ts';

interface Named {
  /** Only tapes and CE-158 headers carry one. */
  readonly name: string | undefined;
}

export interface ProgramFile extends Named {
  /** The tokenised program, ending in FF. */
  readonly image: Uint8Array;
}

export type BasicFile = { readonly kind: 'basic' } & ProgramFile;
export type DumpFile = { readonly kind: 'code' | 'reserve' } & Named & Dump;
/** What one PRINT# saved. */
export type DataFile = { readonly kind: 'data'; readonly variables: DataRecord } & Named;
export type TapeFile = BasicFile | DumpFile | DataFile;

export type DecodedFile = TapeFile & {
  /** Its bytes, as they were saved. */
  readonly size: number;
  /** Where it lay in memory, if that is known. */
  readonly address?: number;
  /** Known only of code that comes as source. */
  readonly firstInstruction?: number;
  /** Where it begins in a recording. */
  readonly seconds?: number;
  /** What is wrong with it, and where. A whole file has none. */
  readonly faults: readonly Phrase[];
  /** True if the file's only fault is the damage marks from an earlier rescue. */
  readonly wasRescued?: boolean;
  /** The text that it was read from, if it is a listing. */
  readonly listing?: WholeListing;
  /** What else its reader should know, such as the rows of a listing that were left out. */
  readonly notices: readonly Phrase[];
};

export interface Header extends Named {
  readonly kind: FileKind;
  readonly address: number;
  readonly length: number;
  readonly entry: number | undefined;
}

/** Where a header's fields begin, and what it calls each kind. Address, last index and entry come last. */
export interface HeaderLayout {
  readonly start: readonly number[];
  readonly typeAt: number;
  readonly nameAt: number;
  readonly length: number;
  readonly types: Readonly<Record<FileKind, number>>;
}

const WORD_BYTES = 6;
const UNDERSCORE = 0x5f;

/** A type that we do not know is still bytes with an address, like machine code. */
export function readHeader(bytes: Uint8Array, { typeAt, nameAt, length, types }: HeaderLayout): Header {
  const word = (index: number): number => wordAt(bytes, length - WORD_BYTES + 2 * index);
  return {
    kind: (Object.keys(types) as FileKind[]).find((kind) => types[kind] === bytes[typeAt]) ?? 'code',
    name: shownText(textIn(bytes.subarray(nameAt, nameAt + TAPE_NAME_BYTES))).trim() || undefined,
    address: word(0),
    length: word(1) + 1,
    entry: word(2) === NO_ENTRY ? undefined : word(2),
  };
}

export function writeHeader(header: Header, layout: HeaderLayout): Uint8Array {
  const { kind, name = '', address, length, entry = kind === 'code' ? NO_ENTRY : 0 } = header;
  const characters = [...withoutAccents(plainText(name))].slice(0, TAPE_NAME_BYTES);
  const bytes = new Uint8Array(layout.length);
  bytes.set(layout.start);
  bytes[layout.typeAt] = layout.types[kind];
  bytes.set(
    characters.map((char) => codeOf(char) ?? UNDERSCORE),
    layout.nameAt,
  );
  bytes.set(bytesOfWords([address, kind === 'data' ? 0 : length - 1, entry]), layout.length - WORD_BYTES);
  return bytes;
}

/** All that follows the header. */
export function bodyOf(file: TapeFile): Uint8Array {
  if (file.kind === 'data') return joinBytes(file.variables.flatMap(({ head, data }) => [head, data]));
  return file.kind === 'basic' ? file.image : file.bytes;
}

export function headerOf(file: TapeFile, programAddress: number): Header {
  const { kind, name } = file;
  const place = { address: kind === 'basic' ? programAddress : 0, entry: undefined };
  const { address, entry } = 'bytes' in file ? file : place;
  return { kind, name, address, entry, length: bodyOf(file).length };
}

/** Whether a file shows by its own marks that it was rescued from damage. */
export function isMarked(file: TapeFile): boolean {
  if (file.kind === 'data') return file.variables.some(({ isDamaged }) => isDamaged);
  return (file.kind === 'basic' ? markedLines(file.image) : (file.damage ?? [])).length > 0;
}

/** Marks the name, for formats that have no other way to show damage. */
export function nameWithMark(name = ''): string {
  return name.endsWith('?') ? name : `${name.slice(0, TAPE_NAME_BYTES - 1)}?`;
}

/** Whether the file may be loaded without the user asking for a damaged one. */
export function isLoadable({ faults, wasRescued = false }: DecodedFile): boolean {
  return faults.length === 0 || wasRescued;
}
