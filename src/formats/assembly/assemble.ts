/** LH5801 source to bytes, in two passes: the first gives each row its address, and the second its bytes. */
import { Refusal, joined, type Phrase } from '../../machine/phrase.ts';
import { ADDRESSES } from '../../machine/memory.ts';
import type { Dump } from '../../programs/basic/files/dump.ts';
import { hexWord } from '../../programs/basic/text/binary.ts';
import { unwrapText } from '../text.ts';
import { Cursor, fail, Flaw, WHOLE_ROW, type RowRange } from './cursor.ts';
import { dialectOf, ForeignDialect, type AssemblyDialect } from './dialect.ts';
import { bytesOf, readExpression, valueBetween, type AssemblyExpression, type Scope } from './expression.ts';
import type { Fragment } from './instruction.ts';
import { Preprocessor, type Include, type SourceRow } from './preprocess.ts';
import { MOST_CHARACTERS, TOO_LONG } from './recognise.ts';
import { readLabel, readStatement, unknownKeyword, type AssemblyStatement } from './statement.ts';
import { Symbols } from './symbols.ts';
import { say } from './words.ts';

/** The PC-1500A's area for machine code, which BASIC never uses. */
export const DEFAULT_ORIGIN = 0x7c01;
const MOST_MISTAKES = 100;
const NAMED_MISTAKES = 10;
const LAST_ADDRESS = ADDRESSES - 1;

export interface Mistake extends RowRange {
  /** From 1. */
  readonly row: number;
  readonly text: Phrase;
}

/** What one row puts into memory. Room that is only reserved has a length, but no bytes. */
export interface PlacedRow {
  readonly row: number;
  readonly address: number;
  readonly length: number;
  readonly bytes: readonly number[];
  readonly isInstruction: boolean;
}

export interface Assembly {
  /** The rows are in the source's order. Their bytes are valid only if there is no mistake. */
  readonly placed: readonly PlacedRow[];
  readonly mistakes: readonly Mistake[];
  /** Sums that TASM would work out otherwise, in a source that does not show whom it is written for. */
  readonly doubts: readonly Mistake[];
  /** What .END names. */
  readonly entry: number | undefined;
  readonly hasOrigin: boolean;
}

function mistakeIn({ row, within, isRewritten }: SourceRow, flaw: Flaw): Mistake {
  const { from, to } = within || isRewritten ? WHOLE_ROW : flaw.place;
  const text = within ? say.included(within.file, within.row, flaw.phrase) : flaw.phrase;
  return { row, from, to, text };
}

const reversed = (word: Fragment): Fragment => ({
  ...word,
  bytesIn: (scope) => word.bytesIn(scope).toReversed(),
});

class Assembler implements Assembly {
  readonly placed: PlacedRow[] = [];
  readonly mistakes: Mistake[] = [];
  readonly doubts: Mistake[] = [];
  entry: number | undefined;
  hasOrigin = false;

  private readonly symbols = new Symbols();
  private address = DEFAULT_ORIGIN;
  private hasEnded = false;
  private isLowFirst = false;
  private isForeign = false;
  private hasUnindentedInstruction = false;
  private readonly secondPass: [SourceRow, () => unknown][] = [];
  private readonly bareLabels: [SourceRow, () => unknown][] = [];
  /** The row that has filled each address. */
  private readonly fillers = new Uint32Array(ADDRESSES);

  private readonly memory = new Uint8Array(ADDRESSES);

  constructor(private readonly dialect: AssemblyDialect) {}

  holds(condition: string): boolean {
    const cursor = new Cursor(condition, this.dialect !== 'TASM');
    try {
      const value = readExpression(cursor);
      cursor.expectEnd();
      return value.valueIn(this.symbols.scopeAt(this.address)) !== 0;
    } catch (error) {
      throw error instanceof Flaw ? Object.assign(error, { place: WHOLE_ROW }) : error;
    }
  }

