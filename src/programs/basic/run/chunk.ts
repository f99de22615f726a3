/** Some lines that follow each other, compiled as one. */
import type { Memory } from '../../../machine/memory.ts';
import { sameBytes } from '../../../machine/shelf.ts';
import { I32 } from '../../../machine/wasm/code.ts';
import {
  instantiate,
  NoWebAssembly,
  type EncodedModule,
  type Compiled,
} from '../../../machine/wasm/module.ts';
import { compileLines, type ParsedLine } from '../compiler/compile.ts';
import type { Library } from '../compiler/library.ts';
import type { Tier } from '../compiler/statements.ts';
import { BasicError, ERROR } from '../errors.ts';
import { HEAP, type DirectoryEntry } from '../memory/heap.ts';
import { endOf, startOf, type Line, type Position } from '../memory/lines.ts';
import type { Workspace } from '../memory/workspace.ts';
import type { Action, ParsedStatement, Statement } from '../syntax/statement-tree.ts';
import { because } from '../words/index.ts';
import type { Outcome } from './outcome.ts';
import type { Search } from './search.ts';

export interface CompiledStatement<Kind extends Statement = Statement> extends ParsedStatement {
  readonly statement: Kind;
  readonly line: Line;
  readonly position: Position;
  /** Carries an action out. It is made when first needed. */
  act: (() => Outcome) | undefined;
}

export interface ChunkContext {
  readonly workspace: Workspace;
  readonly library: Library;
  readonly search: Search;
  readonly isEarly: boolean;
  /** Carries an action out, and says whether it has an outcome. */
  readonly act: (step: CompiledStatement<Action>) => boolean;
  /** Whether code counts on the variables that are made, which makes it faster. */
  readonly bindsVariables: boolean;
}

export function instantiateOrFail(encoded: EncodedModule, memory: Memory): Compiled {
  try {
    return instantiate(encoded, memory.heap);
  } catch (error) {
    if (!(error instanceof NoWebAssembly)) throw error;
    throw new BasicError(ERROR.syntax, because('noWebAssembly'), 'NO WEBASSEMBLY');
  }
}

function isSame<Fields extends object>(old: Fields, now: Fields | undefined): boolean {
  for (const name in old) if (old[name] !== now?.[name]) return false;
  return true;
}

export class Chunk {
  readonly run: Compiled;
  /** Offsets in the heap's copy of the lines. */
  readonly start: number;
  readonly end: number;
  /** When it was last known to hold. Undefined once it is dropped. */
  checkedIn: number | undefined;
  readonly steps = new Map<Position, CompiledStatement>();
  /** What the code counts on: each says whether a jump, or a variable, is still where it was. */
  private readonly jumps: (() => boolean)[] = [];
  private readonly bound = new Map<number, () => boolean>();
  /** The name words of the variables that it looks up as it runs. */
  private readonly unbound = new Set<number>();
  /** A view of the lines in the heap's copy, and what that held when it was last entered. */
  private readonly source: Uint8Array;
  private readonly compiledFrom: Uint8Array;

  constructor(
    readonly lines: readonly ParsedLine[],
    private readonly context: ChunkContext,
    readonly tier: Tier,
  ) {
    const { workspace, library, search, isEarly, act } = context;
    const { memory } = workspace;
    for (const { line, statements } of lines) {
      statements.forEach(({ statement, at, isFurther }, index) => {
        const position = startOf(line) + index;
        this.steps.set(position, { statement, at, isFurther, line, position, act: undefined });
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
        run: (index) => (act(actions[index] as CompiledStatement<Action>) ? 1 : 0),
      },
      actionAt: (position) => actions.push(this.steps.get(position)) - 1,
      bindings: (word) => this.bind(word),
      resolve: (target, { offset }) => {
        const jump = search.jumpTo(target, offset);
        if (jump) this.jumps.push(() => isSame(jump, search.jumpTo(target, offset)));
        return jump;
      },
    });
    this.run = instantiateOrFail(encoded, memory);
    this.start = (lines[0] as ParsedLine).line.offset;
    this.end = endOf((lines.at(-1) as ParsedLine).line);
    this.source = new Uint8Array(memory.heap.buffer, HEAP.lines + this.start, this.end - this.start);
    this.compiledFrom = this.source.slice();
  }

  get hasSameSource(): boolean {
    return sameBytes(this.source, this.compiledFrom);
  }

  get hasSameJumps(): boolean {
    return this.jumps.every((holds) => holds());
  }

  get hasSameVariables(): boolean {
    for (const holds of this.bound.values()) if (!holds()) return false;
    return true;
  }

  /** Whether variables have been made since, to which it could be bound. */
  get couldBindMore(): boolean {
    return [...this.unbound].some((word) => this.context.workspace.variables.entry(word));
  }

  /** Writes the table by which its code finds a position's section. All past a line's statements is its end. */
  install(): void {
    const { blockIndices } = this.context.workspace;
    let block = 0;
    for (const { line, statements } of this.lines) {
      for (let index = 0; index < statements.length; index++) blockIndices[line.offset + index] = block++;
      blockIndices.fill(block++, line.offset + statements.length, endOf(line));
    }
    this.compiledFrom.set(this.source);
  }

  private bind(word: number): DirectoryEntry | undefined {
    const { workspace, bindsVariables } = this.context;
    if (!bindsVariables) return undefined;
    const entry = workspace.variables.entry(word);
    if (entry) this.bound.set(word, () => isSame(entry, workspace.variables.entry(word)));
    else this.unbound.add(word);
    return entry;
  }
}
