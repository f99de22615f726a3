/** Reads files from disk for the subcommands, and writes their results. */
import { closeSync, openSync, readSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { isAssembly } from '../formats/assembly/recognise-file.ts';
import { MOST_CHARACTERS } from '../formats/assembly/recognise.ts';
import { checkFileSize, isWav, MAX_FILE_BYTES, sizeLimitFor } from '../formats/file-limits.ts';
import { firstRunnable, readUnrecorded } from '../formats/found-files.ts';
import type { DecodedFile } from '../formats/tape-file.ts';
import { Refusal, type Phrase } from '../machine/phrase.ts';
import { STANDARD_INPUT, statsOf, warn } from './terminal.ts';
import { words, worded } from './words.ts';

/** Progress is shown only after this long, since short work ends before anyone could read it. */
const QUIET_MS = 300;
const CLEAR_LINE = '\r\x1b[K';

const CHUNK_BYTES = 1 << 20;

/** Puts each piece of a file into `bytes` at `filled()`, and yields its length. */
async function* piecesOf(path: string, bytes: Buffer, filled: () => number): AsyncGenerator<number> {
  if (path === STANDARD_INPUT) {
    for await (const chunk of process.stdin) yield (chunk as Buffer).copy(bytes, filled());
    return;
  }
  const file = openSync(path, 'r');
  try {
    const read = (): number => readSync(file, bytes.subarray(filled(), filled() + CHUNK_BYTES));
    for (let length = read(); length > 0; length = read()) yield length;
  } finally {
    closeSync(file);
  }
}

/** Stops as soon as there is more than a file of its form may hold, which is enough to refuse it. */
export async function readWithinLimit(path: string): Promise<Uint8Array> {
  const stats = statsOf(path);
  if (stats.isDirectory()) throw new Error(words().system.isFolder(path));
  checkFileSize(stats.size);
  // Room that is never written to takes no memory, and a pipe's size is not known beforehand.
  const bytes = Buffer.alloc(stats.isFile() ? stats.size : MAX_FILE_BYTES + 1);
  let length = 0;
  for await (const piece of piecesOf(path, bytes, () => length)) {
    if ((length += piece) > Math.max(sizeLimitFor(bytes), MOST_CHARACTERS)) break;
  }
  return bytes.subarray(0, length);
}

export function sourceName(path: string): string {
  return path === STANDARD_INPUT ? words().files.standardInput : path;
}

export function warnOf(path: string, notices: readonly Phrase[]): void {
  for (const notice of notices) warn(`${sourceName(path)}: ${worded(notice)}`);
}

/** A Refusal gets the file's name. */
export async function about<Result>(path: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof Refusal ? new Error(`${sourceName(path)}: ${worded(error.phrase)}`) : error;
  }
}

/** Shows progress if standard error is a terminal. */
export async function findFiles(path: string): Promise<DecodedFile[]> {
  const quietUntilMs = performance.now() + QUIET_MS;
  let shown = '';
  const showProgress = (fraction: number): void => {
    const text = words().files.progress(Math.floor(fraction * 100));
    if (!process.stderr.isTTY || performance.now() < quietUntilMs || text === shown) return;
    process.stderr.write(CLEAR_LINE + (shown = text));
  };
  try {
    const bytes = await readWithinLimit(path);
    if (isAssembly(bytes, path)) return [(await import('./assembly-file.ts')).assembleFile(path, bytes)];
    if (!isWav(bytes)) return readUnrecorded(bytes);
    return (await import('../formats/program-file.ts')).readFiles(bytes, showProgress);
  } finally {
    if (shown) process.stderr.write(CLEAR_LINE);
  }
}

/** Of files with one name, a whole one is chosen. With no name, it is the first program, or else the only file. */
export function chosenFile(
  files: readonly DecodedFile[],
  wanted: string | undefined,
): DecodedFile | undefined {
  if (wanted === undefined) return files.length === 1 ? files[0] : files.find(({ kind }) => kind === 'basic');
  const named = files.filter(({ name }) => name?.toUpperCase() === wanted.toUpperCase());
  const numbered = /^\d+$/.test(wanted) ? files[Number(wanted) - 1] : undefined;
  return numbered ?? named.find(({ faults }) => faults.length === 0) ?? named[0];
}

/**
 * What there is to run, and all the files that it came with.
 * @param wanted The file's number or name.
 */
export function readRunnable(
  path: string,
  wanted?: string,
): Promise<{ runnable: ReturnType<typeof firstRunnable>; files: DecodedFile[] }> {
  return about(path, async () => {
    const files = await findFiles(path);
    const chosen = wanted === undefined ? files : [chosenFile(files, wanted) ?? refuseMissing(wanted)];
    const runnable = firstRunnable(chosen);
    warnOf(path, runnable.notices);
    return { runnable, files };
  });
}

function refuseMissing(wanted: string): never {
  throw new Error(words().files.notInIt(wanted));
}

export async function writeResult(path: string, content: Uint8Array | string, force: boolean): Promise<void> {
  try {
    await writeFile(path, content, { flag: force ? 'w' : 'wx' });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    throw new Error(words().files.exists(path), { cause: error });
  }
}