  run(rows: Iterable<SourceRow>): void {
    for (const row of rows) {
      this.attempt(row, () => this.read(row));
      if (this.isForeign) return;
      if (this.hasEnded || this.mistakes.length >= MOST_MISTAKES) break;
    }
    this.symbols.isComplete = true;
    for (const [row, work] of [...this.secondPass, ...this.bareLabels]) this.attempt(row, work);
    this.mistakes.sort((a, b) => a.row - b.row);
  }

  private attempt(row: SourceRow, work: () => unknown): void {
    try {
      if (this.mistakes.length < MOST_MISTAKES) work();
    } catch (error) {
      if (!(error instanceof Flaw)) throw error;
      if (this.isForeign) return;
      this.isForeign = error instanceof ForeignDialect;
      // That one mistake explains all the others.
      if (this.isForeign) this.mistakes.length = 0;
      this.mistakes.push(mistakeIn(row, error));
    }
  }

  private read(row: SourceRow): void {
    if (row.flaw) throw row.flaw;
    const cursor = new Cursor(row.text, this.dialect !== 'TASM');
    do this.readStatement(cursor, row);
    while (!this.hasEnded && cursor.skip('\\'));
    if (cursor.outOfTurn && this.dialect === 'unmarked' && this.doubts.length < NAMED_MISTAKES)
      this.doubts.push(mistakeIn(row, new Flaw(cursor.outOfTurn, say.outOfTurn())));
  }

  private readStatement(cursor: Cursor, row: SourceRow): void {
    const label = readLabel(cursor);
    const isUnindented = cursor.at === 0;
    let statement: AssemblyStatement | undefined;
    try {
      statement = readStatement(cursor, label);
      if (statement.kind === 'origin') this.moveTo(statement.value);
    } finally {
      // The label is defined even after a mistake, or each use of it would be reported too.
      if (label && !(statement && 'name' in statement)) this.symbols.label(label, row.row, this.address);
    }
    this.hasUnindentedInstruction ||= isUnindented && statement.kind === 'instruction';
    if (label?.isBare) {
      const isSlip = (): boolean => this.hasUnindentedInstruction && !this.symbols.isUsed(label.text);
      this.bareLabels.push([row, () => isSlip() && unknownKeyword(label)]);
    }
    this.lay(statement, row, this.symbols.scopeAt(this.address));
  }

  private moveTo(origin: AssemblyExpression): void {
    this.address = valueBetween(origin, this.symbols.scopeAt(this.address), 0, LAST_ADDRESS);
    this.hasOrigin = true;
  }

  private lay(statement: AssemblyStatement, row: SourceRow, scope: Scope): void {
    switch (statement.kind) {
      case 'instruction':
      case 'data':
        return this.place(statement.pieces, row, scope, statement.kind === 'instruction');
      case 'words':
        return this.place(this.isLowFirst ? statement.pieces.map(reversed) : statement.pieces, row, scope);
      case 'high first':
      case 'low first':
        this.isLowFirst = statement.kind === 'low first';
        return;
      case 'module':
        if (this.dialect !== 'sdas') this.symbols.startModule();
        return;
      case 'set':
        return this.symbols.set(statement.name, statement.value.valueIn(scope));
      case 'checksum': {
        const summed = (): Uint8Array =>
          this.memory.subarray(valueBetween(statement.value, scope, 0, scope.address), scope.address);
        const bytesIn = (): number[] => [summed().reduce((sum, byte) => sum + byte, 0) & 0xff];
        return this.place([{ length: 1, bytesIn }], row, scope);
      }
      case 'reserve': {
        const length = valueBetween(statement.value, scope, 0, ADDRESSES);
        return this.place([{ length, bytesIn: () => [] }], row, scope);
      }
      case 'fill': {
        const { count, value } = statement;
        const length = valueBetween(count, scope, 0, ADDRESSES);
        const bytesIn = (): number[] =>
          Array<number>(length).fill(value ? (bytesOf(value, scope, 1)[0] ?? 0) : 0xff);
        return this.place([{ length, bytesIn }], row, scope);
      }
      case 'equate':
        this.symbols.equate(statement.name, row.row, statement.value, scope);
        this.secondPass.push([row, () => statement.value.valueIn(scope)]);
        return;
      case 'end': {
        const { entry } = statement;
        this.hasEnded = !row.within;
        if (entry)
          this.secondPass.push([row, () => (this.entry = valueBetween(entry, scope, 0, LAST_ADDRESS))]);
      }
    }
  }

