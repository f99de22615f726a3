/** Saves and loads stretches of memory: machine code, and what RESERVE mode stores. */
import type { Cause } from '../../../../machine/folder.ts';
import { Refusal } from '../../../../machine/phrase.ts';
import { unmirrored, type Memory } from '../../../../machine/memory.ts';
import { sameBytes } from '../../../../machine/shelf.ts';
import { ERROR, fail } from '../../errors.ts';
import { packDump, RESERVE_FILE, unpackDump, type Dump } from '../../files/dump.ts';
import { hexWord } from '../../text/binary.ts';
import { isTyped, type Line } from '../../memory/lines.ts';
import { wholeIn } from '../../numbers/decimal.ts';
import { say } from '../../words.ts';
import type { Runtime } from '../runtime.ts';
import type { Performers } from './action.ts';
import { runMachineCode } from './system.ts';
import { causeIn, nameFrom, orError, putOnShelf, takeFromShelf } from './tape-shelf.ts';

const addressIn = (value: number, least = 0): number => wholeIn(value, least, 0xffff);

function bytesAt(memory: Memory, address: number, length: number): Uint8Array {
  memory.publish();
  return new Uint8Array(length).map((_, index) => memory.bytes[unmirrored(address + index)] as number);
}

function takeWhole(runtime: Runtime, name: string, kind: 'code' | 'reserve'): Dump {
  const dump = unpackDump(takeFromShelf(runtime, name, kind).bytes);
  return dump.damage.length > 0 ? fail(ERROR.tapeDamaged, say.why.damagedFile()) : dump;
}

/** Whether code would change the program's own bytes. */
export function liesOverProgram(
  { workArea: { program, memory } }: Runtime,
  { address, bytes }: Dump,
): boolean {
  const [start, end] = [Math.max(address, program.start), Math.min(address + bytes.length, program.end)];
  const changes = (): boolean =>
    !sameBytes(bytesAt(memory, start, end - start), bytes.subarray(start - address, end - address));
  return program.lines.length > 0 && start < end && changes();
}

/** Writes the bytes, and keeps no version. */
export function writeCode(memory: Memory, { address, bytes }: Dump): void {
  memory.publish();
  let [lowest, highest] = [Infinity, 0];
  bytes.forEach((byte, index) => {
    const at = unmirrored(address + index);
    memory.bytes[at] = byte;
    [lowest, highest] = [Math.min(lowest, at), Math.max(highest, at)];
  });
  memory.adopt(lowest, highest + 1);
}

/** A Refusal leaves all as it was. */
export function loadCode({ workArea: { memory }, work }: Runtime, dump: Dump, cause: Cause): void {
  const { address, bytes } = dump;
  if (!bytes.every((_, index) => memory.isWritable(address + index)))
    throw new Refusal(say.noRamFor(hexWord(address), hexWord(address + bytes.length - 1)));
  work.document.replace(cause, () => writeCode(memory, dump));
}

export function loadReserve({ workArea, work }: Runtime, { bytes }: Dump): void {
  work.document.replace('load', () => workArea.reserve.replace(bytes));
}

const reserveBytes = ({ workArea }: Runtime): Uint8Array =>
  workArea.reserve.bytes.subarray(0, RESERVE_FILE.bytes);

/** What CSAVE does in RESERVE mode. */
export function saveReserve(runtime: Runtime, name: string, line: Line): void {
  const bytes = packDump({ address: RESERVE_FILE.address, bytes: reserveBytes(runtime) });
  putOnShelf(runtime, { name, kind: 'reserve', bytes }, line);
}

/** What CLOAD does there. */
export function takeReserve(runtime: Runtime, name: string, onlyCompares: boolean): void {
  const dump = takeWhole(runtime, name, 'reserve');
  if (!onlyCompares) loadReserve(runtime, dump);
  else if (!sameBytes(dump.bytes.subarray(0, RESERVE_FILE.bytes), reserveBytes(runtime)))
    fail(ERROR.tapeDiffers);
}

export const TAPE_MEMORY = {
  'CSAVE M'(runtime, [name, first, last, entry], { line }) {
    const address = addressIn(first);
    const bytes = bytesAt(runtime.workArea.memory, address, addressIn(last, address) - address + 1);
    const dump = packDump({ address, bytes, entry: entry && addressIn(entry) });
    putOnShelf(runtime, { name: nameFrom(name), kind: 'code', bytes: dump }, line);
  },

  'CLOAD M'(runtime, [name, address], step) {
    const { machineCode } = runtime;
    // CONT comes back here, into the code that was started and then stopped.
    if (machineCode.caller === step.position) return runMachineCode(runtime);
    const saved = takeWhole(runtime, nameFrom(name), 'code');
    const dump: Dump = address === undefined ? saved : { address: addressIn(address), bytes: saved.bytes };
    orError(ERROR.noRoomToLoad, () => loadCode(runtime, dump, causeIn(step.line, 'load')));
    if (dump.entry === undefined) return;
    machineCode.enter(dump.entry, undefined, isTyped(step.line) ? undefined : step.position);
    return runMachineCode(runtime);
  },
} satisfies Partial<Performers>;
