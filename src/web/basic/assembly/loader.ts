/** Puts assembled code into memory and starts it. What it replaces goes to History first. */
import { entryPointOf, type Assembly, type PlacedRow } from '../../../formats/assembly/assemble.ts';
import { Refusal, type Phrase } from '../../../machine/phrase.ts';
import type { Basic } from '../../../programs/basic/basic.ts';
import type { MemoryUse } from '../../../programs/basic/memory/uses.ts';
import type { Dump } from '../../../programs/basic/files/dump.ts';
import { hexWord } from '../../../programs/basic/text/binary.ts';
import { say } from './words.ts';

/** The first row that lies where something else does, or where there is no RAM. */
export interface Clash {
  readonly row: number;
  readonly use: MemoryUse;
  readonly text: Phrase;
}

/** Rows that follow one another in memory, joined. */
function stretchesOf(placed: readonly PlacedRow[]): Dump[] {
  const stretches: { address: number; bytes: number[] }[] = [];
  for (const { address, bytes } of placed.filter(({ bytes }) => bytes.length > 0)) {
    const last = stretches.at(-1);
    if (!last || last.address + last.bytes.length !== address) stretches.push({ address, bytes: [...bytes] });
    else for (const byte of bytes) last.bytes.push(byte);
  }
  return stretches.map(({ address, bytes }) => ({ address, bytes: Uint8Array.from(bytes) }));
}

export function isInMemory({ codeDebugger }: Basic, { address, bytes }: PlacedRow): boolean {
  return bytes.every((byte, index) => codeDebugger.peek(address + index) === byte);
}

/** Whether the instructions are in memory. Data is not compared, since running may have changed it. */
export function isLoaded(basic: Basic, { placed }: Assembly): boolean {
  return placed.every((row) => !row.isInstruction || isInMemory(basic, row));
}

export function clashesOf({ codeDebugger }: Basic, { placed }: Assembly): Clash[] {
  const clashes = new Map<MemoryUse, Clash>();
  for (const { row, address, length } of placed) {
    for (let at = address; at < address + length; at++) {
      const use = codeDebugger.useOf(at);
      if (use && !clashes.has(use)) clashes.set(use, { row, use, text: say.clash[use](`$${hexWord(at)}`) });
    }
  }
  return [...clashes.values()];
}

/**
 * Puts the code into memory in place of its own earlier bytes, if that overwrites nothing else. Says whether
 * it is there now.
 */
export function replaceQuietly(basic: Basic, earlier: Assembly | undefined, assembly: Assembly): boolean {
  const { codeDebugger } = basic;
  if (assembly.mistakes.length > 0 || clashesOf(basic, assembly).length > 0) return false;
  const own = earlier && isLoaded(basic, earlier) ? stretchesOf(earlier.placed) : [];
  const isOwn = (at: number): boolean =>
    own.some(({ address, bytes }) => at >= address && at < address + bytes.length);
  const stretches = stretchesOf(assembly.placed);
  const hasRoom = stretches.every(({ address, bytes }) =>
    bytes.every(
      (byte, index) => [0, byte].includes(codeDebugger.peek(address + index)) || isOwn(address + index),
    ),
  );
  if (!hasRoom) return false;
  const wiped = own.map(({ address, bytes }) => ({ address, bytes: new Uint8Array(bytes.length) }));
  codeDebugger.write([...wiped, ...stretches]);
  return true;
}

/** Leaves the code stopped before its first instruction, and says what it has replaced. A Refusal changes nothing. */
export function enter(basic: Basic, assembly: Assembly): { clashes: Clash[]; overwrites: boolean } {
  const { codeDebugger } = basic;
  const start = entryPointOf(assembly);
  const clashes = clashesOf(basic, assembly);
  const absent = clashes.find(({ use }) => use === 'absent');
  if (absent) throw new Refusal(absent.text);
  codeDebugger.abandon();
  const overwrites = codeDebugger.load(stretchesOf(assembly.placed));
  codeDebugger.enter(start);
  return { clashes, overwrites };
}
