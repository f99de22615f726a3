/** The variables: A to Z and A$ to Z$ in the system's pages, and all others in blocks from the end of RAM down. */
import { RAM_LIMIT, type Memory } from '../../../machine/memory.ts';
import { ERROR, fail } from '../errors.ts';
import { NUMBER_BYTES } from '../numbers/bytes.ts';
import type { Value } from '../numbers/value.ts';
import { AT } from './addresses.ts';
import { blockBytes, isSameBlock, readBlocks, writeBlock, type VariableBlock, type Shape } from './blocks.ts';
import { ENTRY, type DirectoryEntry } from './heap.ts';
import {
  addressOfFixed,
  ALL_FIXED_NAMES,
  entryOf,
  FIXED_NAMES,
  isFixedName,
  isTextName,
  nameWord,
  TEXT_CAPACITY,
} from './names.ts';
import { Numbers, type NumberRange } from './numbers.ts';
import type { Texts } from './texts.ts';

/** Where one value lies. A two-character name has address 0 until something is stored in it. */
export interface Cell {
  readonly name: string;
  readonly address: number;
  /** In bytes. */
  readonly size: number;
}

export interface Listed extends Shape {
  /** Row by row. */
  readonly values: readonly Value[];
}

const FIXED_NUMBERS: NumberRange = {
  data: AT.fixedNumbers,
  end: AT.fixedNumbers + FIXED_NAMES.length * NUMBER_BYTES,
};

const usualSize = (name: string): number => (isTextName(name) ? TEXT_CAPACITY : NUMBER_BYTES);
const blankOf = (name: string): Value => (isTextName(name) ? '' : 0);
const wordOf = ({ name, bounds }: Shape): number => nameWord(name, bounds.length > 0);

export class Variables {
  /** The lowest first. */
  private blocks: VariableBlock[] = [];
  private readonly numbers: Numbers;
  private readonly heap: DataView;
  /** Hears that variables which were made have gone or moved. */
  onMove: () => void = () => undefined;

  /** @param makeRoom Says whether the program leaves room for variables down to an address. */
  constructor(
    private readonly memory: Memory,
    private readonly texts: Texts,
    private readonly makeRoom: (lowest: number) => boolean,
  ) {
    const numbers = (this.numbers = new Numbers(memory));
    this.heap = new DataView(memory.heap.buffer);
    memory.addShadow({
      start: FIXED_NUMBERS.data,
      end: FIXED_NUMBERS.end,
      publish: (start, end) => numbers.publish(FIXED_NUMBERS, start, end),
      adopt: (start, end) => numbers.adopt(FIXED_NUMBERS, start, end),
    });
    memory.addShadow({
      start: 0,
      end: RAM_LIMIT,
      publish: (start, end) => this.publish(start, end),
      adopt: (start, end) => this.adopt(start, end),
    });
    memory.addShadow({ start: AT.lowestVariable, end: AT.lowestVariable + 2, adopt: () => this.rescan() });
  }

  /** STATUS 3. */
  get lowest(): number {
    return this.memory.word(AT.lowestVariable);
  }

  /** The wanted simple variables, the fixed ones that hold something, and all that are made. Arrays come last. */
  list(wanted: ReadonlySet<string> = new Set()): Listed[] {
    const unmade = [...wanted].filter((name) => !this.simple(name).address);
    const fixed = [...ALL_FIXED_NAMES, ...unmade]
      .map((name) => {
        const cell = this.simple(name);
        return {
          name,
          bounds: [],
          size: cell.size,
          values: [cell.address ? this.read(cell) : blankOf(name)],
        };
      })
      .filter(({ name, values }) => values[0] || wanted.has(name));
    const made = this.blocks.map((block) => {
      const { name, bounds, size } = block;
      const values = cellsOf(block).map((cell) => this.read(cell));
      return { name, bounds, size, values };
    });
    const order = ({ name, bounds }: Shape): string => `${Math.sign(bounds.length)}${name}`;
    return [...fixed, ...made].sort((a, b) => (order(a) < order(b) ? -1 : 1));
  }

  simple(name: string): Cell {
    if (isFixedName(name)) return { name, address: addressOfFixed(name), size: usualSize(name) };
    const entry = entryOf(nameWord(name, false));
    return this.cellAt(name, this.heap.getUint16(entry + ENTRY.address, true), false);
  }

  /** Undefined unless the variable with this name word is made. */
  entry(word: number): DirectoryEntry | undefined {
    const field = (offset: number): number => this.heap.getUint16(entryOf(word) + offset, true);
    const address = field(ENTRY.address);
    return address
      ? { address, rows: field(ENTRY.rows), columns: field(ENTRY.columns), size: field(ENTRY.size) }
      : undefined;
  }

