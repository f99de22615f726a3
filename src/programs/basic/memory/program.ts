/** The program's lines, as they are found in memory from its start on. They follow every change to the bytes. */
import { WRITABLE_LIMIT, type Memory } from '../../../machine/memory.ts';
import { wordAt } from '../text/binary.ts';
import { QUOTE } from '../text/characters.ts';
import {
  END_OF_PROGRAM,
  joinImage,
  leadingLines,
  LINE_HEADER_BYTES,
  lineLengthAt,
  MAX_BODY_BYTES,
  tailOf,
} from '../text/image.ts';
import { AT, PROGRAM_OFFSET } from './addresses.ts';
import { HEAP } from './heap.ts';
import { endOf, Targets, type Line } from './lines.ts';

const LONGEST_LINE = LINE_HEADER_BYTES + MAX_BODY_BYTES + 1;

export class StoredProgram {
  /** Counts all changes. */
  revision = 0;
  lines: Line[] = [];
  /** Hears of a line whose statements have changed, or with none, of a change to the order of the lines. */
  onChange: (line?: Line) => void = () => undefined;
  /** A line's offset in the copy, less its address. */
  private shift = 0;
  /** The addresses that have been copied. Running code may be in lines to which the start no longer leads. */
  private copied = { start: 0, end: 0 };
  private scannedFrom = -1;
  private byOffset: Map<number, Line> | undefined;
  private knownTargets: Targets<Line> | undefined;
  private readonly copy: Uint8Array;

  constructor(private readonly memory: Memory) {
    this.copy = new Uint8Array(memory.heap.buffer, HEAP.lines, 0x10000);
    memory.addShadow({ start: 0, end: WRITABLE_LIMIT, adopt: (start, end) => this.adopt(start, end) });
  }

  get start(): number {
    return this.memory.word(AT.programStart);
  }

  /** The address after the last FF. */
  get end(): number {
    return this.memory.word(AT.programEnd) + 1;
  }

  /** The sound lines, with the FF and whatever belongs to the program after it. */
  get image(): Uint8Array {
    return joinImage(this.lines, this.tail);
  }

  /** The bytes after the program's FF. There are none if a POKE has set an impossible end. */
  get tail(): Uint8Array {
    const { start, end, addressAfterLines: mark } = this;
    const { bytes, ram } = this.memory;
    const isSound = bytes[mark] === END_OF_PROGRAM && start >= ram.start + PROGRAM_OFFSET && end <= ram.end;
    const isWhole = isSound && (end < ram.end || bytes[end - 1] === END_OF_PROGRAM);
    return tailOf(bytes.slice(mark, isWhole ? end : mark));
  }

  get targets(): Targets<Line> {
    return (this.knownTargets ??= new Targets(this.lines));
  }

  private get addressAfterLines(): number {
    const last = this.lines.at(-1);
    return last ? endOf(last) - this.shift : this.start;
  }

  /** The address of a line's text. */
  addressOf({ offset }: Line): number {
    return offset - this.shift + LINE_HEADER_BYTES;
  }

  /** The line that starts at an offset in the copy, if a sound one does. */
  lineAt(offset: number): Line | undefined {
    this.byOffset ??= new Map(this.lines.map((line) => [line.offset, line]));
    return this.byOffset.get(offset) ?? this.read(offset, -1, 0);
  }

  /** The line whose text starts at an address. */
  lineWithTextAt(address: number): Line | undefined {
    return this.lineAt(address + this.shift - LINE_HEADER_BYTES);
  }

  /** The line in which an address lies. */
  lineAround(address: number): Line | undefined {
    const { lines } = this;
    const offset = address + this.shift;
    let low = 0;
    for (let high = lines.length; high - low > 1;) {
      const middle = (low + high) >> 1;
      if ((lines[middle] as Line).offset > offset) high = middle;
      else low = middle;
    }
    const line = lines[low];
    return line && line.offset <= offset && offset < endOf(line) ? line : undefined;
  }

  /** The index at which a line number belongs in one of the programs that MERGE has joined. */
  placeFor(number: number, part: number): number {
    return (
      this.lines.findLastIndex((line) => line.part < part || (line.part === part && line.number < number)) + 1
    );
  }

  /** Gives a typed text a place at an offset beyond the program's, as a line with no number. */
  hold(offset: number, body: Uint8Array): Line {
    this.copy.set(joinImage([{ number: 0, body }]), offset);
    return this.read(offset, -1, 0) as Line;
  }

  /** Reads the lines after the first `kept` anew, after an edit. No position from before counts any longer. */
  reread(kept: number): void {
    this.copied = { start: this.start, end: this.start };
    const keeps = this.shift === 0 && this.scannedFrom === this.start;
    this.shift = 0;
    this.scan(keeps ? kept : 0);
  }

  /** Notes that the bytes and their pointers have moved, perhaps under running code. */
  moved(by: number): void {
    this.shift -= by;
    this.scannedFrom += by;
    this.copied = { start: Math.max(0, this.copied.start + by), end: this.copied.end + by };
  }

  private adopt(start: number, end: number): void {
    const { copy, shift, copied } = this;
    const { bytes } = this.memory;
    let isReordered = this.start !== this.scannedFrom;
    for (let address = Math.max(start, copied.start); address < end && address < copied.end; address++) {
      const old = copy[address + shift];
      if (old === bytes[address]) continue;
      copy[address + shift] = bytes[address] as number;
      this.revision++;
      const line = this.lineAround(address);
      const index = line ? address - this.addressOf(line) : -1;
      if (line) this.onChange(line);
      if (!line || index < 0 || index === line.body.length) isReordered = true;
      else this.noteLabel(line, index, old === QUOTE || bytes[address] === QUOTE);
    }
    if (isReordered) this.scan(0);
  }

  private noteLabel({ body }: Line, index: number, isQuote: boolean): void {
    const isInLabel = body[0] === QUOTE && body.lastIndexOf(QUOTE, index - 1) === 0;
    if (!isInLabel && !(isQuote && index === 0)) return;
    this.knownTargets = undefined;
    this.onChange();
  }

  private read(offset: number, index: number, part: number): Line | undefined {
    const { copy } = this;
    const length = lineLengthAt(copy, offset);
    if (length === undefined) return undefined;
    return {
      number: wordAt(copy, offset),
      body: copy.subarray(offset + LINE_HEADER_BYTES, offset + length - 1),
      offset,
      index,
      part,
    };
  }

  private scan(kept: number): void {
    const { start, shift, copied } = this;
    const { bytes } = this.memory;
    const lines = (this.lines = this.lines.slice(0, kept));
    const from = Math.min(this.addressAfterLines, WRITABLE_LIMIT);
    const mark = from + leadingLines(bytes.subarray(from, WRITABLE_LIMIT)).end;
    // A damaged line may be mended by a change to any of its bytes.
    const end = mark + (bytes[mark] === END_OF_PROGRAM ? 1 : LONGEST_LINE);
    this.copied = { start: Math.min(copied.start, from, start), end: Math.max(copied.end, end) };
    this.copy.set(bytes.subarray(this.copied.start, this.copied.end), this.copied.start + shift);
    for (let offset = from + shift; offset < mark + shift;) {
      const [last, number] = [lines.at(-1), this.memory.word(offset - shift)];
      const line = this.read(
        offset,
        lines.length,
        last ? last.part + Number(number <= last.number) : 0,
      ) as Line;
      lines.push(line);
      offset = endOf(line);
    }
    this.scannedFrom = start;
    this.byOffset = this.knownTargets = undefined;
    this.revision++;
    this.onChange();
  }
}
