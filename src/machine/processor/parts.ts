/** What instructions are made of, as WebAssembly: registers in locals, operands, the adder and the stack. */
import { i32, I32, Locals, type Code, type Local } from '../wasm/code.ts';
import { readByte, writeByte } from './pages.ts';
import { FIELDS, maskOf, WORDS, type RegisterName, type RegisterWord } from './registers.ts';

/** A register, a flag or an operand. What is set must fit its width. */
export interface Accessor {
  readonly get: Code;
  set(value: Code): Code;
}

/** Operations whose second operand is a constant. */
const withConstant =
  (operation: (a: Code, b: Code) => Code) =>
  (value: Code, constant: number): Code =>
    operation(value, i32.const(constant));
export const masked = withConstant(i32.and);
export const plus = withConstant(i32.add);
export const shiftedLeft = withConstant(i32.shl);
export const shiftedRight = withConstant(i32.shr);
const inverted = (byte: Code): Code => i32.xor(byte, i32.const(0xff));
export const wordOf = (high: Code, low: Code): Code => i32.or(shiftedLeft(high, 8), low);
export const [ZERO, ONE] = [i32.const(0), i32.const(1)];

export const LOCALS = new Locals();
export const WORD_LOCALS = Object.fromEntries(WORDS.map((word) => [word, LOCALS.add(I32)])) as Record<
  RegisterWord,
  Local
>;
/** The instruction's `i` and `ab`. */
export const [immediate, address] = [LOCALS.add(I32), LOCALS.add(I32)];
/** For an instruction's own use. */
export const held = LOCALS.add(I32);
const [left, right, result] = [LOCALS.add(I32), LOCALS.add(I32), LOCALS.add(I32)];

function cellOf(name: RegisterName): Accessor {
  const field = FIELDS[name];
  const word = WORD_LOCALS[field.word];
  if (name === field.word) return word;
  return {
    get: shiftedRight(masked(word.get, maskOf(field)), field.shift),
    set: (value) => word.set(i32.or(shiftedLeft(value, field.shift), masked(word.get, ~maskOf(field)))),
  };
}

export const CELLS = Object.fromEntries(
  Object.keys(FIELDS).map((name) => [name, cellOf(name as RegisterName)]),
) as Record<RegisterName, Accessor>;
const { S, T, Z } = CELLS;

export function memoryAt(pointer: Accessor): Accessor {
  return { get: readByte(pointer.get), set: (byte) => writeByte(pointer.get, byte) };
}

/** Moves a 16-bit register on or back. */
export function move(register: Accessor, distance: Code): Code {
  return register.set(masked(i32.add(register.get, distance), 0xffff));
}
export const increment = (register: Accessor): Code => move(register, ONE);
export const decrement = (register: Accessor): Code => move(register, i32.const(-1));

/** Gives the byte, and sets Z by it. */
export function tested(byte: Code): Code {
  return [result.set(byte), Z.set(i32.eqz(result.get)), result.get];
}

/** Gives the byte, and sets Z by it and the other arithmetic flags to bit 0 of their values. */
export function flagged(byte: Code, flags: Record<'C' | 'V' | 'H', Code>): Code {
  const bits = (['C', 'V', 'H'] as const).map((name) =>
    shiftedLeft(masked(flags[name], 1), FIELDS[name].shift),
  );
  return [T.set(bits.reduce(i32.or, masked(T.get, maskOf(FIELDS.IE)))), tested(byte)];
}

/** Gives the sum's low byte, and sets C, V, H and Z. */
export function sum(a: Code, b: Code, carry: Code): Code {
  const carryInto = (bit: number): Code => shiftedRight(left.get, bit);
  return [
    left.set(a),
    right.set(b),
    result.set(i32.add(i32.add(left.get, right.get), carry)),
    left.set(i32.xor(i32.xor(left.get, right.get), result.get)),
    flagged(masked(result.get, 0xff), {
      C: carryInto(8),
      V: i32.xor(carryInto(7), carryInto(8)),
      H: carryInto(4),
    }),
  ];
}

/** A carry of 1 means that nothing is borrowed. */
export const difference = (a: Code, b: Code, carry: Code): Code => sum(a, inverted(b), carry);

export const push = (byte: Code): Code => [memoryAt(S).set(byte), decrement(S)];
export const pushWord = (word: Code): Code => [push(masked(word, 0xff)), push(shiftedRight(word, 8))];
export const POPPED: Code = [increment(S), memoryAt(S).get];
export const POPPED_WORD = wordOf(POPPED, POPPED);
