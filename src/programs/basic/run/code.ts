/** The program's compiled code. Lines are compiled in chunks when they are first reached, and again after a change. */
import type { Compiled } from '../../../machine/wasm/module.ts';
import { compileExpression, blockCount, type ParsedLine } from '../compiler/compile.ts';
import { literalIn } from '../compiler/expressions.ts';
import type { Library } from '../compiler/library.ts';
import type { Tier } from '../compiler/statements.ts';
import { ERROR, fail } from '../errors.ts';
import { endOf, ENTRY_OFFSET, isTyped, startOf, type Line, type Position } from '../memory/lines.ts';
import type { Workspace } from '../memory/workspace.ts';
import { rounded } from '../numbers/decimal.ts';
import type { Expression } from '../syntax/expression-tree.ts';
import { parseLine } from '../syntax/line.ts';
import type { ParsedStatement } from '../syntax/statement-tree.ts';
import { Chunk, instantiateOrFail, type ChunkContext } from './chunk.ts';
import { ITEM_EFFORT, type Pace } from './pace.ts';
import type { Search } from './search.ts';
import { shapeOf } from './shape.ts';

/** Larger chunks have fewer jumps between them, but take longer before their first statement runs. */
const CHUNK_BLOCKS = 120;
/** A section's number is one byte. */
const MAX_BLOCKS = 256;
const BLOCK_EFFORT = 3000;
const MAX_VARIANTS = 2000;

export class CompiledCode {
  private readonly byOffset = new Map<number, Chunk>();
  /** Counts the times that lines or variables have moved. A chunk is checked once after each. */
  private era = 0;
  /**
   * A line that has been POKEd is a chunk of its own, whose code is kept for each shape that the line has had.
   * The value says whether a whole burst has passed since.
   */
  private readonly selfModifying = new Map<number, boolean>();
  private readonly variants = new Map<string, Chunk>();
  private readonly expressions = new WeakMap<Expression, Compiled>();
  private entry: Chunk | undefined;
  private context: ChunkContext;
  onAction: ChunkContext['act'] = () => false;

  constructor(
    private readonly workspace: Workspace,
    private readonly pace: Pace,
    library: Library,
    search: Search,
  ) {
    this.context = {
      workspace,
      library,
      search,
      act: (step) => this.onAction(step),
      isEarly: false,
      bindsVariables: true,
    };
  }

  follow(isEarly: boolean): void {
    if (isEarly === this.context.isEarly) return;
    this.context = { ...this.context, isEarly };
    this.forget();
  }

  forget(): void {
    for (const known of [this.byOffset, this.selfModifying, this.variants]) known.clear();
    this.era++;
    this.context = { ...this.context, bindsVariables: true };
  }

  /**
   * Code that has used up a whole burst is worth compiling again, if that makes it faster.
   * @param before The chunk that ran just before it in the same burst, if any: a loop may span the two.
   */
  noteBusy(chunk: Chunk, before: Chunk | undefined): void {
    if (this.selfModifying.has(chunk.start)) return this.calm(chunk);
    const [first, second] = [chunk, before ?? chunk].sort((a, b) => a.start - b.start) as [Chunk, Chunk];
    const joined = [...first.lines, ...second.lines];
    const isJoinable =
      first.end === second.start && joined.reduce((sum, line) => sum + blockCount(line), 0) <= MAX_BLOCKS;
    const tier = 'optimised';
    const lines = isJoinable ? joined : chunk.tier !== tier || chunk.couldBindMore ? chunk.lines : [];
    const isSettled = ({ line }: ParsedLine): boolean =>
      !this.selfModifying.has(line.offset) && !!this.known(line.offset);
    if (lines.length === 0 || !lines.every(isSettled)) return;
    for (const old of isJoinable ? [first, second] : [chunk]) this.drop(old);
    this.add(this.newChunk(lines, tier));
  }

  /** Hears of a POKE into a line, or with none, that lines or variables have moved. Running code then stops. */
  noteChange(line: Line | undefined): void {
    const chunk = line && this.byOffset.get(line.offset);
    if (chunk || !line) this.pace.endBurst();
    if (!line) return void this.era++;
    this.selfModifying.set(line.offset, false);
    if (chunk) this.drop(chunk);
  }

