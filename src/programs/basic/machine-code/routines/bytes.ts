/** The system's routines for bytes and words. */
import { codesAt, type Parts, type Routines } from '../routine.ts';

const SYSTEM_BYTES = 0x7800;
const NUMBERS_PAGE = 0x7a;
const CYCLES_PER_ZERO = 17;

/** Skips the bytes that follow the call, and gives their address. */
function skip({ processor, registers }: Parts, count: number): number {
  const address = processor.readWord(registers.S + 1);
  processor.writeWord(registers.S + 1, address + count);
  return address;
}

const followingByte = (parts: Parts): number => parts.processor.read(skip(parts, 1));
const followingWord = (parts: Parts): number => parts.processor.readWord(skip(parts, 2));

function readHexByte(parts: Parts): void {
  const { registers } = parts;
  const [digits = ''] = /^[\dA-F]*/.exec(codesAt(parts, registers.X, 2)) ?? [];
  registers.X += Math.min(digits.length + 1, 2);
  registers.C = Number(digits.length === 2);
  if (registers.C) registers.A = parseInt(digits, 16);
}

export const BYTE_ROUTINES: Routines = {
  0xc001: {
    vector: 0xca,
    cycles: 95,
    run: (parts) => parts.processor.writeWord(SYSTEM_BYTES + followingByte(parts), parts.registers.X),
  },
  0xddc8: {
    vector: 0xcc,
    cycles: 120,
    run(parts) {
      const { processor, registers } = parts;
      registers.X = processor.readWord(SYSTEM_BYTES + followingByte(parts));
      registers.A = registers.XH;
    },
  },
  0xdbbc: {
    vector: 0xf4,
    cycles: 120,
    run: (parts) => (parts.registers.U = parts.processor.readWord(followingWord(parts))),
  },
  0xddb5: {
    vector: 0xf6,
    cycles: 120,
    run: (parts) => parts.processor.writeWord(followingWord(parts), parts.registers.U),
  },

  0xf763: {
    vector: 0xba,
    cycles: 20,
    run({ processor, registers }) {
      const count = registers.UL + 1;
      for (let index = 0; index < count; index++) processor.write(registers.X++, 0);
      processor.cycles += count * CYCLES_PER_ZERO;
    },
  },
  0xf7b0: { vector: 0x54, cycles: 25, run: ({ registers }) => (registers.XH = registers.YH = NUMBERS_PAGE) },

  0xed95: { cycles: 280, run: readHexByte },
  0xda71: {
    vector: 0x50,
    cycles: 650,
    run({ registers }) {
      const product = registers.U * registers.Y;
      registers.X = registers.Y = product;
      registers.C = Number(product > 0xffff);
    },
  },
};
