/** What each mnemonic does. When it starts, P is at the next instruction, and its cycles are counted. */
import { choose, drop, i32, I32, when, type Code } from '../wasm/code.ts';
import { VECTOR_PAGE, type Mnemonic } from './opcodes.ts';
import { readByte } from './pages.ts';
import {
  CELLS,
  decrement,
  difference,
  flagged,
  held,
  increment,
  masked,
  memoryAt,
  move,
  ONE,
  plus,
  POPPED,
  POPPED_WORD,
  push,
  pushWord,
  shiftedLeft,
  shiftedRight,
  sum,
  tested,
  wordOf,
  ZERO,
  type Accessor,
} from './parts.ts';

/** What an instruction can ask of the core around it. */
export interface CoreAccess {
  /** Counts the further cycles of a branch that is taken. */
  readonly taken: Code;
  /** Leaves the core, so that it is seen whether an interrupt is due. */
  readonly pause: Code;
  readonly switchOff: Code;
  readonly keyInputs: Code;
  setTimer(value: Code): Code;
}

type Meaning = (first: Accessor, second: Accessor, core: CoreAccess) => Code;

const { A, X, Y, U, UL, P, T, C, IE, Z, V, H, PU, PV, DISP, HALT } = CELLS;

const isPointer = (cell: Accessor): boolean => [X, Y, U].includes(cell);
const load = (byte: Code): Code => A.set(tested(byte));
const compare = (a: Accessor, b: Accessor): Code => drop(difference(a.get, b.get, ONE));
const testBits = (a: Accessor, b: Accessor): Code => drop(tested(i32.and(a.get, b.get)));
const combine = (operation: typeof i32.and, target: Accessor, operand: Accessor): Code =>
  target.set(tested(operation(target.get, operand.get)));
const nothing = (): Code => [];
const sets = (flag: Accessor) => (): Code => flag.set(ONE);
const resets = (flag: Accessor) => (): Code => flag.set(ZERO);

/** Takes 6 from each digit that did not carry. The flags stay those of the binary sum. */
function decimal(binary: Code): Code {
  const excess = (flag: Accessor, six: number): Code => choose(I32, flag.get, ZERO, i32.const(six));
  return A.set(masked(i32.sub(i32.sub(binary, excess(C, 0x60)), excess(H, 0x06)), 0xff));
}

function shiftLeft(incoming: Code): Code {
  const bit = (number: number): Code => shiftedRight(held.get, number);
  return [
    held.set(i32.or(shiftedLeft(A.get, 1), incoming)),
    A.set(flagged(masked(held.get, 0xff), { C: bit(8), V: i32.xor(bit(8), bit(7)), H: bit(4) })),
  ];
}

function shiftRight(incoming: Code): Code {
  return [
    held.set(wordOf(incoming, A.get)),
    A.set(flagged(shiftedRight(held.get, 1), { C: held.get, V: ZERO, H: shiftedRight(held.get, 4) })),
  ];
}

/** The two digits in the middle of two bytes. */
const middleOf = (high: Code, low: Code): Code => masked(shiftedRight(wordOf(high, low), 4), 0xff);

function rotateDigits(operand: Accessor, stored: Code): Code {
  return [held.set(operand.get), operand.set(stored), A.set(held.get)];
}

function callVector(vector: Accessor): Code {
  const byteAt = (offset: number): Code => readByte(masked(plus(vector.get, VECTOR_PAGE + offset), 0xffff));
  return [pushWord(P.get), P.set(wordOf(byteAt(0), byteAt(1))), Z.set(ZERO)];
}

const isReset = (flag: Accessor): Code => i32.eqz(flag.get);
const branchIf =
  (condition: Code): Meaning =>
  (distance, _, { taken }) =>
    when(condition, [taken, move(P, distance.get)]);
const callIf =
  (condition: Code): Meaning =>
  (vector, _, { taken }) =>
    when(condition, [taken, callVector(vector)]);

