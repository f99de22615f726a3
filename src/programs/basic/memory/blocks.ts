/** An array or a two-character name as it lies in memory: its name, its head, and then its elements. */
import type { Memory } from '../../../machine/memory.ts';
import { NUMBER_BYTES } from '../numbers/bytes.ts';
import { boundsOf, claimedLength, elementCount, HEAD_BYTES, headOf, textLengthOf } from './head.ts';
import { isTextName, nameIn, nameWord } from './names.ts';

const NAME_BYTES = 2;
const HEADER_BYTES = NAME_BYTES + HEAD_BYTES;

export interface Shape {
  readonly name: string;
  /** As in DIM. A simple variable has none. */
  readonly bounds: readonly number[];
  /** The bytes of each element. */
  readonly size: number;
}

export interface VariableBlock extends Shape {
  /** The address of the first element, and the one after the last. */
  readonly data: number;
  readonly end: number;
}

export function blockBytes({ bounds, size }: Shape): number {
  return HEADER_BYTES + elementCount(bounds) * size;
}

export function isSameBlock(a: VariableBlock, b: VariableBlock | undefined): boolean {
  return (
    a.name === b?.name &&
    a.data === b.data &&
    a.size === b.size &&
    a.bounds[0] === b.bounds[0] &&
    a.bounds[1] === b.bounds[1]
  );
}

/** Writes an empty block that ends at an address. */
export function writeBlock(memory: Memory, shape: Shape, end: number): VariableBlock {
  const { name, bounds, size } = shape;
  const start = end - blockBytes(shape);
  memory.bytes.fill(0, start, end);
  memory.setWord(start, nameWord(name, bounds.length > 0));
  memory.bytes.set(headOf(bounds, isTextName(name) ? size : undefined), start + NAME_BYTES);
  return { ...shape, data: start + HEADER_BYTES, end };
}

/** The blocks from an address to the end of RAM. Whatever is no sound block is passed over by its length. */
export function readBlocks(memory: Memory, lowest: number): VariableBlock[] {
  const blocks: VariableBlock[] = [];
  for (let start = lowest, end; start >= memory.ram.start && start < memory.ram.end; start = end) {
    const head = memory.bytes.subarray(start + NAME_BYTES, start + HEADER_BYTES);
    end = start + HEADER_BYTES + claimedLength(head);
    const named = nameIn(memory.word(start));
    if (!named || end > memory.ram.end) continue;
    const [first = 0, ...rest] = boundsOf(head);
    const bounds = named.isArray ? [first, ...rest] : [];
    const shape = {
      name: named.name,
      bounds,
      size: isTextName(named.name) ? textLengthOf(head) : NUMBER_BYTES,
    };
    const used = start + blockBytes(shape);
    if (used <= end) blocks.push({ ...shape, data: start + HEADER_BYTES, end: used });
  }
  return blocks;
}
