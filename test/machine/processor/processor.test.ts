import { describe, expect, test } from 'vitest';
import { Memory } from '../../../src/machine/memory.ts';
import { opcodeOf, PREFIX } from '../../../src/machine/processor/opcodes.ts';
import { wiringOf } from '../../../src/machine/processor/pages.ts';
import { Processor } from '../../../src/machine/processor/processor.ts';
import { Timer } from '../../../src/machine/processor/timer.ts';
import { VECTORS } from './vectors.ts';

const PORTS = 0x10000;

class PlainPorts {
  isInterrupting = false;
  inputs = 0xff;
  readonly bytes = new Map<number, number>();
  readonly writes: number[][] = [];
  read = (address: number) => this.bytes.get(PORTS + address) ?? 0xff;
  write = (address: number, byte: number) => void this.writes.push([PORTS + address, byte]);
  keyInputs = () => this.inputs;
}

test('every vector passes', () => {
  const { heap, bytes } = new Memory();
  const ports = new PlainPorts();
  const processor = new Processor({ heap, placeOf: (address) => address, isWritable: () => true }, ports);
  const { registers, timer } = processor;

  for (const vector of VECTORS) {
    const { a, x, y, u, s, p, t, pu, pv, display, halted } = vector.before;
    Object.assign(registers, { A: a, X: x, Y: y, U: u, S: s, P: p, T: t });
    Object.assign(registers, { PU: pu, PV: pv, DISP: display, HALT: halted });
    bytes.fill(0x5a).set(vector.bytes, p);
    ports.bytes.clear();
    for (const [address, byte] of vector.reads) {
      if (address < PORTS) bytes[address] = byte;
      else ports.bytes.set(address, byte);
    }
    ports.inputs = vector.keyInputs;
    processor.cycles = ports.writes.length = 0;
    timer.stop();
    const expectedTimer = new Timer();
    expectedTimer.set(vector.timer, vector.cycles);
    const expected = bytes.slice();
    for (const [address, byte] of vector.writes) if (address < PORTS) expected[address] = byte;

    processor.step();

    const { A, X, Y, U, S, P, T, PU, PV, DISP, HALT } = registers;
    const [known, flipFlops] = [T & vector.knownFlags, { pu: PU, pv: PV, display: DISP, halted: HALT }];
    expect(
      {
        after: { a: A, x: X, y: Y, u: U, s: S, p: P, t: known, ...flipFlops },
        isMemoryRight: Buffer.compare(bytes, expected) === 0,
        portWrites: ports.writes,
        timerDueAt: timer.dueAt,
        cycles: processor.cycles,
      },
      vector.name,
    ).toEqual({
      after: vector.after,
      isMemoryRight: true,
      portWrites: vector.writes.filter(([address]) => address >= PORTS),
      timerDueAt: expectedTimer.dueAt,
      cycles: vector.cycles,
    });
  }
});

function running(hex: string, { at = 0x4000, memory = new Memory() } = {}) {
  const ports = new PlainPorts();
  const processor = new Processor(wiringOf(memory), ports);
  Buffer.from(hex.replaceAll(' ', ''), 'hex').forEach((byte, index) => processor.write(at + index, byte));
  Object.assign(processor.registers, { P: at, S: 0x784f });
  memory.setWord(0xfff8, 0xe100);
  memory.setWord(0xfffa, 0xe200);
  return { processor, registers: processor.registers, memory, ports };
}

describe('in the machine’s memory', () => {
  test('code runs in the mirror, also across the end of a page', () => {
    const { processor, registers, memory } = running('B5 2A AE 70 01 FF', { at: 0x71fd });
    expect(processor.run(100)).toBe('undefined');
    expect([registers.P, memory.bytes[0x77fd], memory.bytes[0x7601]]).toEqual([0x7202, 0xb5, 0x2a]);
  });

  test('neither the system nor missing RAM can be written', () => {
    const memory = new Memory();
    memory.fit(2);
    const { processor, registers } = running('B5 2A AE 48 00 AE C0 00 AE 47 FF A5 48 00 FF', { memory });
    processor.run(100);
    expect([0x4800, 0xc000, 0x47ff].map((address) => memory.peek(address))).toEqual([0xff, 0, 0x2a]);
    expect(registers.A).toBe(0xff);
  });

  test('it stops where the system begins', () => {
    const { processor, registers } = running('BE E6 69');
    expect([processor.run(100), registers.P]).toEqual(['system', 0xe669]);
    processor.return();
    expect([registers.P, registers.S]).toEqual([0x4003, 0x784f]);
  });

  test('an undefined opcode changes nothing', () => {
    const { processor, registers } = running('');
    const pairs = Array.from({ length: 256 }, (_, byte) => [
      [byte, 0xff],
      [PREFIX, byte],
    ]).flat();
    for (const [first = 0, second = 0] of pairs.filter(
      ([first = 0, second = 0]) => !opcodeOf(first, second),
    )) {
      processor.writeWord(0x4000, first * 256 + second);
      expect([processor.step(), registers.P, processor.cycles]).toEqual(['undefined', 0x4000, 0]);
    }
  });
});

test('a breakpoint stops before its instruction, and a step gets past it', () => {
  const { processor, registers } = running('DD 44 9E 04');
  processor.breakpoints.add(0x4001);
  expect([processor.run(1000), registers.A, registers.X]).toEqual(['breakpoint', 1, 0]);
  expect([processor.step(), processor.run(1000), registers.A, registers.X]).toEqual([
    'spent',
    'breakpoint',
    2,
    1,
  ]);
  processor.breakpoints.clear();
  expect([processor.run(190), registers.A]).toEqual(['spent', 12]);
});

describe('interrupts', () => {
  test.each([
    ['B5 FE FD DE', 1],
    ['B5 57 FD CE', 63],
    ['B5 FF FD CE', 510],
    ['B5 FF FD DE', 511],
  ])('after %s the timer asks in %i steps', (setting, steps) => {
    const { processor, registers } = running(`FD 81 ${setting} 9E 02`);
    expect([processor.run(100_000), registers.P]).toEqual(['system', 0xe200]);
    expect(Math.floor((processor.cycles - 43) / 64)).toBe(steps);
  });

  test('a request waits for IE, pushes T and P, and RTI takes them back', () => {
    const { processor, registers, memory } = running('B5 FE FD DE 6A 20 88 02 FB FD 81 FF 8A');
    memory.setWord(0xfffa, 0x400c);
    processor.breakpoints.add(0x400c);
    expect([processor.run(1000), registers.IE]).toEqual(['breakpoint', 0]);
    expect([...memory.bytes.subarray(0x784d, 0x7850)]).toEqual([0x40, 0x0b, 0x03]);
    processor.step();
    expect([processor.run(1000), registers.P, registers.T]).toEqual(['undefined', 0x400b, 0x03]);
  });

  test('HLT sleeps until the timer or the port chip wakes it', () => {
    const { processor, registers } = running('B5 57 FD CE FD 81 FD B1');
    expect([processor.run(1000), processor.sleepCycles]).toEqual(['asleep', 63 * 64 - 17]);
    processor.cycles += processor.sleepCycles;
    expect([processor.run(1000), registers.P, registers.HALT]).toEqual(['system', 0xe200, 0]);

    const other = running('FD 81 FD B1');
    expect([other.processor.run(1000), other.processor.sleepCycles]).toEqual(['asleep', Infinity]);
    other.ports.isInterrupting = true;
    expect([other.processor.run(1000), other.registers.P]).toEqual(['system', 0xe100]);
  });
});
