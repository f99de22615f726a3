/** A chunk is a run of consecutive lines, compiled as one WebAssembly function. */
import type { Memory } from '../../../machine/memory.ts';
import { I32 } from '../../../machine/wasm/code.ts';
import {
  instantiate,
  NoWebAssembly,
  type EncodedModule,
  type Compiled,
} from '../../../machine/wasm/module.ts';
import { compileLines, type ParsedLine } from '../compiler/compile.ts';
import type { Library } from '../compiler/library.ts';
import { sizeOf } from '../compiler/size.ts';
import type { Tier } from '../compiler/statements.ts';
import { BasicError, ERROR } from '../errors.ts';
import { endOf, startOf, type Line, type Position } from '../memory/lines.ts';
import type { WorkArea } from '../memory/work-area.ts';
import type { ActionStatement, ParsedStatement, Statement } from '../syntax/statement-tree.ts';
import { say } from '../words.ts';
import type { StatementOutcome } from './outcome.ts';
import type { Search } from './search.ts';

export interface CompiledStatement<Kind extends Statement = Statement> extends ParsedStatement {
  readonly statement: Kind;
  readonly line: Line;
  readonly position: Position;
  /** For an action, the function that carries it out. The runner creates it on first use. */
  act: (() => StatementOutcome) | undefined;
}

export interface ChunkContext {
  readonly workArea: WorkArea;
  readonly library: Library;
  readonly search: Search;
  readonly isEarly: boolean;
  /** Carries an action out. Returns true if it has an outcome, such as a wait or a halt. */
  readonly act: (action: CompiledStatement<ActionStatement>) => boolean;
}

/** Where there is no WebAssembly, this raises a BASIC error that says so. */
export function instantiateOrFail(encoded: EncodedModule, memory: Memory): Compiled {
  try {
    return instantiate(encoded, memory.heap);
  } catch (error) {
    if (!(error instanceof NoWebAssembly)) throw error;
    throw new BasicError(ERROR.syntax, say.why.noWebAssembly(), 'NO WEBASSEMBLY');
  }
}

export class Chunk {
  /** Runs from a position, and returns the position at which to continue. */
  readonly run: Compiled;
  /** The offsets, in the heap's copy of the program, of the first line and of the byte after the last. */
  readonly start: number;
  readonly end: number;
  readonly size: number;
  readonly statements = new Map<Position, CompiledStatement>();
  /** How many time slices have ended in this chunk. */
  samples = 0;

  constructor(
    readonly lines: readonly ParsedLine[],
    private readonly context: ChunkContext,
    readonly tier: Tier,
  ) {
    const { workArea, library, search, isEarly, act } = context;
    for (const { line, statements } of lines) {
      statements.forEach(({ statement, at, isFurther }, index) => {
        const position = startOf(line) + index;
        this.statements.set(position, { statement, at, isFurther, line, position, act: undefined });
      });
    }
    const actions: (CompiledStatement | undefined)[] = [];
    const encoded = compileLines(lines, {
      library,
      isEarly,
      tier,
      act: {
        params: [I32],
        result: I32,
        run: (index) => (act(actions[index] as CompiledStatement<ActionStatement>) ? 1 : 0),
      },
      actionAt: (position) => actions.push(this.statements.get(position)) - 1,
      bindings: (word) => (tier === 'optimised' ? workArea.variables.entry(word) : undefined),
      resolve: (target, { offset }) => search.jumpTo(target, offset),
    });
    this.run = instantiateOrFail(encoded, workArea.memory);
    this.start = (lines[0] as ParsedLine).line.offset;
    this.end = endOf((lines.at(-1) as ParsedLine).line);
    this.size = lines.reduce((sum, line) => sum + sizeOf(line), 0);
  }

  /**
   * Writes the table in which the code looks up the basic block for a position. Any position past a line's last
   * statement leads to the line's end.
   */
  install(): void {
    const { blockIndices } = this.context.workArea;
    let block = 0;
    for (const { line, statements } of this.lines) {
      for (let index = 0; index < statements.length; index++) blockIndices[line.offset + index] = block++;
      blockIndices.fill(block++, line.offset + statements.length, endOf(line));
    }
  }
}
