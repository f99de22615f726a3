/** WebAssembly as expressions: each function here takes its operands' code, and gives the code of the whole. */

export const I32 = 0x7f;
export const F64 = 0x7c;
export type ValueType = typeof I32 | typeof F64;
const NO_VALUE = 0x40;

export interface Signature {
  readonly params: readonly ValueType[];
  readonly result?: ValueType;
}

/** A function in TypeScript that code can call. */
export interface Import extends Signature {
  readonly run: (...values: number[]) => number | void;
}

/** Where a branch leads: to the end of a block, or to the start of a loop. */
export class Label {
  /** How many blocks lie around its own, while the code is being written. */
  depth = 0;
}

export type Code =
  | number
  | readonly Code[]
  | Label
  | { readonly opens: readonly number[]; readonly label?: Label; readonly body: Code }
  | { readonly calls: Import };

export function unsigned(value: number): Code {
  return value < 0x80 ? value : [(value & 0x7f) | 0x80, unsigned(value >>> 7)];
}

function signed(value: number): Code {
  return value >= -0x40 && value < 0x40 ? value & 0x7f : [(value & 0x7f) | 0x80, signed(value >> 7)];
}

const double = new Float64Array(1);
const doubleBytes = new Uint8Array(double.buffer);

const unary =
  (opcode: Code) =>
  (a: Code): Code => [a, opcode];
const binary =
  (opcode: number) =>
  (a: Code, b: Code): Code => [a, b, opcode];
/** Reads at `offset`, plus `index` if there is one. */
const loading =
  (opcode: number) =>
  (offset: number, index: Code = ZERO): Code => [index, opcode, 0, unsigned(offset)];
const storing =
  (opcode: number) =>
  (offset: number, value: Code, index: Code = ZERO): Code => [index, value, opcode, 0, unsigned(offset)];
const ZERO: Code = [0x41, 0];

export const i32 = {
  const: (value: number): Code => [0x41, signed(value | 0)],
  load: loading(0x28),
  load8: loading(0x2d),
  load16: loading(0x2f),
  store: storing(0x36),
  store8: storing(0x3a),
  store16: storing(0x3b),
  eqz: unary(0x45),
  eq: binary(0x46),
  ne: binary(0x47),
  lt: binary(0x48),
  /** Unsigned, so a negative number is above all others. */
  below: binary(0x49),
  gt: binary(0x4a),
  le: binary(0x4c),
  ge: binary(0x4e),
  notBelow: binary(0x4f),
  add: binary(0x6a),
  sub: binary(0x6b),
  mul: binary(0x6c),
  and: binary(0x71),
  or: binary(0x72),
  xor: binary(0x73),
  shl: binary(0x74),
  shr: binary(0x76),
  /** Cuts towards zero, and stops at the ends of the range. */
  fromF64: unary([0xfc, 0x02]),
};

export const f64 = {
  const(value: number): Code {
    double[0] = value;
    return [0x44, ...doubleBytes];
  },
  load: loading(0x2b),
  store: storing(0x39),
  eq: binary(0x61),
  ne: binary(0x62),
  lt: binary(0x63),
  gt: binary(0x64),
  le: binary(0x65),
  ge: binary(0x66),
  abs: unary(0x99),
  neg: unary(0x9a),
  floor: unary(0x9c),
  nearest: unary(0x9e),
  add: binary(0xa0),
  sub: binary(0xa1),
  mul: binary(0xa2),
  div: binary(0xa3),
  fromI32: unary(0xb7),
};

export const call = (called: Import, ...values: Code[]): Code => [values, { calls: called }];
export const leave = (result: Code = []): Code => [result, 0x0f];
export const drop = (value: Code): Code => [value, 0x1a];
export const UNREACHABLE: Code = 0x00;

/** Runs only the branch that it gives the value of. */
export function choose(type: ValueType, condition: Code, yes: Code, no: Code): Code {
  return [condition, { opens: [0x04, type], body: [yes, 0x05, no] }];
}

export function when(condition: Code, yes: Code, no?: Code): Code {
  return [condition, { opens: [0x04, NO_VALUE], body: no === undefined ? yes : [yes, 0x05, no] }];
}

export function block(label: Label, body: Code, type: number = NO_VALUE): Code {
  return { opens: [0x02, type], label, body };
}

export function loop(label: Label, body: Code): Code {
  return { opens: [0x03, NO_VALUE], label, body };
}

export const br = (label: Label): Code => [0x0c, label];
export const brIf = (label: Label, condition: Code): Code => [condition, 0x0d, label];

export function brTable(index: Code, labels: readonly Label[], otherwise: Label): Code {
  return [index, 0x0e, unsigned(labels.length), labels, otherwise];
}

/** `start`, and then the sections in order. Code may branch to the label of any section after it. */
export function labelledBlocks(start: Code, all: readonly (readonly [Label, Code])[]): Code {
  return all.reduce((before, [label, code]) => [block(label, before), code], start);
}

export class Local {
  readonly get: Code;

  constructor(private readonly index: Code) {
    this.get = [0x20, index];
  }

  set(value: Code): Code {
    return [value, 0x21, this.index];
  }

  /** Sets it, and gives the value too. */
  tee(value: Code): Code {
    return [value, 0x22, this.index];
  }
}

/** A function's parameters, which are added first, and its local variables. */
export class Locals {
  readonly types: ValueType[] = [];

  add(type: ValueType): Local {
    return new Local(unsigned(this.types.push(type) - 1));
  }
}