export const MEANINGS: Record<Mnemonic, Meaning> = {
  ADC: (operand) => A.set(sum(A.get, operand.get, C.get)),
  ADI: (target, operand) => target.set(sum(target.get, operand.get, target === A ? C.get : ZERO)),
  SBC: (operand) => A.set(difference(A.get, operand.get, C.get)),
  SBI: (_, operand) => A.set(difference(A.get, operand.get, C.get)),
  DCA: (operand) => decimal(sum(masked(plus(A.get, 0x66), 0xff), operand.get, C.get)),
  DCS: (operand) => decimal(difference(A.get, operand.get, C.get)),
  ADR: (pointer) => move(pointer, A.get),
  INC: (target) => (isPointer(target) ? increment(target) : target.set(sum(target.get, ONE, ZERO))),
  DEC: (target) => (isPointer(target) ? decrement(target) : target.set(difference(target.get, ONE, ONE))),

  AND: (operand) => combine(i32.and, A, operand),
  ANI: (target, operand) => combine(i32.and, target, operand),
  ORA: (operand) => combine(i32.or, A, operand),
  ORI: (target, operand) => combine(i32.or, target, operand),
  EOR: (operand) => combine(i32.xor, A, operand),
  EAI: (operand) => combine(i32.xor, A, operand),

  CPA: (operand) => compare(A, operand),
  CPI: compare,
  BIT: (operand) => testBits(A, operand),
  BII: testBits,

  LDA: (operand) => load(operand.get),
  LDI: (target, operand) => (target === A ? load(operand.get) : target.set(operand.get)),
  STA: (target) => target.set(A.get),
  LDX: (source) => X.set(source.get),
  STX: (target) => target.set(X.get),
  LIN: (pointer) => [load(memoryAt(pointer).get), increment(pointer)],
  LDE: (pointer) => [load(memoryAt(pointer).get), decrement(pointer)],
  SIN: (pointer) => [memoryAt(pointer).set(A.get), increment(pointer)],
  SDE: (pointer) => [memoryAt(pointer).set(A.get), decrement(pointer)],
  TIN: () => [memoryAt(Y).set(memoryAt(X).get), increment(X), increment(Y)],
  CIN: () => [compare(A, memoryAt(X)), increment(X)],
  PSH: (source) => (source === A ? push(A.get) : pushWord(source.get)),
  POP: (target) => (target === A ? load(POPPED) : target.set(POPPED_WORD)),
  TTA: () => load(T.get),
  ATT: (_, __, { pause }) => [T.set(masked(A.get, 0x1f)), pause],

  SHL: () => shiftLeft(ZERO),
  ROL: () => shiftLeft(C.get),
  SHR: () => shiftRight(ZERO),
  ROR: () => shiftRight(C.get),
  DRL: (operand) => rotateDigits(operand, middleOf(held.get, A.get)),
  DRR: (operand) => rotateDigits(operand, middleOf(A.get, held.get)),
  AEX: () => A.set(middleOf(A.get, A.get)),

  SEC: sets(C),
  REC: resets(C),
  SIE: (_, __, { pause }) => [IE.set(ONE), pause],
  RIE: resets(IE),
  SPU: sets(PU),
  RPU: resets(PU),
  SPV: sets(PV),
  RPV: resets(PV),
  SDP: sets(DISP),
  RDP: resets(DISP),
  AM0: (_, __, core) => core.setTimer(A.get),
  AM1: (_, __, core) => core.setTimer(plus(A.get, 0x100)),
  ITA: (_, __, { keyInputs }) => load(keyInputs),
  ATP: nothing,
  CDV: nothing,
  NOP: nothing,
  HLT: (_, __, { pause }) => [HALT.set(ONE), pause],
  OFF: (_, __, { switchOff }) => switchOff,

  JMP: (target) => P.set(target.get),
  BCH: (distance) => move(P, distance.get),
  BCR: branchIf(isReset(C)),
  BCS: branchIf(C.get),
  BHR: branchIf(isReset(H)),
  BHS: branchIf(H.get),
  BZR: branchIf(isReset(Z)),
  BZS: branchIf(Z.get),
  BVR: branchIf(isReset(V)),
  BVS: branchIf(V.get),
  LOP: (_, distance, core) => [
    held.set(UL.get),
    UL.set(masked(plus(held.get, -1), 0xff)),
    branchIf(held.get)(distance, _, core),
  ],

  SJP: (target) => [pushWord(P.get), P.set(target.get)],
  RTN: () => P.set(POPPED_WORD),
  RTI: (_, __, { pause }) => [P.set(POPPED_WORD), T.set(masked(POPPED, 0x1f)), pause],
  VEJ: callVector,
  VMJ: callVector,
  VCR: callIf(isReset(C)),
  VCS: callIf(C.get),
  VHR: callIf(isReset(H)),
  VHS: callIf(H.get),
  VZR: callIf(isReset(Z)),
  VZS: callIf(Z.get),
  VVS: callIf(V.get),
};
