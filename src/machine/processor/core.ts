/** The loop that fetches and runs instructions, as one WebAssembly function with a branch for each opcode. */
import { WRITABLE_LIMIT } from '../memory.ts';
import { br, brIf, brTable, call, i32, I32, Label, leave, loop, labelledBlocks } from '../wasm/code.ts';
import type { Code, Import } from '../wasm/code.ts';
import { encodeModule, instantiate, type Heap } from '../wasm/module.ts';
import { MEANINGS, type CoreAccess } from './meanings.ts';
import { opcodeOf, allOpcodes, operandBytes, PREFIX, type Opcode, type Operand } from './opcodes.ts';
import { readByte } from './pages.ts';
import { address, CELLS, immediate, LOCALS, memoryAt, plus, WORD_LOCALS, wordOf, ZERO } from './parts.ts';
import type { Accessor } from './parts.ts';
import { addressOf, WORDS, type RegisterName } from './registers.ts';

/** The functions that the core calls. Each is passed the number of cycles that the core has left. */
export interface Pins {
  readonly readPort: (cyclesLeft: number, address: number) => number;
  readonly writePort: (cyclesLeft: number, address: number, byte: number) => void;
  readonly keyInputs: (cyclesLeft: number) => number;
  readonly setTimer: (cyclesLeft: number, value: number) => void;
}

/** Why the core came back. It pauses when its cycles are spent, when P leaves the RAM, and for interrupts. */
const EXITS = ['pause', 'undefined', 'off'] as const;
type Exit = (typeof EXITS)[number];

const { P } = CELLS;
const { cyclesLeft } = WORD_LOCALS;
const byteAfterP = (offset: number): Code => readByte(plus(P.get, offset));
const spend = (cycles: number): Code => cyclesLeft.set(plus(cyclesLeft.get, -cycles));
const constant = (get: Code): Accessor => ({ get, set: () => [] });

class Emitter {
  private readonly next = new Label();
  private readonly exits = { pause: new Label(), undefined: new Label(), off: new Label() };
  private readonly imports: Record<keyof Pins, Import>;

  constructor(pins: Pins) {
    this.imports = {
      readPort: { params: [I32, I32], result: I32, run: pins.readPort },
      writePort: { params: [I32, I32, I32], run: pins.writePort },
      keyInputs: { params: [I32], result: I32, run: pins.keyInputs },
      setTimer: { params: [I32, I32], run: pins.setTimer },
    };
  }

  get body(): Code {
    const save = WORDS.map((word) => i32.store(addressOf(word), WORD_LOCALS[word].get));
    const exit = (name: Exit): Code => [save, leave(i32.const(EXITS.indexOf(name)))];
    return [
      WORDS.map((word) => WORD_LOCALS[word].set(i32.load(addressOf(word)))),
      labelledBlocks(
        loop(this.next, this.cycle()),
        EXITS.map((name) => [this.exits[name], exit(name)]),
      ),
    ];
  }

  private cycle(): Code {
    const labels = new Map(allOpcodes().map((opcode) => [opcode, new Label()]));
    const prefixed = new Label();
    const labelOf = (opcode: Opcode | undefined): Label =>
      (opcode && labels.get(opcode)) ?? this.exits.undefined;
    const dispatch = (byte: Code, target: (byte: number) => Label): Code =>
      brTable(
        byte,
        Array.from({ length: 256 }, (_, index) => target(index)),
        this.exits.undefined,
      );
    return labelledBlocks(
      [
        brIf(this.exits.pause, i32.le(cyclesLeft.get, ZERO)),
        brIf(this.exits.pause, i32.ge(P.get, i32.const(WRITABLE_LIMIT))),
        dispatch(readByte(P.get), (byte) => (byte === PREFIX ? prefixed : labelOf(opcodeOf(byte, 0)))),
      ],
      [
        [prefixed, dispatch(byteAfterP(1), (byte) => labelOf(opcodeOf(PREFIX, byte)))],
        ...allOpcodes().map((opcode) => [labelOf(opcode), this.instruction(opcode)] as const),
      ],
    );
  }

  private instruction(opcode: Opcode): Code {
    const { bytes, mnemonic, operands, length, cycles } = opcode;
    const [first = constant([]), second = first] = operands.map((operand) => this.cellOf(operand, opcode));
    const sizes = operands.map(operandBytes);
    return [
      sizes.includes(2) ? address.set(wordOf(byteAfterP(bytes.length), byteAfterP(bytes.length + 1))) : [],
      sizes.includes(1) ? immediate.set(byteAfterP(length - 1)) : [],
      P.set(plus(P.get, length)),
      spend(cycles),
      MEANINGS[mnemonic](first, second, this.accessFor(opcode)),
      br(this.next),
    ];
  }

  private accessFor({ cycles, takenCycles }: Opcode): CoreAccess {
    const pause = br(this.exits.pause);
    return {
      taken: spend(takenCycles - cycles),
      pause,
      switchOff: br(this.exits.off),
      keyInputs: this.pin('keyInputs'),
      setTimer: (value) => [this.pin('setTimer', value), pause],
    };
  }

  private cellOf(operand: Operand, { bytes }: Opcode): Accessor {
    if (operand === 'i' || operand === '+i') return immediate;
    if (operand === '-i') return constant(i32.sub(ZERO, immediate.get));
    if (operand === '(n)') return constant(i32.const(bytes[0] as number));
    const name = operand.replace(/[#()]/g, '');
    const named = name === 'ab' ? address : CELLS[name as RegisterName];
    if (!operand.startsWith('#')) return operand.startsWith('(') ? memoryAt(named) : named;
    return { get: this.pin('readPort', named.get), set: (byte) => this.pin('writePort', named.get, byte) };
  }

  private pin(name: keyof Pins, ...values: Code[]): Code {
    return call(this.imports[name], cyclesLeft.get, ...values);
  }
}

/** The function runs on the registers in the heap, until it has a reason to exit. */
export function compileCore(heap: Heap, pins: Pins): () => Exit {
  const { body } = new Emitter(pins);
  const run = instantiate(encodeModule({ params: [], result: I32, locals: LOCALS, body }), heap);
  return () => EXITS[run()] as Exit;
}
