/** The system's arithmetic, on the registers RX and RY in memory. It is BASIC's own. */
import { CYCLES_PER_MS } from '../../../../machine/processor/processor.ts';
import { FUNCTION_MS } from '../../compiler/costs.ts';
import { asBasicError } from '../../errors.ts';
import { AT, CHANCE_BYTES } from '../../memory/addresses.ts';
import { NUMBER_BYTES, readNumber, writeBinary, writeNumber } from '../../numbers/bytes.ts';
import { add, divide, multiply, wholeIn } from '../../numbers/decimal.ts';
import * as maths from '../../numbers/maths.ts';
import { leadingNumber, standardForm } from '../../numbers/notation.ts';
import type { Value } from '../../numbers/value.ts';
import { codesAt, type Parts, type Routine, type Routines } from '../routine.ts';

const [RX, RY] = [0x7a00, 0x7a10];
/** Where a register has its kind; then, for a string, its address and its length. */
const [KIND, TEXT_ADDRESS, TEXT_LENGTH] = [4, 5, 7];
const TEXT_KINDS = [0xd0, 0xc1] as const;
const STRING_PAGE = 0x7b00;
/** The low byte of the first free address among the strings. */
const STRING_POINTER = 0x7894;
/** The room from RY to the end of the scratch bytes. */
const FORMATTED_BYTES = 40;
/** RND takes these cycles more for a whole number than for a fraction. */
const SCALING_CYCLES = 16_500;
/** RND refuses ranges from here on. */
const RANGE_LIMIT = 1e10;
/** With this in YL, D9DD is ASC, and otherwise LEN. */
const ASC_TOKEN = 0x60;
const RELATION_BITS = { less: 1, greater: 2, equal: 4 };

const numberIn = ({ memory }: Parts, register: number): number => readNumber(memory.bytes, register);

function textInRx(parts: Parts): string {
  const { memory } = parts;
  return codesAt(parts, memory.word(RX + TEXT_ADDRESS), memory.bytes[RX + TEXT_LENGTH] as number);
}

export function valueInRx(parts: Parts): Value {
  const isText = TEXT_KINDS.some((kind) => kind === parts.memory.bytes[RX + KIND]);
  return isText ? textInRx(parts) : numberIn(parts, RX);
}

function writeCodes({ memory }: Parts, address: number, codes: string): void {
  for (let index = 0; index < codes.length; index++) memory.bytes[address + index] = codes.charCodeAt(index);
}

function putInRx(parts: Parts, value: Value): void {
  const { memory } = parts;
  const { bytes } = memory;
  if (typeof value === 'number') return writeNumber(bytes, RX, value);
  const free = bytes[STRING_POINTER] as number;
  writeCodes(parts, STRING_PAGE + free, value);
  bytes[STRING_POINTER] = free + value.length;
  bytes[RX + KIND] = TEXT_KINDS[0];
  memory.setWord(RX + TEXT_ADDRESS, STRING_PAGE + free);
  bytes[RX + TEXT_LENGTH] = value.length;
}

/** A failure sets C, and gives the error's number in UH. */
function fallible(ms: number, work: (parts: Parts) => void): Routine {
  return {
    cycles: ms * CYCLES_PER_MS,
    run(parts) {
      const { registers } = parts;
      try {
        work(parts);
        registers.C = 0;
      } catch (error) {
        [registers.UH, registers.C] = [asBasicError(error).code, 1];
      }
    },
  };
}

const giving = (ms: number, result: (parts: Parts) => Value): Routine =>
  fallible(ms, (parts) => putInRx(parts, result(parts)));
const ofOne = (ms: number, apply: (x: number) => Value): Routine =>
  giving(ms, (parts) => apply(numberIn(parts, RX)));
const asInBasic = (name: keyof Parts['functions']): Routine =>
  giving(FUNCTION_MS[name], (parts) => parts.functions[name].run(numberIn(parts, RX)) as number);
