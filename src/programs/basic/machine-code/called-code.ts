/** The machine code that a program calls, for a link to carry. The remains of other programs and of variables stay behind. */
import { WRITABLE_LIMIT } from '../../../machine/memory.ts';
import type { Dump } from '../files/dump.ts';
import { AT, PROGRAM_OFFSET } from '../memory/addresses.ts';
import { useOf } from '../memory/uses.ts';
import type { WorkArea } from '../memory/work-area.ts';
import { parseLine } from '../syntax/line.ts';
import { END_OF_PROGRAM } from '../text/image.ts';

/** So many zeros in a row end a piece of code. */
const GAP_BYTES = 32;

/** The addresses of the program's CALLs. One that is worked out is undefined. */
function callsIn({ program }: WorkArea): (number | undefined)[] {
  return program.lines
    .flatMap(({ body }) => parseLine(body))
    .flatMap(({ statement }) => {
      if (statement.kind !== 'CALL') return [];
      const [address] = statement.operands;
      return [address.kind === 'number' ? address.value : undefined];
    });
}

/** The pieces of memory between two addresses that BASIC does not use, and that are not empty. */
function piecesIn(workArea: WorkArea, start: number, end: number): Dump[] {
  const { bytes } = workArea.memory;
  const spans: { from: number; to: number }[] = [];
  let open: (typeof spans)[number] | undefined;
  for (let at = start; at < end; at++) {
    if (useOf(workArea, at)) open = undefined;
    else if (bytes[at] && open && at - open.to < GAP_BYTES) open.to = at + 1;
    else if (bytes[at]) spans.push((open = { from: at, to: at + 1 }));
  }
  return spans.map(({ from, to }) => ({ address: from, bytes: bytes.slice(from, to) }));
}

export interface CalledCode {
  readonly dumps: readonly Dump[];
  /** Whether a CALL whose address is worked out may need code that is not among them. */
  readonly mayLackSome: boolean;
}

export function calledCode(workArea: WorkArea): CalledCode {
  const { memory, program, layout } = workArea;
  const calls = callsIn(workArea).filter(
    (address) => address === undefined || (address < WRITABLE_LIMIT && !useOf(workArea, address)),
  );
  if (calls.length === 0) return { dumps: [], mayLackSome: false };
  memory.publish();
  const pieces = [
    ...piecesIn(workArea, memory.ram.start, memory.ram.end),
    ...piecesIn(workArea, AT.spareRam, WRITABLE_LIMIT),
  ];
  const isErasedProgram = ({ address, bytes }: Dump): boolean =>
    address === layout.base + PROGRAM_OFFSET && bytes[0] === END_OF_PROGRAM;
  const dumps = pieces.flatMap((piece): Dump[] => {
    const { address, bytes } = piece;
    const isSetAside = address < program.start ? !isErasedProgram(piece) : address >= AT.spareRam;
    if (isSetAside) return [piece];
    const first = Math.min(...calls.filter((call) => call !== undefined).filter((call) => call >= address));
    // What lies straight after the program may be the rest of an earlier one.
    const skipped = address < program.end + GAP_BYTES || isErasedProgram(piece) ? first - address : 0;
    return first < address + bytes.length
      ? [{ address: address + skipped, bytes: bytes.subarray(skipped) }]
      : [];
  });
  return { dumps, mayLackSome: calls.includes(undefined) && dumps.length < pieces.length };
}
