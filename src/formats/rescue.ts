/** Makes a file of bytes that may be damaged: what can be read is kept, and what is in doubt is marked. */
import type { Phrase } from '../machine/phrase.ts';
import { joinBytes } from '../programs/basic/files/data.ts';
import type { ByteRange } from '../programs/basic/files/dump.ts';
import { marked, markedLines } from '../programs/basic/files/marks.ts';
import {
  END_OF_PROGRAM,
  joinImage,
  leadingLines,
  LINE_HEADER_BYTES,
  MAX_LINE_NUMBER,
  tailOf,
  type StoredLine,
} from '../programs/basic/text/image.ts';
import type { DataFile, DumpFile, DecodedFile, Header } from './tape-file.ts';
import { say } from './words.ts';

/** How sure a byte is. A doubtful one was heard, but no checksum vouches for it. */
export const TRUST = { lost: 0, doubtful: 1, sure: 2 } as const;

export interface DamagedBytes {
  readonly bytes: Uint8Array;
  /** One for each byte. */
  readonly trust: Uint8Array;
  readonly faults: readonly Phrase[];
  /** From this index on, bytes that are sure in themselves may be out of place. */
  readonly adriftFrom?: number;
}

const END_OF_LINE = 0x0d;
const QUESTION_MARK = 0x3f;
const CONVINCING_SIGNS = 2;

export function sureReading(bytes: Uint8Array): DamagedBytes {
  return { bytes, trust: new Uint8Array(bytes.length).fill(TRUST.sure), faults: [] };
}

/** Program lines carry their numbers, so they can be trusted out of place. Code and data cannot. */
function trustInPlace({ trust, adriftFrom = Infinity }: DamagedBytes): Uint8Array {
  return trust.slice().fill(TRUST.doubtful, adriftFrom);
}

function damageIn(trust: Uint8Array): ByteRange[] {
  const spans: { start: number; end: number }[] = [];
  trust.forEach((level, at) => {
    if (level === TRUST.sure) return;
    const last = spans.at(-1);
    if (last?.end === at) last.end++;
    else spans.push({ start: at, end: at + 1 });
  });
  return spans;
}

interface Placed extends ByteRange {
  readonly number: number;
}

/** A line can be read if its number and length are there, even if its end is lost. */
function lineAt({ bytes, trust }: DamagedBytes, start: number): Placed | undefined {
  const [high = END_OF_PROGRAM, low = 0, length = 0] = bytes.subarray(start, start + LINE_HEADER_BYTES);
  const [number, end] = [high * 256 + low, start + LINE_HEADER_BYTES + length];
  const isHeard = !trust.subarray(start, start + LINE_HEADER_BYTES).includes(TRUST.lost);
  const ends = bytes[end - 1] === END_OF_LINE || (trust[end - 1] ?? TRUST.sure) < TRUST.sure;
  return isHeard && ends && length > 1 && number > 0 && number <= MAX_LINE_NUMBER
    ? { number, start, end }
    : undefined;
}

/** Whether a line that was found amid damage is one: it takes two more signs, such as lines after it in order. */
function isConvincing(reading: DamagedBytes, first: Placed): boolean {
  const { bytes, trust } = reading;
  // A byte inside a line can by chance look like a length that leads to a real line end. But no line end comes before it.
  let signs = bytes[first.start - 1] === END_OF_LINE ? 1 : 0;
  const followsGap = trust[first.start - 1] === TRUST.lost || trust[first.start - 1] !== trust[first.start];
  if (signs === 0 && !followsGap) return false;
  for (let line: Placed | undefined = first; line && bytes[line.end - 1] === END_OF_LINE; signs++) {
    if (signs === CONVINCING_SIGNS || bytes[line.end] === END_OF_PROGRAM) return true;
    if (trust[line.end] === TRUST.lost) return signs > 0;
    const next = lineAt(reading, line.end);
    line = next && next.number > line.number ? next : undefined;
  }
  return false;
}

/** The lines that can be told apart, and the index of the FF after them if that is sure. */
function findLines(reading: DamagedBytes): { placed: Placed[]; end: number | undefined } {
  const { bytes, trust } = reading;
  const isSure = ({ start, end }: ByteRange): boolean =>
    trust.subarray(start, end).every((t) => t === TRUST.sure);
  const placed: Placed[] = [];
  for (let at = 0; at < bytes.length;) {
    const last = placed.at(-1);
    const follows = at === (last?.end ?? 0);
    if (follows && bytes[at] === END_OF_PROGRAM && trust[at] === TRUST.sure) return { placed, end: at };
    const line = lineAt(reading, at);
    const hasSureHead = follows && isSure({ start: at, end: at + LINE_HEADER_BYTES });
    const isLine =
      line &&
      (hasSureHead ||
        (follows && line.number > (last?.number ?? 0) && bytes[line.end - 1] === END_OF_LINE) ||
        isConvincing(reading, line));
    if (isLine) placed.push(line);
    at = isLine ? line.end : at + 1;
  }
  // A misread number must not pass for the start of a merged program.
  const isInOrder = (line: Placed, index: number): boolean =>
    line.number > (placed[index - 1]?.number ?? 0) && line.number < (placed[index + 1]?.number ?? Infinity);
  return { placed: placed.filter((line, index) => isSure(line) || isInOrder(line, index)), end: undefined };
}

