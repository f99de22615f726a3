/**
 * The cache of the program's compiled code. Lines are compiled in chunks when they are first reached, in the
 * baseline tier. A chunk that turns out to be hot is compiled again in the optimised tier. A change to the program
 * or its variables discards the code that depends on it.
 */
import type { Compiled } from '../../../machine/wasm/module.ts';
import { compileExpression, type ParsedLine } from '../compiler/compile.ts';
import { literalIn } from '../compiler/expressions.ts';
import type { Library } from '../compiler/library.ts';
import { sizeOf, SMALL_SIZE } from '../compiler/size.ts';
import type { Tier } from '../compiler/statements.ts';
import { ERROR, fail } from '../errors.ts';
import { endOf, ENTRY_OFFSET, isTyped, startOf, type Line, type Position } from '../memory/lines.ts';
import type { WorkArea } from '../memory/work-area.ts';
import { rounded } from '../numbers/decimal.ts';
import type { Expression } from '../syntax/expression-tree.ts';
import { parseLine } from '../syntax/line.ts';
import type { ParsedStatement } from '../syntax/statement-tree.ts';
import { Chunk, instantiateOrFail, type ChunkContext } from './chunk.ts';
import { ITEM_COST_MS, type Pace } from './pace.ts';
import type { Search } from './search.ts';
import { shapeOf } from './shape.ts';

/** A chunk takes no more lines once it has this size. Larger ones would delay their first statement. */
const CHUNK_SIZE = 120;
/** Two hot chunks are merged up to this size, as the index of a basic block must fit in a byte. */
const MAX_MERGED_SIZE = 256;
/** What turbo charges for compiling: for each module, and for each unit of its size. */
const MODULE_COST_MS = 30_000;
const SIZE_COST_MS = 3000;
const MAX_VARIANTS = 2000;

export class CompiledCode {
  /** The chunk of each compiled line, by the line's offset. */
  private readonly byOffset = new Map<number, Chunk>();
  /** The offsets of the lines that have been POKEd. Each is compiled as a chunk of its own. */
  private readonly selfModifying = new Set<number>();
  /** The code for each shape that a self-modifying line has had, so that most POKEs need no compiling. */
  private readonly variants = new Map<string, Chunk>();
  private readonly expressions = new WeakMap<Expression, Compiled>();
  /** The code of what was last typed at the prompt. */
  private typed: Chunk | undefined;
  /** The program's revision when all chunks were last discarded. */
  private revision = 0;
  private context: ChunkContext;
  onAction: ChunkContext['act'] = () => false;

  constructor(
    private readonly workArea: WorkArea,
    private readonly pace: Pace,
    library: Library,
    search: Search,
  ) {
    this.context = { workArea, library, search, act: (action) => this.onAction(action), isEarly: false };
  }

  /** Chooses between the rules of the early ROM and the later one. Code for the other ROM is discarded. */
  setRules(isEarly: boolean): void {
    if (isEarly === this.context.isEarly) return;
    this.context = { ...this.context, isEarly };
    this.forget();
  }

  /** Discards all code, and the record of which lines have been POKEd. */
  forget(): void {
    this.selfModifying.clear();
    this.discardAll();
  }

  /**
   * Records that a time slice has ended in a chunk, as a sampling profiler does, and optimises the chunk if it is hot.
   * @param previous The chunk that ran just before. If the two are neighbours, a loop may span them, so they are merged.
   */
  sample(chunk: Chunk, previous: Chunk | undefined): void {
    chunk.samples++;
    if (!isHot(chunk) || !this.mayOptimise(chunk)) return;
    const merged = previous && this.mayOptimise(previous) ? mergedLines(chunk, previous) : undefined;
    if (merged || chunk.tier === 'baseline') this.add(this.newChunk(merged ?? chunk.lines, 'optimised'));
  }

  /**
   * Discards the code that a change has made invalid, and makes running code return.
   * @param line The line that was POKEd. Undefined means that lines or variables have moved.
   */
  noteChange(line: Line | undefined): void {
    if (line) {
      this.selfModifying.add(line.offset);
      const chunk = this.byOffset.get(line.offset);
      if (!chunk) return;
      this.discard(chunk);
    } else if (this.workArea.program.revision === this.revision) {
      // The program is unchanged, so it is the variables that moved. Only optimised code holds their addresses.
      for (const chunk of this.byOffset.values()) if (chunk.tier === 'optimised') this.discard(chunk);
    } else {
      this.discardAll();
    }
    this.pace.endBurst();
  }

