/** Where machine code cannot go on. As syntax errors, these cannot be trapped and so passed over. */
import { WRITABLE_LIMIT } from '../../../machine/memory.ts';
import { PREFIX } from '../../../machine/processor/opcodes.ts';
import type { Processor } from '../../../machine/processor/processor.ts';
import { BasicError, ERROR } from '../errors.ts';
import { hexByte, hexWord } from '../text/binary.ts';
import { say } from './words.ts';

const inHex = (word: number): string => `&${hexWord(word)}`;

/** No code starts with so many zeros, each of which is SBC XL. */
const EMPTY_BYTES = 32;

/** Fewer bytes than these may be data. */
const OVERRUN_BYTES = 8;

function isEmpty(processor: Processor, address: number, length: number): boolean {
  return Array.from({ length }, (_, index) => processor.read(address + index)).every((byte) => byte === 0);
}

/** Code that was never loaded would run on through the zeros, and then through the variables. */
export function refuseEmptyMemory(processor: Processor): void {
  const { P } = processor.registers;
  if (P < WRITABLE_LIMIT && processor.read(P) === 0 && isEmpty(processor, P, EMPTY_BYTES))
    throw new BasicError(ERROR.syntax, say.empty(inHex(P)), 'NO MACHINE CODE');
}

/** Code without an RTN runs through empty memory, and fails on whatever lies after that. */
function overrun(processor: Processor): BasicError | undefined {
  const { P } = processor.registers;
  const hasOverrun = P <= WRITABLE_LIMIT && isEmpty(processor, P - OVERRUN_BYTES, OVERRUN_BYTES);
  return hasOverrun ? new BasicError(ERROR.syntax, say.overrun(inHex(P)), 'NO RTN') : undefined;
}

export function lackingRoutine(processor: Processor): BasicError {
  const address = inHex(processor.registers.P);
  return overrun(processor) ?? new BasicError(ERROR.syntax, say.lacking(address), `NO ROM AT ${address}`);
}

export function undefinedOpcode(processor: Processor): BasicError {
  const { P } = processor.registers;
  const first = processor.read(P);
  const opcode = first === PREFIX ? inHex(processor.readWord(P)) : `&${hexByte(first)}`;
  const detail = say.undefined(opcode, inHex(P));
  return overrun(processor) ?? new BasicError(ERROR.syntax, detail, `BAD CODE ${inHex(P)}`);
}
