/** The one table of the LH5801's 310 opcodes. The processor, the assembler and the disassembler derive from it. */

const POINTERS = ['X', 'Y', 'U'] as const;
export type Pointer = (typeof POINTERS)[number];

/**
 * An operand in Sharp's notation. Brackets mean the byte at an address, and # puts that address among the ports.
 * `i` is a byte and `ab` a word, high byte first; they follow the opcode in the order in which they are named.
 * `+i` and `-i` are distances from the next instruction. `(n)` is VEJ's vector, which is the opcode itself.
 */
export type Operand =
  | ('A' | Pointer | `${Pointer}${'L' | 'H'}` | 'S' | 'P')
  | `${'' | '#'}(${Pointer | 'ab'})`
  | ('i' | 'ab' | '+i' | '-i' | '(n)');

export interface Opcode {
  /** One byte, or `PREFIX` and one more. */
  readonly bytes: readonly number[];
  readonly mnemonic: Mnemonic;
  readonly operands: readonly Operand[];
  /** In bytes, with the operands. */
  readonly length: number;
  readonly cycles: number;
  /** The cycles if it branches on its condition. */
  readonly takenCycles: number;
}

export const PREFIX = 0xfd;
/** A vector is the last byte of an address in this page, which holds where to call. */
export const VECTOR_PAGE = 0xff00;
/** An access to a port takes this much longer than one to memory. */
const PORT_CYCLES = 4;

/**
 * Each form is `operands opcode cycles`, and then the cycles if its condition holds. A form with `r` stands for
 * three, with X, Y and U, whose opcodes are &10 apart. A form with brackets has a twin for the ports, behind `PREFIX`.
 */
const FORMS = {
  ADC: 'rL 02 6 | rH 82 6 | (r) 03 7 | (ab) A3 13',
  ADI: 'A,i B3 7 | (r),i 4F 13 | (ab),i EF 19',
  SBC: 'rL 00 6 | rH 80 6 | (r) 01 7 | (ab) A1 13',
  SBI: 'A,i B1 7',
  DCA: '(r) 8C 15',
  DCS: '(r) 0C 13',
  ADR: 'r FDCA 11',
  INC: 'A DD 5 | rL 40 5 | rH FD40 9 | r 44 5',
  DEC: 'A DF 5 | rL 42 5 | rH FD42 9 | r 46 5',

  AND: '(r) 09 7 | (ab) A9 13',
  ANI: 'A,i B9 7 | (r),i 49 13 | (ab),i E9 19',
  ORA: '(r) 0B 7 | (ab) AB 13',
  ORI: 'A,i BB 7 | (r),i 4B 13 | (ab),i EB 19',
  EOR: '(r) 0D 7 | (ab) AD 13',
  EAI: 'i BD 7',

  CPA: 'rL 06 6 | rH 86 6 | (r) 07 7 | (ab) A7 13',
  CPI: 'A,i B7 7 | rL,i 4E 7 | rH,i 4C 7',
  BIT: '(r) 0F 7 | (ab) AF 13',
  BII: 'A,i BF 7 | (r),i 4D 10 | (ab),i ED 16',

  LDA: 'rL 04 5 | rH 84 5 | (r) 05 6 | (ab) A5 12',
  LDI: 'A,i B5 6 | rL,i 4A 6 | rH,i 48 6 | S,ab AA 12',
  STA: 'rL 0A 5 | rH 08 5 | (r) 0E 6 | (ab) AE 12',
  LDX: 'r FD08 11 | S FD48 11 | P FD58 11',
  STX: 'r FD4A 11 | S FD4E 11 | P FD5E 11',
  LIN: 'r 45 6',
  LDE: 'r 47 6',
  SIN: 'r 41 6',
  SDE: 'r 43 6',
  TIN: '- F5 7',
  CIN: '- F7 7',
  PSH: 'A FDC8 11 | r FD88 14',
  POP: 'A FD8A 12 | r FD0A 15',
  TTA: '- FDAA 9',
  ATT: '- FDEC 9',

  SHL: '- D9 6',
  ROL: '- DB 8',
  SHR: '- D5 9',
  ROR: '- D1 9',
  DRL: '(X) D7 12',
  DRR: '(X) D3 12',
  AEX: '- F1 6',

  SEC: '- FB 4',
  REC: '- F9 4',
  SIE: '- FD81 8',
  RIE: '- FDBE 8',
  SPU: '- E1 4',
  RPU: '- E3 4',
  SPV: '- A8 4',
  RPV: '- B8 4',
  SDP: '- FDC1 8',
  RDP: '- FDC0 8',
  AM0: '- FDCE 9',
  AM1: '- FDDE 9',
  ITA: '- FDBA 9',
  ATP: '- FDCC 9',
  CDV: '- FD8E 8',
  NOP: '- 38 5',
  HLT: '- FDB1 9',
  OFF: '- FD4C 8',

  JMP: 'ab BA 12',
  BCH: '+i 8E 8 | -i 9E 9',
  BCR: '+i 81 8 10 | -i 91 8 11',
  BCS: '+i 83 8 10 | -i 93 8 11',
  BHR: '+i 85 8 10 | -i 95 8 11',
  BHS: '+i 87 8 10 | -i 97 8 11',
  BZR: '+i 89 8 10 | -i 99 8 11',
  BZS: '+i 8B 8 10 | -i 9B 8 11',
  BVR: '+i 8D 8 10 | -i 9D 8 11',
  BVS: '+i 8F 8 10 | -i 9F 8 11',
  LOP: 'UL,-i 88 8 11',

  SJP: 'ab BE 19',
  RTN: '- 9A 11',
  RTI: '- 8A 14',
  VEJ: '(n) C0 17',
  VMJ: 'i CD 20',
  VCR: 'i C1 8 21',
  VCS: 'i C3 8 21',
  VHR: 'i C5 8 21',
  VHS: 'i C7 8 21',
  VZR: 'i C9 8 21',
  VZS: 'i CB 8 21',
  VVS: 'i CF 8 21',
};
export type Mnemonic = keyof typeof FORMS;