  /** The cell at an address that compiled code has worked out. */
  cellAt(name: string, address: number, isElement: boolean): Cell {
    const hasEntry = isTextName(name) && (isElement || !isFixedName(name));
    return {
      name,
      address,
      size: hasEntry
        ? this.heap.getUint16(entryOf(nameWord(name, isElement)) + ENTRY.size, true)
        : usualSize(name),
    };
  }

  /** The array's elements, row by row. */
  elements(name: string): Cell[] {
    return cellsOf(this.array(name) ?? fail(ERROR.noArray));
  }

  array(name: string): VariableBlock | undefined {
    return this.blocks.find((block) => block.name === name && block.bounds.length > 0);
  }

  read({ name, address, size }: Cell): Value {
    return isTextName(name) ? this.texts.codes(this.texts.read(address, size)) : this.numbers.read(address);
  }

  /** A number is rounded, and a string cut to fit. */
  store(cell: Cell, value: Value, hasBinaryForm = false): void {
    const { name } = cell;
    if (isTextName(name) !== (typeof value === 'string')) fail(ERROR.variableType);
    const { address, size } = cell.address ? cell : this.made(name);
    if (typeof value === 'string') this.texts.store(address, size, this.texts.of(value));
    else this.numbers.store(address, value, hasBinaryForm);
  }

  /** A simple variable's cell, for which memory is taken if it has none. */
  made(name: string): Cell {
    if (!this.simple(name).address) this.add({ name, bounds: [], size: usualSize(name) });
    return this.simple(name);
  }

  dimension(name: string, bounds: readonly number[], size = usualSize(name)): VariableBlock {
    return this.array(name) ? fail(ERROR.arrayExists) : this.add({ name, bounds, size });
  }

  /** Takes in bytes that have all been replaced. */
  reread(): void {
    this.numbers.adopt(FIXED_NUMBERS);
    this.rescan();
  }

  /** What RUN does. The bytes stay. */
  eraseDynamic(): void {
    this.memory.setWord(AT.lowestVariable, this.memory.ram.end);
    this.rescan();
  }

  clear(): void {
    this.eraseDynamic();
    for (const name of ALL_FIXED_NAMES) {
      const { address, size } = this.simple(name);
      this.memory.bytes.fill(0, address, address + size);
    }
    this.numbers.zero(FIXED_NUMBERS);
  }

  private add(shape: Shape): VariableBlock {
    const { lowest, memory } = this;
    const start = lowest - blockBytes(shape);
    if (lowest > memory.ram.end || start < memory.ram.start || !this.makeRoom(start))
      fail(ERROR.variablesFull);
    const block = writeBlock(memory, shape, lowest);
    memory.setWord(AT.lowestVariable, start);
    this.numbers.zero(block);
    this.blocks.unshift(block);
    this.enter(block);
    return block;
  }

  /** An array with one subscript is a single row. */
  private enter(block: VariableBlock): void {
    const { heap } = this;
    const entry = entryOf(wordOf(block));
    const [last = 0, first = 0] = block.bounds.toReversed();
    heap.setUint16(entry + ENTRY.address, block.data, true);
    heap.setUint16(entry + ENTRY.rows, first + 1, true);
    heap.setUint16(entry + ENTRY.columns, last + 1, true);
    heap.setUint16(entry + ENTRY.size, block.size, true);
  }

  private publish(start: number, end: number): void {
    for (const block of this.blocks) {
      if (block.data >= end) return;
      if (block.end > start && !isTextName(block.name)) this.numbers.publish(block, start, end);
    }
  }

  private adopt(start: number, end: number): void {
    if (end <= this.lowest) return;
    const block = this.blocks.find(({ data, end: blockEnd }) => start >= data && end <= blockEnd);
    if (!block) this.rescan();
    else if (!isTextName(block.name)) this.numbers.adopt(block, start, end);
  }

  /** Reads the blocks anew, as their headers or the pointer to them may have changed. */
  private rescan(): void {
    this.publish(0, RAM_LIMIT);
    for (const block of this.blocks) this.heap.setFloat64(entryOf(wordOf(block)), 0);
    const old = this.blocks;
    this.blocks = readBlocks(this.memory, this.lowest);
    // Of two with one name, the lower is found.
    for (const block of this.blocks.toReversed()) {
      this.enter(block);
      if (!isTextName(block.name)) this.numbers.adopt(block);
    }
    const isSame =
      old.length === this.blocks.length && old.every((block, at) => isSameBlock(block, this.blocks[at]));
    if (old.length > 0 && !isSame) this.onMove();
  }
}

export function cellsOf({ name, size, data, end }: VariableBlock): Cell[] {
  return Array.from({ length: size && (end - data) / size }, (_, index) => ({
    name,
    address: data + index * size,
    size,
  }));
}
