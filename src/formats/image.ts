/** Files as bytes: a tokenised program, a dump of a memory module, or what the CE-158 serial interface sends. */
import { Refusal } from '../machine/phrase.ts';
import { joinBytes } from '../programs/basic/files/data.ts';
import { RESERVE_FILE } from '../programs/basic/files/dump.ts';
import { isHead, LOST_VARIABLE } from '../programs/basic/files/variable.ts';
import { dataLength, HEAD_BYTES } from '../programs/basic/memory/head.ts';
import type { TapeVariable } from '../programs/basic/files/variable.ts';
import { END_OF_PROGRAM, leadingLines } from '../programs/basic/text/image.ts';
import {
  fileFrom,
  programFrom,
  sureReading,
  TRUST,
  trustIn,
  withTrust,
  type DamagedBytes,
} from './rescue.ts';
import { bodyOf, headerOf, isMarked, readHeader, writeHeader } from './tape-file.ts';
import type { DecodedFile, Header, HeaderLayout, TapeFile } from './tape-file.ts';
import { say } from './words.ts';

const codesOf = (text: string): number[] => Array.from(text, (char) => char.charCodeAt(0));

const CE158: HeaderLayout = {
  start: codesOf('\x01@COM'),
  typeAt: 1,
  nameAt: 5,
  length: 27,
  types: { basic: 0x40, reserve: 0x41, code: 0x42, data: 0x48 },
};
/**
 * The serial interface has no sums that could be wrong. So after a file with damage we put this mark, which
 * no machine reads, and a byte of trust for each of the file's.
 */
const DAMAGE_MARK = codesOf('?DAMAGED');
/** What transfer programs fill a file's last block with. */
const PADDING = [END_OF_PROGRAM, 0x00, 0x1a];
const TAB = 0x09;
/** A module holds a multiple of this. RESERVE comes first, then the program. */
const MODULE = { bytes: 2048, programAt: 0xc5 };

function hasMarkAt(bytes: Uint8Array, start: number): boolean {
  return DAMAGE_MARK.every((byte, at) => bytes[start + at] === byte);
}

function isCe158At(bytes: Uint8Array, start: number): boolean {
  return CE158.start.every((byte, at) => at === CE158.typeAt || bytes[start + at] === byte);
}

function paddedFrom(bytes: Uint8Array): number {
  return bytes.findLastIndex((byte) => !PADDING.includes(byte)) + 1;
}

function isModuleDump(bytes: Uint8Array): boolean {
  const program = bytes.subarray(MODULE.programAt);
  const { lines, end } = leadingLines(program);
  const holdsProgram = lines.length > 0 && program[end] === END_OF_PROGRAM;
  return holdsProgram && bytes.length % MODULE.bytes === 0 && leadingLines(bytes).lines.length === 0;
}

/** Text can have the shape of a stored line by chance, but holds no tokens and no end mark. */
export function isImage(bytes: Uint8Array): boolean {
  const startsLikeNoText = (bytes[0] ?? TAB) < TAB;
  const { lines, end } = leadingLines(bytes);
  const isFramed =
    lines.length > 1 || (lines.length === 1 && (bytes[end] ?? END_OF_PROGRAM) === END_OF_PROGRAM);
  const holdsTokens = bytes.subarray(0, end + 1).some((byte) => byte < TAB || byte >= 0xf0);
  return startsLikeNoText || (isFramed && holdsTokens) || isModuleDump(bytes);
}

/** Zeros that follow other bytes after the FF may be a part of them, so only mere padding goes. */
function withoutPadding(program: Uint8Array): Uint8Array {
  const { end } = leadingLines(program);
  if (paddedFrom(program) > end) return program;
  return program.subarray(0, program[end] === END_OF_PROGRAM ? end + 1 : end);
}

/** With neither a header nor a sound line at its start, it is more likely some other file than a damaged program. */
function readBare(bytes: Uint8Array): DecodedFile {
  const program = programFrom({}, sureReading(withoutPadding(bytes)));
  if (leadingLines(bytes).lines.length > 0) return program;
  throw new Refusal(program.faults[0] ?? say.file.noLine());
}

function readModule(bytes: Uint8Array): DecodedFile[] {
  const program = programFrom({}, sureReading(withoutPadding(bytes.subarray(MODULE.programAt))));
  const { address, bytes: length } = RESERVE_FILE;
  const reserve = bytes.subarray(address, address + length);
  if (paddedFrom(reserve) === 0) return [program];
  const header = { kind: 'reserve', name: undefined, address, entry: undefined } as const;
  return [program, fileFrom(header, sureReading(reserve))];
}

