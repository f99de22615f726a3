/** Bytes to source that assembles to the same bytes. */
import { ADDRESSES } from '../../machine/memory.ts';
import { opcodeOf, operandBytes } from '../../machine/processor/opcodes.ts';
import type { Dump } from '../../programs/basic/files/dump.ts';
import { hexByte, hexWord } from '../../programs/basic/text/binary.ts';

export interface Instruction {
  readonly address: number;
  readonly bytes: readonly number[];
  /** `.BYTE` where the bytes are no instruction. */
  readonly mnemonic: string;
  readonly operands: string;
  /** Where it branches, jumps or calls to. That is then its last operand. */
  readonly target?: number;
}

/** Gives undefined past the end. */
type Peek = (address: number) => number | undefined;

const INDENT = ' '.repeat(8);
const COMMENT_AT = 32;
const hex = (word: number): string => `$${hexWord(word)}`;

export function instructionAt(peek: Peek, address: number): Instruction {
  const first = peek(address) ?? 0;
  const opcode = opcodeOf(first, peek(address + 1) ?? 0);
  const bytes = Array.from({ length: opcode?.length ?? 1 }, (_, index) => peek(address + index) ?? []).flat();
  if (bytes.length !== opcode?.length)
    return { address, bytes: [first], mnemonic: '.BYTE', operands: `$${hexByte(first)}` };

  const rest = bytes.slice(opcode.bytes.length);
  let target: number | undefined;
  const operands = opcode.operands.map((operand) => {
    const digits = rest.splice(0, operandBytes(operand)).map(hexByte).join('');
    const value = parseInt(digits, 16);
    if (operand === '(n)') return `(${hexByte(first)})`;
    if (operand === 'ab' && opcode.operands.length === 1) target = value;
    if (operand !== '+i' && operand !== '-i') return operand.replace(/ab|i/, () => `$${digits}`);
    const to = address + bytes.length + (operand === '+i' ? value : -value);
    // No address tells the direction of a branch by 0, or lies outside memory.
    return value === 0 || to < 0 || to >= ADDRESSES ? `${operand[0]}$${digits}` : hex((target = to));
  });
  return { address, bytes, mnemonic: opcode.mnemonic, operands: operands.join(), target };
}

/** Each instruction that another leads to gets a label, and each row its address and bytes as a comment. */
export function disassemble({ address: start, bytes, entry, damage = [] }: Dump): string {
  const instructions: Instruction[] = [];
  // A file may claim more than memory holds. Assembling it then says so.
  for (let at = start; at < start + bytes.length; at += instructions.at(-1)?.bytes.length ?? 1)
    instructions.push(instructionAt((address) => bytes[address - start], at));
  const targets = new Set([entry, ...instructions.map(({ target }) => target)]);
  const labels = new Map<number | undefined, string>(
    instructions
      .filter(({ address }) => targets.has(address))
      .map(({ address }) => [address, `L${hexWord(address)}`]),
  );
  const rows = instructions.map(({ address, bytes, mnemonic, operands, target }) => {
    const [label, targetLabel] = [labels.get(address), labels.get(target)];
    const named = targetLabel ? operands.replace(/\$\w+$/, targetLabel) : operands;
    const code = `${(label ? `${label}:` : '').padEnd(INDENT.length)}${mnemonic} ${named}`;
    const isDamaged = damage.some(
      (span) => span.start < address - start + bytes.length && span.end > address - start,
    );
    return `${code.padEnd(COMMENT_AT)}; ${hexWord(address)}  ${bytes.map(hexByte).join(' ')}${isDamaged ? ' ?DAMAGED' : ''}`;
  });
  const end = entry === undefined ? '.END' : `.END ${labels.get(entry) ?? hex(entry)}`;
  return [`${INDENT}.ORG ${hex(start)}`, ...rows, INDENT + end, ''].join('\n');
}
