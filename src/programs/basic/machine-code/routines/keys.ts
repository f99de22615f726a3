/** The system's routines for the keys. */
import { FUNCTION_KEYS, keyNamed, type KeyName } from '../../../../machine/keys.ts';
import type { Control, Stroke } from '../../../../machine/strokes.ts';
import { strokeBy } from '../../../../machine/task.ts';
import { codeOf } from '../../text/characters.ts';
import { keyCodeOf } from '../../text/key-codes.ts';
import type { Parts, Routines } from '../routine.ts';

const ALL_COLUMNS = 0xff;
/** A scan that finds no key takes this much longer than the usual one that does. */
const NO_KEY_CYCLES = 700;

/** What SHIFT makes of some keys, and what stands for those of a computer's keyboard. */
const SHIFTED_CODES: Readonly<Partial<Record<Control, number>>> = {
  CA: 0x1a,
  INS: 0x1c,
  DEL: 0x1d,
  RESERVE: 0x1e,
};
const STAND_INS: Readonly<Partial<Record<Control, KeyName>>> = { BACKSPACE: 'LEFT', HOME: 'UP', END: 'DOWN' };
/** DEF keeps the low five bits of a key's code, and adds this. */
const DEF_CODE = 0x80;

/** Undefined for a stroke that the machine has no code for. */
function strokeCodeOf(stroke: Stroke): number | undefined {
  switch (stroke.kind) {
    case 'char':
      return codeOf(stroke.char);
    case 'function':
      return keyCodeOf(FUNCTION_KEYS[stroke.index] as KeyName);
    case 'def':
      return DEF_CODE | (keyCodeOf(stroke.key) & 0x1f);
    case 'control': {
      const { control } = stroke;
      if (control === 'ON') return undefined;
      return SHIFTED_CODES[control] ?? keyCodeOf(STAND_INS[control] ?? keyNamed(control).name);
    }
  }
}

function scanRows({ registers, ports }: Parts, columns: number): void {
  registers.A = ports.matrix.rowsDown(columns);
  registers.Z = Number(registers.A === 0);
}

export const KEY_ROUTINES: Routines = {
  0xe418: { cycles: 130, run: (parts) => scanRows(parts, ALL_COLUMNS) },
  0xe41a: { cycles: 130, run: (parts) => scanRows(parts, parts.registers.A) },
  0xe42c: {
    cycles: 900,
    run({ registers, ports, processor }) {
      const key = ports.matrix.firstKey;
      registers.A = key ? keyCodeOf(key) : 0;
      registers.C = registers.Z = Number(!key);
      if (!key) processor.cycles += NO_KEY_CYCLES;
    },
  },
  0xe243: {
    cycles: 2000,
    *wait({ registers, ports }) {
      ports.buzzer.flush();
      let code: number | undefined;
      while (code === undefined) {
        const stroke = yield* strokeBy(Infinity);
        code = stroke && strokeCodeOf(stroke);
      }
      [registers.A, registers.C] = [code, 0];
    },
    cutShort: ({ registers }) => ([registers.A, registers.C] = [keyCodeOf('ON'), 1]),
  },
  0xe451: {
    vector: 0xa6,
    cycles: 50,
    run: ({ registers, ports }) => (registers.Z = Number(!ports.isOnLatched)),
  },
};
