/**
 * A program as it lies in memory: for each line its number, length, body and 0D; then FF. Some programs go
 * on after that, with machine code or further lines, up to a last FF.
 */
import { Refusal } from '../../../machine/phrase.ts';
import { say } from '../words.ts';
import { wordAt } from './binary.ts';

export const MAX_LINE_NUMBER = 65279;
/** The length byte counts the body and its 0D. */
export const MAX_BODY_BYTES = 254;
export const LINE_HEADER_BYTES = 3;
export const END_OF_PROGRAM = 0xff;
const END_OF_LINE = 0x0d;
const NO_TAIL = new Uint8Array();

export interface StoredLine {
  readonly number: number;
  /** The tokenised text, without the line's end. */
  readonly body: Uint8Array;
}

function storedSize({ body }: StoredLine): number {
  return LINE_HEADER_BYTES + body.length + 1;
}

/** The bytes that the line at an index takes, if a sound one starts there. */
export function lineLengthAt(bytes: Uint8Array, at: number): number | undefined {
  const length = LINE_HEADER_BYTES + (bytes[at + 2] ?? 0);
  const isSound = bytes[at] !== END_OF_PROGRAM && length > LINE_HEADER_BYTES;
  return isSound && bytes[at + length - 1] === END_OF_LINE ? length : undefined;
}

/** The sound lines at the start of some bytes, as views of them, and the index at which they end. */
export function leadingLines(bytes: Uint8Array): { lines: StoredLine[]; end: number } {
  const lines: StoredLine[] = [];
  let end = 0;
  for (let length; (length = lineLengthAt(bytes, end)); end += length) {
    const number = wordAt(bytes, end);
    lines.push({ number, body: bytes.subarray(end + LINE_HEADER_BYTES, end + length - 1) });
  }
  return { lines, end };
}

/** The lines of an image, in stored order. The FF may be missing; damage before it is refused. */
export function splitImage(image: Uint8Array): StoredLine[] {
  const { lines, end } = leadingLines(image);
  if ((image[end] ?? END_OF_PROGRAM) === END_OF_PROGRAM) return lines;
  const last = lines.at(-1)?.number;
  throw new Refusal(say.damaged(end, last));
}

/** What follows the FF after the lines, with one FF at its end. It is empty if that is only more FFs. */
export function tailOf(image: Uint8Array): Uint8Array {
  const rest = image.subarray(leadingLines(image).end + 1);
  if (rest.every((byte) => byte === END_OF_PROGRAM)) return NO_TAIL;
  return rest.at(-1) === END_OF_PROGRAM ? rest : Uint8Array.from([...rest, END_OF_PROGRAM]);
}

/** The image of some lines, in the order given, with its FF and its tail. */
export function joinImage(lines: readonly StoredLine[], tail: Uint8Array = NO_TAIL): Uint8Array {
  const image = new Uint8Array(lines.reduce((size, line) => size + storedSize(line), 1 + tail.length));
  let at = 0;
  for (const line of lines) {
    image.set([line.number >> 8, line.number & 0xff, line.body.length + 1], at);
    image.set(line.body, at + LINE_HEADER_BYTES);
    at += storedSize(line);
    image[at - 1] = END_OF_LINE;
  }
  image[at] = END_OF_PROGRAM;
  image.set(tail, at + 1);
  return image;
}
