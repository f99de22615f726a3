/** What the subcommands share: lines in, lines out, and failing. */
import { once } from 'node:events';
import { fstatSync, statSync, type Stats } from 'node:fs';
import { createInterface } from 'node:readline';
import { causeOf } from './system-errors.ts';
import { words } from './words.ts';

/** Without a limit, input that has no line end would fill the memory. */
const MAX_LINE_BYTES = 2_000_000;
const LINE_ENDS = ['\n', '\r'];

export const STANDARD_INPUT = '-';

export function statsOf(path: string): Stats {
  return path === STANDARD_INPUT ? fstatSync(0) : statSync(path);
}

/** Control characters in a user's text must not reach the terminal as commands. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, '\uFFFD');
}

export function warn(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

/** Reports the cause and sets the exit status to 1. */
export function fail(error: unknown): void {
  warn(`pocket1500: ${causeOf(error)}`);
  process.exitCode = 1;
}

/** Standard input, a line at a time. */
export class LineReader {
  readonly isTerminal = process.stdin.isTTY === true;
  private readonly reader = createInterface({
    input: process.stdin,
    output: this.isTerminal ? process.stderr : undefined,
    crlfDelay: Infinity,
  });
  private readonly lines = this.reader[Symbol.asyncIterator]();
  private openLineBytes = 0;

  constructor() {
    // The program itself may have come from standard input.
    if (process.stdin.readableEnded) this.reader.close();
    // While it edits a line, readline takes Ctrl-C for itself.
    this.reader.on('SIGINT', () => process.kill(process.pid, 'SIGINT'));
    process.stdin.on('data', this.measure);
  }

  private readonly measure = (chunk: Buffer): void => {
    const lastEnd = Math.max(...LINE_ENDS.map((end) => chunk.lastIndexOf(end)));
    this.openLineBytes = lastEnd < 0 ? this.openLineBytes + chunk.length : chunk.length - lastEnd - 1;
    if (this.openLineBytes > MAX_LINE_BYTES) this.close();
  };

  /** The next line, or undefined at the end of input. Only a terminal gets the prompt. */
  async read(prompt: string): Promise<string | undefined> {
    if (this.isTerminal && !process.stdin.readableEnded) {
      this.reader.setPrompt(printable(prompt));
      this.reader.prompt();
    }
    const next = await this.lines.next();
    if (!next.done) return next.value;
    if (this.openLineBytes <= MAX_LINE_BYTES) return undefined;
    throw new Error(words().files.lineTooLong(MAX_LINE_BYTES / 1e6));
  }

  close(): void {
    process.stdin.off('data', this.measure);
    this.reader.close();
  }
}

/** Writes lines in batches, since a write for each would take most of the time. A terminal gets them at once. */
export class LineWriter {
  private batch = '';

  constructor(private readonly stream: NodeJS.WriteStream) {}

  write(line: string): void {
    if (!this.batch)
      setImmediate(() => {
        void this.flush();
      });
    this.batch += `${line}\n`;
    if (this.stream.isTTY) void this.flush();
  }

  /** Ends once the stream has room again. */
  async flush(): Promise<void> {
    const text = printable(this.batch);
    this.batch = '';
    if (text && !this.stream.write(text)) await once(this.stream, 'drain');
  }
}

// A reader that has seen enough, such as `head`, is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') fail(error);
  process.exit();
});
