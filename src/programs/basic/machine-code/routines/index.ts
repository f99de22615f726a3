/** All of our system routines, at the addresses of the original's. */
import { ADDRESSES, type Memory } from '../../../../machine/memory.ts';
import { VECTOR_PAGE } from '../../../../machine/processor/opcodes.ts';
import type { Routine } from '../routine.ts';
import { BYTE_ROUTINES } from './bytes.ts';
import { CONTROL_ROUTINES } from './control.ts';
import { DISPLAY_ROUTINES } from './display.ts';
import { KEY_ROUTINES } from './keys.ts';
import { NUMBER_ROUTINES } from './numbers.ts';
import { WAIT_ROUTINES } from './waits.ts';

export const ROUTINES: ReadonlyMap<number, Routine> = new Map(
  [CONTROL_ROUTINES, DISPLAY_ROUTINES, KEY_ROUTINES, NUMBER_ROUTINES, WAIT_ROUTINES, BYTE_ROUTINES].flatMap(
    (family) => Object.entries(family).map(([address, routine]) => [Number(address), routine] as const),
  ),
);

/** A vector to a routine that we lack points at itself, so that the error message names the vector. */
export function writeVectors(memory: Memory): void {
  for (let address = VECTOR_PAGE; address < ADDRESSES; address += 2) memory.setWord(address, address);
  for (const [address, { vector }] of ROUTINES) if (vector) memory.setWord(VECTOR_PAGE + vector, address);
}
