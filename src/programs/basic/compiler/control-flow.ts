/**
 * Emits the control flow of a run of lines. They become one function, with a basic block for each statement and
 * one for each line's end. The function takes the position at which to start. It returns the position at which
 * to continue, when that lies outside these lines or when its ticks are used up.
 *
 * A forward jump is a plain branch. A backward jump goes through a dispatch table, which the engine optimises
 * badly. So the optimised tier also clones each short innermost loop as a WebAssembly loop, entered only at its head.
 */
import {
  block,
  br,
  brIf,
  brTable,
  I32,
  i32,
  Label,
  loop,
  labelledBlocks,
  when,
  type Code,
  type Local,
  type Locals,
} from '../../../machine/wasm/code.ts';
import { HEAP } from '../memory/heap.ts';
import type { Position } from '../memory/lines.ts';

/** Returned instead of a position when the current statement has an outcome, such as a wait or a halt. */
export const OUTCOME = -1;
const MAX_CLONED_BLOCKS = 40;

export interface BasicBlock {
  readonly position: Position;
  /** Whether the code can stop and be entered again here. */
  readonly isEntryPoint: boolean;
  /** Is called a second time if the block is in a cloned loop. */
  emit(): Code;
}

export class ControlFlow {
  /** The function's parameter, and later the position to jump to or to return. */
  private readonly position: Local;
  private readonly blockIndex: Local;
  private readonly ticks: Local;
  /** The position of the statement that began last. */
  private readonly current: Local;
  private readonly exit = new Label();
  private readonly dispatchByPosition = new Label();
  private readonly dispatchByIndex = new Label();
  private indices = new Map<Position, number>();
  private labels: Label[] = [];
  /** The index of the block that is being emitted. */
  private emitting = 0;
  /** While a loop is being cloned, the labels of the clone's blocks, by index. */
  private cloneLabels = new Map<number, Label>();
  /** Maps the index of each loop's head to that of the last block that jumps back to it. */
  private readonly loops = new Map<number, number>();

  constructor(locals: Locals) {
    this.position = locals.add(I32);
    this.blockIndex = locals.add(I32);
    this.ticks = locals.add(I32);
    this.current = locals.add(I32);
  }

  /** Stores the current position and the remaining ticks in the heap, where TypeScript can read them. */
  get saveState(): Code {
    return [i32.store(HEAP.current, this.current.get), i32.store(HEAP.ticksLeft, this.ticks.get)];
  }

  /** @param end The position after the last line. */
  body(blocks: readonly BasicBlock[], end: Position, clonesLoops: boolean): Code {
    const { position, blockIndex } = this;
    const labels = blocks.map(() => new Label());
    this.labels = labels;
    this.indices = new Map(blocks.map(({ position }, index) => [position, index]));
    const emitted = labels.map((label, index): [Label, Code] => [label, this.emit(blocks, index)]);
    for (const [head, tail] of clonesLoops ? this.innermostLoops() : [])
      emitted[head] = [labels[head] as Label, this.cloneLoop(blocks, head, tail)];

    // After a POKE into a line, the code may be entered at a block that is no entry point. It goes on at the next one.
    let next = labels.at(-1) as Label;
    const table = labels.map(() => next);
    for (let index = blocks.length - 1; index >= 0; index--) {
      if (blocks[index]?.isEntryPoint) next = labels[index] as Label;
      table[index] = next;
    }

    const first = blocks[0]?.position as Position;
    const slot = i32.add(i32.shr(position.get, i32.const(8)), i32.and(position.get, i32.const(0xff)));
    const running = loop(this.dispatchByPosition, [
      brIf(this.exit, i32.notBelow(i32.sub(position.get, i32.const(first)), i32.const(end - first))),
      blockIndex.set(i32.load8(HEAP.blockIndices, slot)),
      loop(
        this.dispatchByIndex,
        labelledBlocks(brTable(blockIndex.get, table, labels.at(-1) as Label), emitted),
      ),
    ]);
    return [
      this.reloadTicks(),
      this.current.set(i32.load(HEAP.current)),
      block(this.exit, [running, position.set(i32.const(end))]),
      this.saveState,
      position.get,
    ];
  }

  /** Starts a statement's block. At an entry point, the function returns if its ticks are used up. */
  begin({ position, isEntryPoint }: Omit<BasicBlock, 'emit'>, ticks: number): Code {
    return [
      isEntryPoint ? when(i32.lt(this.ticks.get, i32.const(0)), this.leave(position)) : [],
      this.current.set(i32.const(position)),
      this.charge(ticks),
    ];
  }

  charge(ticks: number): Code {
    return ticks > 0 ? this.ticks.set(i32.sub(this.ticks.get, i32.const(ticks))) : [];
  }

  /** Must follow each call that may have charged ticks. */
  reloadTicks(): Code {
    return this.ticks.set(i32.load(HEAP.ticksLeft));
  }

  /** Returns a position from the function. */
  leave(position: Position): Code {
    return [this.position.set(i32.const(position)), br(this.exit)];
  }

  goTo(position: Position): Code {
    const index = this.indices.get(position);
    if (index === undefined) return this.leave(position);
    const inClone = this.cloneLabels.get(index);
    if (index > this.emitting) return br(inClone ?? (this.labels[index] as Label));
    const isHeadOfClone = inClone && !this.cloneLabels.has(index - 1);
    if (isHeadOfClone) return br(inClone);
    if (this.cloneLabels.size === 0) this.loops.set(index, this.emitting);
    return [this.blockIndex.set(i32.const(index)), br(this.dispatchByIndex)];
  }

  /** @param beforeJump Runs after the position has been evaluated. */
  goToComputed(position: Code, beforeJump: Code = []): Code {
    return [this.position.set(position), beforeJump, br(this.dispatchByPosition)];
  }

  private emit(blocks: readonly BasicBlock[], index: number): Code {
    this.emitting = index;
    return (blocks[index] as BasicBlock).emit();
  }

  private innermostLoops(): [head: number, tail: number][] {
    const all = [...this.loops];
    return all.filter(
      ([head, tail]) =>
        tail - head < MAX_CLONED_BLOCKS && !all.some(([inner, end]) => inner > head && end <= tail),
    );
  }

  private cloneLoop(blocks: readonly BasicBlock[], head: number, tail: number): Code {
    this.cloneLabels = new Map(blocks.slice(head, tail + 1).map((_, index) => [head + index, new Label()]));
    const [first, ...rest] = [...this.cloneLabels].map(
      ([index, label]) => [label, this.emit(blocks, index)] as const,
    );
    const [label, start] = first as readonly [Label, Code];
    return [loop(label, labelledBlocks(start, rest)), br(this.labels[tail + 1] as Label)];
  }
}
