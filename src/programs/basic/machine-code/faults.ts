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

/** Code that was never loaded would run on through the zeros, and then through the variables. */
export function refuseEmptyMemory(processor: Processor): void {
  const { P } = processor.registers;
  if (P >= WRITABLE_LIMIT) return;
  for (let index = 0; index < EMPTY_BYTES; index++) if (processor.read(P + index) !== 0) return;
  const detail = say.empty(inHex(P));
  throw new BasicError(ERROR.syntax, detail, 'NO MACHINE CODE');
}

export function lackingRoutine({ registers }: Processor): BasicError {
  const address = inHex(registers.P);
  const detail = say.lacking(address);
  return new BasicError(ERROR.syntax, detail, `NO ROM AT ${address}`);
}

export function undefinedOpcode(processor: Processor): BasicError {
  const { P } = processor.registers;
  const first = processor.read(P);
  const opcode = first === PREFIX ? inHex(processor.readWord(P)) : `&${hexByte(first)}`;
  const detail = say.undefined(opcode, inHex(P));
  return new BasicError(ERROR.syntax, detail, `BAD CODE ${inHex(P)}`);
}
