/** The LH5801's registers, flags and flip-flops, each as some bits of a word in the heap. */
import { PROCESSOR_AREA } from '../memory.ts';
import type { Heap } from '../wasm/module.ts';

export const WORDS = ['A', 'X', 'Y', 'U', 'S', 'P', 'T', 'flipFlops', 'cyclesLeft'] as const;
export type RegisterWord = (typeof WORDS)[number];
const WORD_BYTES = 4;
export const addressOf = (word: RegisterWord): number => PROCESSOR_AREA + WORD_BYTES * WORDS.indexOf(word);

export interface RegisterField {
  readonly word: RegisterWord;
  readonly shift: number;
  readonly bits: number;
}

const field = (word: RegisterWord, bits: number, shift = 0): RegisterField => ({ word, bits, shift });

// prettier-ignore
export const FIELDS = {
  A: field('A', 8),
  X: field('X', 16), XL: field('X', 8), XH: field('X', 8, 8),
  Y: field('Y', 16), YL: field('Y', 8), YH: field('Y', 8, 8),
  U: field('U', 16), UL: field('U', 8), UH: field('U', 8, 8),
  S: field('S', 16),
  P: field('P', 16),
  T: field('T', 5),
  C: field('T', 1), IE: field('T', 1, 1), Z: field('T', 1, 2), V: field('T', 1, 3), H: field('T', 1, 4),
  PU: field('flipFlops', 1), PV: field('flipFlops', 1, 1), DISP: field('flipFlops', 1, 2),
  HALT: field('flipFlops', 1, 3),
};
export type RegisterName = keyof typeof FIELDS;
/** A value that is set is cut to its register's width. A flag is 0 or 1. */
export type Registers = Record<RegisterName, number>;

export const maskOf = ({ bits, shift }: RegisterField): number => ((1 << bits) - 1) << shift;

export function registersIn(heap: Heap): Registers {
  const words = new Int32Array(heap.buffer, PROCESSOR_AREA, WORDS.length);
  const accessors = Object.entries(FIELDS).map(([name, field]): [string, PropertyDescriptor] => {
    const [index, mask, { shift }] = [WORDS.indexOf(field.word), maskOf(field), field];
    const get = (): number => ((words[index] as number) & mask) >> shift;
    const set = (value: number): void => {
      words[index] = ((words[index] as number) & ~mask) | ((value << shift) & mask);
    };
    return [name, { get, set, enumerable: true }];
  });
  return Object.defineProperties({}, Object.fromEntries(accessors)) as Registers;
}
