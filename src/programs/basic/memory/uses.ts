/** What BASIC has at an address, for those who would put something else there. */
import { unmirrored } from '../../../machine/memory.ts';
import { AT, PROGRAM_OFFSET, RESERVE_OFFSET } from './addresses.ts';
import type { WorkArea } from './work-area.ts';

export type MemoryUse = 'absent' | 'program' | 'variables' | 'reserve';

/** E$ to O$; P$ to Z$; and the pointers, A$ to D$ and A to Z. Each is a first address and the one after. */
const FIXED_VARIABLES = [
  [0x7650, 0x7700],
  [0x7750, 0x7800],
  [AT.basePage, AT.plotterMode],
] as const;

export function useOf(
  { memory, program, variables, layout }: WorkArea,
  address: number,
): MemoryUse | undefined {
  const at = unmirrored(address);
  const isIn = ([start, end]: readonly [number, number]): boolean => at >= start && at < end;
  if (!memory.isWritable(at)) return 'absent';
  if (isIn([program.start, program.end])) return 'program';
  if (isIn([variables.lowest, memory.ram.end]) || FIXED_VARIABLES.some(isIn)) return 'variables';
  return isIn([layout.base + RESERVE_OFFSET, layout.base + PROGRAM_OFFSET]) ? 'reserve' : undefined;
}
