import { expect, test } from 'vitest';
import { opcodeOf, allOpcodes } from '../../../src/machine/processor/opcodes.ts';
import { VECTORS } from './vectors.ts';

test('there are 310 opcodes, each with a vector and a way of its own to write it', () => {
  expect(allOpcodes()).toHaveLength(310);
  expect(new Set(VECTORS.map(({ bytes: [first = 0, second = 0] }) => opcodeOf(first, second)))).toEqual(
    new Set(allOpcodes()),
  );
  const written = allOpcodes()
    .filter(({ mnemonic }) => mnemonic !== 'VEJ')
    .map(({ mnemonic, operands }) => `${mnemonic} ${operands.join()}`);
  expect(new Set(written).size).toBe(written.length);
});

test('each has the mnemonic, length and cycles of its vectors', () => {
  const wrong = VECTORS.filter(({ name, bytes, cycles }) => {
    const opcode = opcodeOf(bytes[0] ?? 0, bytes[1] ?? 0);
    return (
      opcode?.mnemonic !== name.slice(0, 3) ||
      opcode.length !== bytes.length ||
      ![opcode.cycles, opcode.takenCycles].includes(cycles)
    );
  });
  expect(wrong).toEqual([]);
});