  /** Compiles what was typed at the prompt. */
  enter(body: Uint8Array, statements: readonly ParsedStatement[]): Position {
    const line = this.workArea.program.hold(ENTRY_OFFSET, body);
    this.typed = new Chunk([{ line, statements }], this.context, 'baseline');
    this.typed.install();
    return startOf(line);
  }

  /** The code for the line at an offset, compiled if need be. Undefined past the end of the program or of typed text. */
  chunkAt(offset: number): Chunk | undefined {
    if (isTyped({ offset })) return offset === ENTRY_OFFSET ? this.typed : undefined;
    return this.byOffset.get(offset) ?? this.compile(offset);
  }

  /**
   * Evaluates an item of DATA or an answer to INPUT. A string is returned as a `Text`.
   * @param isText Whether the variable that gets the value is a string. A value of the other type is an error.
   */
  valueOf(expression: Expression, line: Line, isText: boolean): number {
    const value = this.evaluate(expression, line);
    return isText === (expression.type === 'text') ? value : fail(ERROR.variableType);
  }

  private evaluate(expression: Expression, line: Line): number {
    // Nearly all items are literals, which need no module.
    if (expression.kind === 'number') return rounded(expression.value);
    if (expression.kind === 'negation' && expression.operand.kind === 'number')
      return -rounded(expression.operand.value);
    if (expression.kind === 'text') return literalIn(line.offset, expression);
    let compiled = this.expressions.get(expression);
    if (!compiled) {
      compiled = instantiateOrFail(
        compileExpression(expression, line, this.context.library),
        this.workArea.memory,
      );
      this.expressions.set(expression, compiled);
      this.pace.chargeHostWork(MODULE_COST_MS);
    }
    return compiled();
  }

  /** Typed text, self-modifying lines and chunks that have been discarded are never optimised. */
  private mayOptimise(chunk: Chunk): boolean {
    return this.byOffset.get(chunk.start) === chunk && !this.selfModifying.has(chunk.start);
  }

  private compile(offset: number): Chunk | undefined {
    const { program } = this.workArea;
    const lines: ParsedLine[] = [];
    let size = 0;
    for (let line = program.lineAt(offset); line; line = program.lineAt(endOf(line))) {
      const isSelfModifying = this.selfModifying.has(line.offset);
      if (lines.length > 0 && (isSelfModifying || size >= CHUNK_SIZE || this.byOffset.has(line.offset)))
        break;
      if (isSelfModifying) return this.add(this.variantOf(line));
      const parsed = { line, statements: parseLine(line.body) };
      lines.push(parsed);
      size += sizeOf(parsed);
    }
    return lines.length > 0 ? this.add(this.newChunk(lines, 'baseline')) : undefined;
  }

  private variantOf(line: Line): Chunk {
    const key = String.fromCharCode(line.offset, line.number) + shapeOf(line.body);
    const known = this.variants.get(key);
    this.pace.chargeHostWork(line.body.length * ITEM_COST_MS);
    if (known) return known;
    if (this.variants.size >= MAX_VARIANTS) this.variants.clear();
    const chunk = this.newChunk([{ line, statements: parseLine(line.body, true) }], 'baseline');
    this.variants.set(key, chunk);
    return chunk;
  }

  private newChunk(lines: readonly ParsedLine[], tier: Tier): Chunk {
    const chunk = new Chunk(lines, this.context, tier);
    this.pace.chargeHostWork(MODULE_COST_MS + chunk.size * SIZE_COST_MS);
    return chunk;
  }

  /** Makes a chunk the code for its lines, in place of any that they had. */
  private add(chunk: Chunk): Chunk {
    chunk.install();
    for (const { line } of chunk.lines) this.byOffset.set(line.offset, chunk);
    return chunk;
  }

  private discard(chunk: Chunk): void {
    for (const { line } of chunk.lines) this.byOffset.delete(line.offset);
  }

  private discardAll(): void {
    this.byOffset.clear();
    this.variants.clear();
    this.revision = this.workArea.program.revision;
  }
}

/** Optimising costs more than in proportion to size, so a large chunk must first run much longer to be worth it. */
function isHot({ samples, size }: Chunk): boolean {
  return samples >= (size / SMALL_SIZE) ** 2;
}

/** The lines of two chunks, if they are neighbours and fit in one. */
function mergedLines(a: Chunk, b: Chunk): ParsedLine[] | undefined {
  const [first, second] = a.start < b.start ? [a, b] : [b, a];
  if (first.end !== second.start || first.size + second.size > MAX_MERGED_SIZE) return undefined;
  return [...first.lines, ...second.lines];
}
