/** The source, what it assembles to, and the run of that. The host nudges the machine after each change. */
import { signal } from '@preact/signals';
import { assemble, type Assembly, type PlacedRow } from '../../../formats/assembly/assemble.ts';
import type { CodeDebugger } from '../../../programs/basic/console/code-debugger.ts';
import { undoActions } from '../../actions.ts';
import { worded } from '../../language.ts';
import { refuse } from '../../messages.ts';
import { enter, isInMemory, isLoaded, replaceQuietly } from './loader.ts';
import type { Sources } from './sources.ts';
import { words } from './words.ts';

const MOST_ASSEMBLED_AT_EACH_KEY = 20_000;

export class Session {
  readonly code: CodeDebugger;
  private readonly checked = signal<Assembly | undefined>(undefined);
  /** The monitor's breakpoints, at addresses that have no row in the source. */
  private readonly marked = new Set<number>();
  private markedRows: readonly number[] = [];
  private known: { text: string; assembly: Assembly } | undefined;

  /** What was last put into memory. */
  private inMemory: Assembly | undefined;

  constructor(readonly sources: Sources) {
    this.code = sources.basic.codeDebugger;
    if (isLoaded(sources.basic, this.assembly)) this.inMemory = this.assembly;
  }

  get isRunning(): boolean {
    return this.code.isRunning || this.sources.basic.isRunning;
  }

  get text(): string {
    return this.sources.source?.text ?? '';
  }

  get assembly(): Assembly {
    const { text } = this;
    if (this.known?.text !== text) this.known = { text, assembly: assemble(text) };
    return this.known.assembly;
  }

  /** As it was when it was last checked, so that a long source is not assembled for each key. */
  get lastAssembly(): Assembly {
    return this.checked.value ?? this.assembly;
  }

  check(): Assembly {
    if (this.checked.peek() !== this.assembly) this.sources.page.change(() => this.bringIntoMemory());
    return (this.checked.value = this.assembly);
  }

  /** The row whose instruction is in memory at an address. */
  rowAt(address: number): PlacedRow | undefined {
    const placed = this.assembly.placed.find((row) => row.address === address && row.isInstruction);
    return placed && isInMemory(this.sources.basic, placed) ? placed : undefined;
  }

  /** Stopped code is given up once the source says something else. */
  edit(text: string, replaces: boolean): void {
    const { code, sources } = this;
    sources.edit(text, replaces);
    if (!code.isStopped && text.length > MOST_ASSEMBLED_AT_EACH_KEY) return;
    const differs = this.assembly.mistakes.length > 0 || !isLoaded(sources.basic, this.assembly);
    if (code.isStopped && differs) code.abandon();
    this.bringIntoMemory();
  }

  /** Memory follows the source, so that a CALL from BASIC runs what the editor shows. */
  private bringIntoMemory(): void {
    const { assembly, sources } = this;
    const { basic } = sources;
    const mayWrite = !this.isRunning && !this.code.isStopped && assembly !== this.inMemory;
    if (mayWrite && replaceQuietly(basic, this.inMemory, assembly)) this.inMemory = assembly;
    sources.isUnloaded.value = assembly.mistakes.length > 0 || !isLoaded(basic, assembly);
  }

  run(): void {
    if (!this.code.isStopped) this.enter();
    this.code.resume();
  }

  step(): void {
    if (this.code.isRunning) this.code.stop();
    else if (this.code.isStopped) this.code.step();
    else this.enter();
  }

  /** A breakpoint on a row without an instruction holds for the next one. */
  markRows(rows: readonly number[]): void {
    const { breakpoints } = this.code;
    this.markedRows = rows;
    breakpoints.clear();
    for (const address of this.marked) breakpoints.add(address);
    for (const row of rows) {
      const next = this.assembly.placed.find((placed) => placed.row >= row && placed.isInstruction);
      if (next) breakpoints.add(next.address);
    }
  }

  /** A breakpoint is set in the source, if the address has a row there. */
  toggleBreakpoint(address: number, toggleRow: (row: number) => void): void {
    const row = this.marked.has(address) ? undefined : this.rowAt(address)?.row;
    if (row !== undefined) return toggleRow(row);
    if (!this.marked.delete(address)) this.marked.add(address);
    this.markRows(this.markedRows);
  }

  dropBreakpoints(): void {
    for (const address of this.marked) this.code.breakpoints.delete(address);
    this.marked.clear();
  }

  private enter(): void {
    const { basic, page } = this.sources;
    const { clashes } = enter(basic, this.assembly);
    this.inMemory = this.assembly;
    this.sources.isUnloaded.value = false;
    if (clashes.length === 0) return;
    const [undo] = undoActions(page, basic.work.steps, (direction) => basic.work.step(direction));
    const texts = clashes.map(({ text }) => worded(text));
    refuse([...texts, words().overwritten].join(' '), undo || undefined);
  }
}