  /** Compiles what was typed at the prompt. */
  enter(body: Uint8Array, statements: readonly ParsedStatement[]): Position {
    const line = this.workspace.program.hold(ENTRY_OFFSET, body);
    this.entry = new Chunk([{ line, statements }], this.context, 'baseline');
    this.entry.install();
    return startOf(line);
  }

  /**
   * Undefined past the last line, and past the end of a typed entry.
   * @param last The chunk that ran last, which is the likeliest.
   */
  chunkAt(offset: number, last?: Chunk): Chunk | undefined {
    if (last?.checkedIn === this.era && offset >= last.start && offset < last.end) return last;
    if (isTyped({ offset })) return offset === ENTRY_OFFSET ? this.entry : undefined;
    return this.known(offset) ?? this.compile(offset);
  }

  /** Works out an expression that stands in a line, but in none of its statements, for a variable. A string is a `Text`. */
  valueOf(expression: Expression, line: Line, isText: boolean): number {
    const value = this.evaluate(expression, line);
    return isText === (expression.type === 'text') ? value : fail(ERROR.variableType);
  }

  private evaluate(expression: Expression, line: Line): number {
    if (expression.kind === 'number') return rounded(expression.value);
    if (expression.kind === 'negation' && expression.operand.kind === 'number')
      return -rounded(expression.operand.value);
    if (expression.kind === 'text') return literalIn(line.offset, expression);
    let compiled = this.expressions.get(expression);
    if (!compiled) {
      compiled = instantiateOrFail(
        compileExpression(expression, line, this.context.library),
        this.workspace.memory,
      );
      this.expressions.set(expression, compiled);
      this.pace.toil(10 * BLOCK_EFFORT);
    }
    return compiled();
  }

  private known(offset: number): Chunk | undefined {
    const chunk = this.byOffset.get(offset);
    if (!chunk || chunk.checkedIn === this.era) return chunk;
    return chunk.hasSameSource && this.holds(chunk) ? this.add(chunk) : void this.drop(chunk);
  }

  /** A program that has once moved its variables may do so again and again. */
  private holds(chunk: Chunk): boolean {
    if (chunk.hasSameVariables) return chunk.hasSameJumps;
    this.context = { ...this.context, bindsVariables: false };
    return false;
  }

  private compile(offset: number): Chunk | undefined {
    const { program } = this.workspace;
    const lines: ParsedLine[] = [];
    let sections = 0;
    for (let line = program.lineAt(offset); line; line = program.lineAt(endOf(line))) {
      const isSelfModifying = this.selfModifying.has(line.offset);
      if (lines.length > 0 && (isSelfModifying || sections >= CHUNK_BLOCKS || this.known(line.offset))) break;
      if (isSelfModifying) return this.add(this.variantOf(line));
      const parsed = { line, statements: parseLine(line.body) };
      lines.push(parsed);
      sections += blockCount(parsed);
    }
    return lines.length > 0 ? this.add(this.newChunk(lines)) : undefined;
  }

  /** A selfModifying line that is no longer POKEd gets ordinary code again. */
  private calm(chunk: Chunk): void {
    if (!this.selfModifying.get(chunk.start)) return void this.selfModifying.set(chunk.start, true);
    this.selfModifying.delete(chunk.start);
    this.drop(chunk);
  }

  private variantOf(line: Line): Chunk {
    const key = String.fromCharCode(line.offset, line.number) + shapeOf(line.body);
    const known = this.variants.get(key);
    this.pace.toil(line.body.length * ITEM_EFFORT);
    if (known && this.holds(known)) return known;
    if (this.variants.size >= MAX_VARIANTS) this.variants.clear();
    const chunk = this.newChunk([{ line, statements: parseLine(line.body, true) }]);
    this.variants.set(key, chunk);
    return chunk;
  }

  private newChunk(lines: readonly ParsedLine[], tier: Tier = 'baseline'): Chunk {
    const chunk = new Chunk(lines, this.context, tier);
    this.pace.toil((chunk.steps.size + 10) * BLOCK_EFFORT);
    return chunk;
  }

  private add(chunk: Chunk): Chunk {
    chunk.install();
    for (const { line } of chunk.lines) this.byOffset.set(line.offset, chunk);
    chunk.checkedIn = this.era;
    return chunk;
  }

  private drop(chunk: Chunk): void {
    for (const { line } of chunk.lines) this.byOffset.delete(line.offset);
    chunk.checkedIn = undefined;
  }
}
