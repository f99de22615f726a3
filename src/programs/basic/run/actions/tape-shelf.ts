/** What the tape statements share: finding and storing files on the shelf. */
import type { Cause } from '../../../../machine/folder.ts';
import { Refusal } from '../../../../machine/phrase.ts';
import { aliasKey, type ShelfEntry } from '../../../../machine/shelf.ts';
import { ERROR, fail } from '../../errors.ts';
import { STAND_IN_NAMES, type FileKind } from '../../files/kinds.ts';
import { isTyped, type Line } from '../../memory/lines.ts';
import { shownText } from '../../text/characters.ts';
import { say } from '../../words.ts';
import { ITEM_COST_MS } from '../pace.ts';
import type { Runtime } from '../runtime.ts';

/** Going through the shelf. */
const FILE_COST_MS = 10_000;

/** Turns a Refusal into a BASIC error with the same words. */
export function orError(code: number, work: () => void): void {
  try {
    work();
  } catch (error) {
    if (error instanceof Refusal) fail(code, error.phrase);
    throw error;
  }
}

export function carry({ pace }: Runtime, bytes: number): void {
  pace.chargeHostWork(FILE_COST_MS + bytes * ITEM_COST_MS);
}

/** The name that a statement's string gives. It is empty if there is none. */
export const nameFrom = (codes = ''): string => shownText(codes).trim();

/** Why a statement replaces a version: what a running program does is told from what a person types. */
export function causeIn(line: Line, typedCause: Cause): Cause {
  return isTyped(line) ? typedCause : 'program';
}

/** A file that came with the program may lie on the shelf under another name than the program asks for. */
export function nameOnShelf({ device, work }: Runtime, name: string, kind: FileKind): string {
  const program = work.name ? device.shelf.find(work.name, 'basic') : undefined;
  return program?.aliases?.[aliasKey(name, kind)] ?? name;
}

/** As on a tape, a file without a name replaces no other. */
export function putOnShelf(runtime: Runtime, file: ShelfEntry & { kind: FileKind }, line: Line): void {
  const { shelf } = runtime.device;
  const { kind, bytes } = file;
  carry(runtime, bytes.length);
  const asked = isTyped(line) ? file.name : nameOnShelf(runtime, file.name, kind);
  const name = asked || shelf.spareName(STAND_IN_NAMES[kind], kind, bytes);
  orError(ERROR.tapeFull, () => shelf.put({ ...file, name }, causeIn(line, 'save')));
}

function sampleNamed(runtime: Runtime, name: string, kind: FileKind): ShelfEntry | undefined {
  const bytes = kind === 'basic' ? runtime.findSample(name) : undefined;
  return bytes && { name, kind, bytes };
}

/** The user's own files come before the samples. */
export function findOnShelf(runtime: Runtime, name: string, kind: FileKind): ShelfEntry {
  return (
    runtime.device.shelf.find(nameOnShelf(runtime, name, kind), kind) ??
    sampleNamed(runtime, name.toUpperCase(), kind) ??
    fail(ERROR.notOnTape, say.notOnShelf[kind](name))
  );
}

export function takeFromShelf(runtime: Runtime, name: string, kind: FileKind): ShelfEntry {
  const entry = findOnShelf(runtime, name, kind);
  carry(runtime, entry.bytes.length);
  return entry;
}