/** As many bytes as were promised, of which those that the file lacks are lost. */
function promised(body: Uint8Array, length: number): DamagedBytes {
  if (body.length >= length) return sureReading(body.subarray(0, length));
  return {
    bytes: joinBytes([body, new Uint8Array(length - body.length)]),
    trust: new Uint8Array(length).fill(TRUST.sure, 0, body.length),
    faults: [say.damage.cutShort(CE158.length + body.length, CE158.length + length)],
  };
}

function readData({ name }: Header, rest: Uint8Array): { file: DecodedFile; length: number } {
  const variables: TapeVariable[] = [];
  let [at, faults] = [0, sureReading(rest.subarray(0, 0)).faults];
  while (isHead(rest.subarray(at))) {
    const head = rest.subarray(at, (at += HEAD_BYTES));
    const data = promised(rest.subarray(at), dataLength(head));
    variables.push({ head, data: data.bytes, isDamaged: data.faults.length > 0 });
    [at, faults] = [at + data.bytes.length, data.faults];
  }
  if (variables.length === 0 || !(isCe158At(rest, at) || hasMarkAt(rest, at) || paddedFrom(rest) <= at)) {
    faults = [say.damage.lostVariable(variables.length + 1)];
    variables.push(LOST_VARIABLE);
  }
  return { file: { kind: 'data', name, variables, size: at, faults, notices: [] }, length: at };
}

function nextHeader(bytes: Uint8Array, from: number): number {
  let at = Math.min(from, bytes.length);
  while (at < bytes.length && !isCe158At(bytes, at)) at++;
  return at;
}

function readBody(header: Header, rest: Uint8Array): { file: DecodedFile; length: number } {
  if (header.kind === 'data') return readData(header, rest);
  if (header.kind !== 'basic')
    return { file: fileFrom(header, promised(rest, header.length)), length: header.length };
  // Tools differ by one on what the length counts, and give no address.
  const length = nextHeader(rest, header.length - 1);
  const body = rest.subarray(0, length);
  const reading =
    length < header.length - 1 ? promised(body, header.length) : sureReading(withoutPadding(body));
  return { file: programFrom({ ...header, address: header.address || undefined }, reading), length };
}

/** A capture of the serial line may hold one file after another. */
export function readImage(bytes: Uint8Array, mostFiles: number): DecodedFile[] {
  if (isModuleDump(bytes)) return readModule(bytes);
  if (!isCe158At(bytes, 0)) return [readBare(bytes)];
  const files: DecodedFile[] = [];
  for (let at = 0; at < bytes.length;) {
    if (files.length >= mostFiles) throw new Refusal(say.file.tooMany(mostFiles));
    const header = readHeader(bytes.subarray(at), CE158);
    const { file, length } = readBody(header, bytes.subarray((at += CE158.length)));
    at += length;
    const trustAt = at + DAMAGE_MARK.length;
    // A module's dump travels as machine code, and holds a program all the same.
    if (file.kind === 'code' && file.faults.length === 0 && isModuleDump(file.bytes))
      files.push(...readModule(file.bytes));
    files.push(hasMarkAt(bytes, at) ? withTrust(file, bytes.subarray(trustAt, trustAt + length)) : file);
    at = nextHeader(bytes, at);
  }
  return files;
}

/** The serial interface sends a program without its last FF. */
export function writeCe158(files: readonly TapeFile[]): Uint8Array {
  return joinBytes(
    files.flatMap((file) => {
      const body = bodyOf(file).subarray(0, file.kind === 'basic' ? -1 : undefined);
      const damage = file.kind !== 'basic' && isMarked(file) ? [DAMAGE_MARK, trustIn(file)] : [];
      return [writeHeader({ ...headerOf(file, 0), length: body.length }, CE158), body, ...damage];
    }),
  );
}

/** The bytes of a file on the serial line, in the parts between which the machine needs a pause. */
export function ce158Parts(file: TapeFile): Uint8Array[] {
  const bytes = writeCe158([file]);
  const header = bytes.subarray(0, CE158.length);
  if (file.kind === 'data')
    return [header, ...file.variables.map(({ head, data }) => joinBytes([head, data]))];
  return [header, bytes.subarray(CE158.length, CE158.length + readHeader(header, CE158).length)];
}

/** Where a file starts in what a serial line has brought so far, once its header is whole. Data does not tell its end. */
export function ce158Extent(
  bytes: Uint8Array,
): { start: number; end: number | undefined; name: string | undefined } | undefined {
  const start = nextHeader(bytes, 0);
  if (start + CE158.length > bytes.length) return undefined;
  const { kind, name, length } = readHeader(bytes.subarray(start), CE158);
  return { start, name, end: kind === 'data' ? undefined : start + CE158.length + length };
}