const ofTwo = (ms: number, apply: (x: number, y: number) => number): Routine =>
  giving(ms, (parts) => apply(numberIn(parts, RX), numberIn(parts, RY)));

/** Games call it for its steps alone, with rubbish in RX, so it never fails. */
function random(parts: Parts): number {
  const { memory, functions, processor } = parts;
  const range = numberIn(parts, RX);
  memory.adopt(AT.chance, AT.chance + CHANCE_BYTES);
  const result = functions.RND.run(range < RANGE_LIMIT ? range : 0) as number;
  memory.publish(AT.chance, AT.chance + CHANCE_BYTES);
  if (range >= 1) processor.cycles += SCALING_CYCLES;
  return result;
}

/** No bit at all in A means "differs". */
function compare(parts: Parts): number {
  const [x, y] = [numberIn(parts, RX), numberIn(parts, RY)];
  const { less, greater, equal } = RELATION_BITS;
  return Math.sign((parts.registers.A || less | greater) & (x < y ? less : x > y ? greater : equal));
}

function format(parts: Parts): void {
  const value = numberIn(parts, RX);
  const text = (parts.system.using.number(value) ?? standardForm(value)).slice(0, FORMATTED_BYTES);
  writeCodes(parts, RY, text);
  [parts.registers.X, parts.registers.A] = [RY, text.length];
}

function codeOrLength(parts: Parts): void {
  const text = textInRx(parts);
  writeBinary(
    parts.memory.bytes,
    RX,
    parts.registers.YL === ASC_TOKEN ? text.charCodeAt(0) || 0 : text.length,
  );
}

export const NUMBER_ROUTINES: Routines = {
  0xefba: { ...ofTwo(1, add), vector: 0xf0 },
  0xefb6: ofTwo(1, (x, y) => add(x, -y)),
  0xf01a: { ...ofTwo(7, multiply), vector: 0x7e },
  0xf084: { ...ofTwo(10, divide), vector: 0x58 },
  0xf89c: ofTwo(230, maths.power),
  0xd0d2: giving(1, compare),

  0xf0e9: asInBasic('SQR'),
  0xf161: asInBasic('LN'),
  0xf165: asInBasic('LOG'),
  0xf1cb: asInBasic('EXP'),
  0xf1d4: ofOne(FUNCTION_MS.EXP, (x) => maths.power(10, x)),
  0xf3a2: asInBasic('SIN'),
  0xf391: asInBasic('COS'),
  0xf39e: asInBasic('TAN'),
  0xf49a: asInBasic('ASN'),
  0xf492: asInBasic('ACS'),
  0xf496: asInBasic('ATN'),
  0xf531: asInBasic('DEG'),
  0xf564: asInBasic('DMS'),
  0xf597: ofOne(0.1, Math.abs),
  0xf59d: ofOne(0.3, Math.sign),
  0xf5be: ofOne(2, Math.floor),
  0xf5b5: giving(0.2, () => maths.PI),
  0xf5dd: { ...giving(0, random), cycles: 2500 },

  0xd9cf: ofOne(9, standardForm),
  0xd9b1: ofOne(1, (x) => String.fromCharCode(wholeIn(x, 0, 255)).replace('\0', '')),
  0xd9d7: giving(8, (parts) => leadingNumber(textInRx(parts))),
  0xd9dd: fallible(0.3, codeOrLength),
  0xea78: { ...fallible(5, format), vector: 0x96 },

  0xf757: { vector: 0xec, cycles: 170, run: ({ memory }) => writeNumber(memory.bytes, RX, 0) },
  0xf88f: { vector: 0x6a, cycles: 220, run: ({ memory }) => writeNumber(memory.bytes, RY, 1) },
  0xf70d: {
    vector: 0xe6,
    cycles: 180,
    run: ({ memory }) => memory.bytes.copyWithin(RY, RX, RX + NUMBER_BYTES),
  },
  0xf73f: {
    cycles: 180,
    run: (parts) => writeCodes(parts, RX, codesAt(parts, parts.registers.X, NUMBER_BYTES)),
  },
};