/** VEJ is each even byte from &C0 to &F6. */
const VECTORS = 28;

/** How many bytes an operand adds to its instruction. */
export function operandBytes(operand: Operand): number {
  return operand.includes('ab') ? 2 : operand.includes('i') ? 1 : 0;
}

function opcodesOf(mnemonic: Mnemonic, form: string): Opcode[] {
  const [pattern = '', hex = '', untaken, taken = untaken] = form.split(' ');
  const first = parseInt(hex, 16);
  const opcode = (written: string, code: number, extraCycles = 0): Opcode => {
    const bytes = code > 0xff ? [PREFIX, code & 0xff] : [code];
    const operands = written === '-' ? [] : (written.split(',') as Operand[]);
    const length = operands.reduce((sum, operand) => sum + operandBytes(operand), bytes.length);
    const [cycles, takenCycles] = [Number(untaken) + extraCycles, Number(taken) + extraCycles];
    return { bytes, mnemonic, operands, length, cycles, takenCycles };
  };
  if (pattern === '(n)')
    return Array.from({ length: VECTORS }, (_, index) => opcode(pattern, first + 2 * index));
  return (pattern.includes('r') ? POINTERS : ['']).flatMap((pointer, index) => {
    const [written, code] = [pattern.replace('r', pointer), first + 0x10 * index];
    const twins = written.startsWith('(') ? [opcode(`#${written}`, (PREFIX << 8) | code, PORT_CYCLES)] : [];
    return [opcode(written, code), ...twins];
  });
}

export const MNEMONICS = Object.keys(FORMS) as Mnemonic[];

let byBytes: Map<string, Opcode> | undefined;

/** The table is built when it is first needed, since most programs never CALL. */
function table(): Map<string, Opcode> {
  return (byBytes ??= new Map(
    MNEMONICS.flatMap((mnemonic) =>
      FORMS[mnemonic].split(' | ').flatMap((form) => opcodesOf(mnemonic, form)),
    ).map((opcode) => [opcode.bytes.join(), opcode]),
  ));
}

export const allOpcodes = (): Opcode[] => [...table().values()];

/** The opcode that starts with these bytes, if it is defined. The second only counts after `PREFIX`. */
export function opcodeOf(first: number, second: number): Opcode | undefined {
  return table().get((first === PREFIX ? [first, second] : [first]).join());
}