  private place(pieces: readonly Fragment[], source: SourceRow, scope: Scope, isInstruction = false): void {
    const { address, fillers } = this;
    const { row } = source;
    const length = pieces.reduce((sum, piece) => sum + piece.length, 0);
    this.address += length;
    if (this.address > ADDRESSES) {
      this.address = 0;
      fail(WHOLE_ROW, say.pastTheEnd());
    }
    const fill = (): void => {
      const bytes = pieces.flatMap((piece) => piece.bytesIn(scope));
      for (let at = address; at < address + length; at++) {
        if (fillers[at]) fail(WHOLE_ROW, say.overlap(`$${hexWord(at)}`, fillers[at] ?? 0));
        fillers[at] = row;
      }
      this.memory.set(bytes, address);
      this.placed.push({ row, address, length, bytes, isInstruction });
    };
    if (length > 0) this.secondPass.push([source, fill]);
  }
}

export function assemble(source: string, include: Include = () => undefined): Assembly {
  if (source.length > MOST_CHARACTERS)
    return {
      placed: [],
      mistakes: [{ row: 1, ...WHOLE_ROW, text: TOO_LONG }],
      doubts: [],
      entry: undefined,
      hasOrigin: false,
    };
  const assembler = new Assembler(dialectOf(unwrapText(source)));
  assembler.run(new Preprocessor(include, (condition) => assembler.holds(condition)).rowsOf(source));
  const { placed, mistakes, doubts, entry, hasOrigin } = assembler;
  return { placed, mistakes, doubts, entry, hasOrigin };
}

export function mistakeText({ row, from, text }: Mistake): Phrase {
  return say.at(row, from + 1, text);
}

/** Refuses an assembly that has mistakes or no bytes. Otherwise gives where it starts to run. */
export function entryPointOf({ mistakes, placed, entry }: Assembly): number {
  const more = mistakes.length > NAMED_MISTAKES ? [say.more()] : [];
  const texts = [...mistakes.slice(0, NAMED_MISTAKES).map(mistakeText), ...more];
  if (texts.length > 0) throw new Refusal(joined(texts, '\n'));
  const first =
    placed.find(({ isInstruction }) => isInstruction) ?? placed.find(({ bytes }) => bytes.length > 0);
  if (!first) throw new Refusal(say.noCode());
  return entry ?? first.address;
}

/** From the lowest byte to the highest, with zeros between. It refuses as `entryPointOf` does. */
export function dumpOf(assembly: Assembly): Dump {
  entryPointOf(assembly);
  const memory = new Uint8Array(ADDRESSES);
  let [start, end] = [ADDRESSES, 0];
  for (const { address, bytes } of assembly.placed) {
    memory.set(bytes, address);
    if (bytes.length > 0) [start, end] = [Math.min(start, address), Math.max(end, address + bytes.length)];
  }
  return { address: start, entry: assembly.entry, bytes: memory.slice(start, end) };
}

/** Warns if a file holds zeros for addresses that the source leaves alone. */
export function aboutGaps({ placed }: Assembly, { address: start, bytes }: Dump): Phrase[] {
  const inside = placed.filter(({ address }) => address >= start && address < start + bytes.length);
  const count = inside.reduce((left, { length }) => left - length, bytes.length);
  return count > 0 ? [say.gaps(count)] : [];
}