/** A doubtful line is marked, with `?` for each lost byte. Lost lines leave a mark of their own. */
function rescueProgram(reading: DamagedBytes): Uint8Array {
  const { bytes, trust } = reading;
  const { placed, end } = findLines(reading);
  const lines: StoredLine[] = [];
  const markLoss = (): void => {
    lines.push({ number: Math.min((lines.at(-1)?.number ?? 0) + 1, MAX_LINE_NUMBER), body: marked() });
  };
  placed.forEach(({ number, start, end }, index) => {
    const from = start + LINE_HEADER_BYTES;
    const body = bytes.slice(from, end - 1).map((byte, at) => (trust[from + at] ? byte : QUESTION_MARK));
    const followsLoss = start > (placed[index - 1]?.end ?? 0);
    const hasRoom = number !== (lines.at(-1)?.number ?? 0) + 1;
    if (followsLoss && hasRoom) markLoss();
    const isUnanchored = followsLoss && (!hasRoom || bytes[start - 1] !== END_OF_LINE);
    const isDoubtful = isUnanchored || damageIn(trust.subarray(start, end)).length > 0;
    lines.push({ number, body: isDoubtful ? marked(body) : body });
  });
  const rest = placed.at(-1)?.end ?? 0;
  const tail = end === undefined ? undefined : tailOf(bytes.subarray(end));
  // Damage that no line shows, as in the bytes after the FF, must leave a mark too.
  if ((end === undefined && rest < bytes.length - 1) || markedLines(joinImage(lines)).length === 0)
    markLoss();
  return joinImage(lines, tail);
}

/** Whether lines make up much of what was heard, or lead up to its end. */
export function looksLikeProgram(reading: DamagedBytes): boolean {
  const { placed } = findLines(reading);
  const inLines = placed.reduce((sum, { start, end }) => sum + end - start, 0);
  return (
    placed.at(-1)?.end === reading.bytes.length - 1 || inLines > reading.trust.filter(Boolean).length / 3
  );
}

export function programFrom({ name, address }: Partial<Header>, reading: DamagedBytes): DecodedFile {
  const { bytes } = reading;
  const { lines, end } = leadingLines(bytes);
  const faults = [...reading.faults];
  if (faults.length === 0 && (bytes[end] ?? END_OF_PROGRAM) !== END_OF_PROGRAM)
    faults.push(say.damage.broken(end, lines.at(-1)?.number));
  const image = faults.length > 0 ? rescueProgram(reading) : joinImage(lines, tailOf(bytes));
  const size = (faults.length > 0 ? bytes : image).length;
  return { kind: 'basic', name, address, image, size, faults, notices: [] };
}

/** Any kind but data. */
export function fileFrom(header: Omit<Header, 'length'>, reading: DamagedBytes): DecodedFile {
  const { name, address, entry } = header;
  const { bytes, faults } = reading;
  if (header.kind === 'basic') return programFrom(header, reading);
  const dump = header.kind === 'reserve' ? { kind: header.kind } : { kind: 'code' as const, entry };
  return {
    ...dump,
    name,
    address,
    bytes,
    damage: damageIn(trustInPlace(reading)),
    size: bytes.length,
    faults,
    notices: [],
  };
}

/** For each byte of a file that has marks. */
export function trustIn(file: DumpFile | DataFile): Uint8Array {
  const levels = (length: number, isDamaged = false): Uint8Array =>
    new Uint8Array(length).fill(isDamaged ? TRUST.doubtful : TRUST.sure);
  if (file.kind === 'data')
    return joinBytes(
      file.variables.map(({ head, data, isDamaged }) => levels(head.length + data.length, isDamaged)),
    );
  const trust = levels(file.bytes.length);
  for (const { start, end } of file.damage ?? []) trust.fill(TRUST.doubtful, start, end);
  return trust;
}

/** The file with the marks that `trustIn` took from it. */
export function withTrust(file: DecodedFile, trust: Uint8Array): DecodedFile {
  if (file.kind === 'basic') return file;
  if (file.kind !== 'data') return { ...file, damage: damageIn(trust) };
  let end = 0;
  const variables = file.variables.map((variable) => {
    end += variable.head.length + variable.data.length;
    return { ...variable, isDamaged: trust[end - 1] !== TRUST.sure };
  });
  return { ...file, variables };
}
