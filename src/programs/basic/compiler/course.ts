/**
 * How the code of some lines finds its way. It is one function with a section for each statement, and one
 * for each line's end. It is called with a position, and returns the position at which to go on: when that
 * lies in other code, or when its ticks are used up.
 *
 * A jump forward is a branch. A jump back goes through a table, unless its loop has been given a copy that
 * nothing enters but at its head, of which the engine makes much better code.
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
  sections,
  when,
  type Code,
  type Local,
  type Locals,
} from '../../../machine/wasm/code.ts';
import { HEAP } from '../memory/heap.ts';
import type { Position } from '../memory/lines.ts';

/** Returned in place of a position: the current statement has an outcome, such as a wait or a halt. */
export const OUTCOME = -1;
const LONGEST_COPY = 40;

export interface Section {
  readonly position: Position;
  /** Whether the code can stop and be entered here. */
  readonly isEntrance: boolean;
  /** It may be called twice. */
  write(): Code;
}

export class Course {
  private readonly position: Local;
  private readonly section: Local;
  private readonly ticks: Local;
  private readonly current: Local;
  private readonly leaving = new Label();
  private readonly finding = new Label();
  private readonly branching = new Label();
  private indices = new Map<Position, number>();
  private labels: Label[] = [];
  /** The section that is being written, and the labels of the copy that it is in. The first is its loop's. */
  private writing = 0;
  private copy = new Map<number, Label>();
  /** For each section that is jumped back to, the last one that does so. */
  private readonly loops = new Map<number, number>();

  constructor(locals: Locals) {
    this.position = locals.add(I32);
    [this.section, this.ticks, this.current] = [locals.add(I32), locals.add(I32), locals.add(I32)];
  }

  /** Writes where the code has got to, for others to see. */
  get note(): Code {
    return [i32.store(HEAP.current, this.current.get), i32.store(HEAP.ticksLeft, this.ticks.get)];
  }

  /** @param end The position after the last line. */
  body(all: readonly Section[], end: Position, copiesLoops: boolean): Code {
    const { position, section } = this;
    const labels = (this.labels = all.map(() => new Label()));
    this.indices = new Map(all.map(({ position }, index) => [position, index]));
    const written = labels.map((label, index): [Label, Code] => [label, this.write(all, index)]);
    for (const [head, tail] of copiesLoops ? this.innermostLoops() : [])
      written[head] = [labels[head] as Label, this.copyOf(all, head, tail)];

    // Only a POKE into a line can leave a position that is no entrance. It leads to the next that is.
    let next = labels.at(-1) as Label;
    const table = labels.map(() => next);
    for (let index = all.length - 1; index >= 0; index--)
      table[index] = next = all[index]?.isEntrance ? (labels[index] as Label) : next;

    const first = all[0]?.position as Position;
    const slot = i32.add(i32.shr(position.get, i32.const(8)), i32.and(position.get, i32.const(0xff)));
    const running = loop(this.finding, [
      brIf(this.leaving, i32.notBelow(i32.sub(position.get, i32.const(first)), i32.const(end - first))),
      section.set(i32.load8(HEAP.sections, slot)),
      loop(this.branching, sections(brTable(section.get, table, labels.at(-1) as Label), written)),
    ]);
    return [
      this.readTicks(),
      this.current.set(i32.load(HEAP.current)),
      block(this.leaving, [running, position.set(i32.const(end))]),
      this.note,
      position.get,
    ];
  }

  /** Starts a statement's section. */
  begin({ position, isEntrance }: Omit<Section, 'write'>, ticks: number): Code {
    return [
      isEntrance ? when(i32.lt(this.ticks.get, i32.const(0)), this.leave(position)) : [],
      this.current.set(i32.const(position)),
      this.take(ticks),
    ];
  }

  take(ticks: number): Code {
    return ticks > 0 ? this.ticks.set(i32.sub(this.ticks.get, i32.const(ticks))) : [];
  }

  /** Follows a call that may have taken ticks. */
  readTicks(): Code {
    return this.ticks.set(i32.load(HEAP.ticksLeft));
  }

  leave(position: Position): Code {
    return [this.position.set(i32.const(position)), br(this.leaving)];
  }

  goTo(position: Position): Code {
    const index = this.indices.get(position);
    if (index === undefined) return this.leave(position);
    const inCopy = this.copy.get(index);
    if (index > this.writing) return br(inCopy ?? (this.labels[index] as Label));
    if (inCopy && !this.copy.has(index - 1)) return br(inCopy);
    if (this.copy.size === 0) this.loops.set(index, this.writing);
    return [this.section.set(i32.const(index)), br(this.branching)];
  }

  /** @param between Runs once the position is worked out. */
  goToComputed(position: Code, between: Code = []): Code {
    return [this.position.set(position), between, br(this.finding)];
  }

  private write(all: readonly Section[], index: number): Code {
    this.writing = index;
    return (all[index] as Section).write();
  }

  private innermostLoops(): [head: number, tail: number][] {
    const all = [...this.loops];
    return all.filter(
      ([head, tail]) =>
        tail - head < LONGEST_COPY && !all.some(([inner, end]) => inner > head && end <= tail),
    );
  }

  private copyOf(all: readonly Section[], head: number, tail: number): Code {
    this.copy = new Map(all.slice(head, tail + 1).map((_, index) => [head + index, new Label()]));
    const [first, ...rest] = [...this.copy].map(([index, label]) => [label, this.write(all, index)] as const);
    const [label, start] = first as readonly [Label, Code];
    return [loop(label, sections(start, rest)), br(this.labels[tail + 1] as Label)];
  }
}
