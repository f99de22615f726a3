/** Where READ has got to among the DATA. */
import { givesBinaryForm } from '../compiler/expressions.ts';
import { ERROR, fail } from '../errors.ts';
import { AT } from '../memory/addresses.ts';
import { BINARY, HEAP, STALE } from '../memory/heap.ts';
import { endOf, type Line } from '../memory/lines.ts';
import type { WorkArea } from '../memory/work-area.ts';
import { parseData, type DataItem } from '../syntax/line.ts';
import type { CompiledCode } from './code.ts';
import type { Pace } from './pace.ts';
import { SEARCH_MS_PER_LINE } from './search.ts';

/** The bit of the pointer that says that READ must first search. */
const SEARCHING = 0x8000;

export class DataReader {
  /** Undefined is the first line, wherever that then is. */
  private offset: number | undefined;
  private taken = 0;
  private readonly items = new Map<number, DataItem[]>();
  /** The line that was last read from, which is the likeliest. */
  private last: { readonly line: Line; readonly items: readonly DataItem[] } | undefined;
  private readonly mark: Int32Array;

  constructor(
    private readonly workArea: WorkArea,
    private readonly code: CompiledCode,
    private readonly pace: Pace,
  ) {
    const { memory } = workArea;
    this.mark = new Int32Array(memory.heap.buffer, HEAP.dataMark, 1);
    memory.addShadow({
      start: AT.nextData,
      end: AT.nextData + 2,
      publish: () => memory.setWord(AT.nextData, this.pointer),
      adopt: () => this.point(memory.word(AT.nextData)),
    });
  }

  private get line(): Line | undefined {
    const { program } = this.workArea;
    return this.offset === undefined ? program.lines[0] : program.lineAt(this.offset);
  }

  private get pointer(): number {
    const { program } = this.workArea;
    const { line } = this;
    const last = line && this.itemsOf(line)[this.taken - 1];
    if (!line) return (this.offset === undefined ? program.start : program.end - 1) | SEARCHING;
    return last ? program.addressOf(line) + last.end : program.addressOf(line) | SEARCHING;
  }

  restore(from?: Line): void {
    this.offset = from?.offset;
    this.taken = 0;
  }

  /** The next item. A string is a `Text`. */
  read(isText: boolean): number {
    for (;;) {
      if (!this.last || this.last.line.offset !== this.offset) {
        const line = this.line ?? fail(ERROR.outOfData);
        this.last = { line, items: this.itemsOf(line) };
      }
      const { line, items } = this.last;
      const item = items[this.taken];
      this.offset = item ? line.offset : endOf(line);
      this.taken = item ? this.taken + 1 : 0;
      if (item) {
        this.mark[0] = givesBinaryForm(item.expression) ? STALE | BINARY : STALE;
        return this.code.valueOf(item.expression, line, isText);
      }
      this.pace.charge(SEARCH_MS_PER_LINE);
    }
  }

  /** Hears of a change to a line, or with none, to any. */
  noteChange(line: Line | undefined): void {
    this.last = undefined;
    if (line) this.items.delete(line.offset);
    else this.items.clear();
  }

  /** Programs save the pointer, and POKE it back to read the same again. */
  private point(pointer: number): void {
    const { program } = this.workArea;
    const line = pointer === this.pointer ? undefined : program.lineAround(pointer & ~SEARCHING);
    if (!line) return;
    const index = pointer & SEARCHING ? 0 : pointer - program.addressOf(line);
    this.offset = line.offset;
    this.taken = this.itemsOf(line).filter(({ end }) => end <= index).length;
  }

  private itemsOf({ offset, body }: Line): DataItem[] {
    let items = this.items.get(offset);
    if (!items) this.items.set(offset, (items = parseData(body)));
    return items;
  }
}
