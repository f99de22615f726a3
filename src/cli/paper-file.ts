/** `run --paper`: the roll as a file. */
import { existsSync, writeFileSync } from 'node:fs';
import { access, constants, stat } from 'node:fs/promises';
import { constants as system } from 'node:os';
import { dirname } from 'node:path';
import { paperToSvg } from '../formats/paper-svg.ts';
import type { Paper } from '../machine/paper.ts';
import { fail, statsOf, warn } from './terminal.ts';
import { words } from './words.ts';

const NEITHER_SVG_NOR_TEXT = /\.(png|jpe?g|pdf|bas|img|bin|wav)$/i;
const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** A shell reports a process that a signal ended with this plus the signal's number. */
const SIGNAL_STATUS = 128;

/** Finds what would go wrong before a long run, and not after it. */
async function checkPaperPath(path: string, programPath: string): Promise<void> {
  if (NEITHER_SVG_NOR_TEXT.test(path)) throw new Error(words().paper.badEnding(path));
  const [existing, program] = [await stat(path).catch(() => undefined), statsOf(programPath)];
  if (existing?.isDirectory()) throw new Error(words().paper.isFolder(path));
  if (existing?.isFile() && existing.ino === program.ino && existing.dev === program.dev) {
    throw new Error(words().paper.isProgram(path));
  }
  await access(existing ? path : dirname(path), constants.W_OK);
}

/** Only something that was printed replaces a file. */
function savePaper(paper: Paper, path: string): void {
  const isPicture = /\.svg$/i.test(path);
  const isBlank = isPicture ? paper.ink.count === 0 : !paper.text.trim();
  if (isBlank && paper.ink.count > 0) warn(words().paper.noText);
  if (isBlank && existsSync(path)) warn(words().paper.blank(path));
  else writeFileSync(path, isPicture ? paperToSvg(paper) : paper.text);
}

/** Saves the paper however the work ends: also by Ctrl-C, or because the output's reader has gone. */
export async function savingPaper(
  paper: Paper,
  path: string,
  programPath: string,
  work: () => Promise<void>,
): Promise<void> {
  await checkPaperPath(path, programPath);
  const exit = (signal: NodeJS.Signals): never => process.exit(SIGNAL_STATUS + system.signals[signal]);
  const save = (): void => {
    try {
      savePaper(paper, path);
    } catch (error) {
      fail(error);
    }
  };
  process.on('exit', save);
  for (const signal of ENDING_SIGNALS) process.on(signal, exit);
  try {
    await work();
  } finally {
    save();
    process.off('exit', save);
    for (const signal of ENDING_SIGNALS) process.off(signal, exit);
  }
}
