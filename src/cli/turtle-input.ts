/** The turtle's lines, from a file or a pipe. */
import { createReadStream, readFileSync } from 'node:fs';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { decodeText } from '../formats/decode-text.ts';
import { unwrapText } from '../formats/text.ts';
import type { ScriptLine } from '../programs/turtle/language/syntax.ts';
import { linesOf, refuseIfTooLong } from '../programs/turtle/script.ts';
import { STANDARD_INPUT, statsOf } from './terminal.ts';
import { words } from './words.ts';

const MAX_BYTES_PER_CHARACTER = 4;

/** Text in whole lines: all of a file at once, and of a pipe as much as has arrived. */
export async function* textFrom(path: string): AsyncGenerator<string, undefined> {
  const stats = statsOf(path);
  if (stats.isDirectory()) throw new Error(words().system.isFolder(path));
  if (stats.isFile()) {
    refuseIfTooLong(stats.size / MAX_BYTES_PER_CHARACTER);
    const text = decodeText(readFileSync(path === STANDARD_INPUT ? 0 : path));
    refuseIfTooLong(text.length);
    yield unwrapText(text);
    return;
  }
  let decoder: TextDecoder | undefined;
  let [rest, characters] = ['', 0];
  for await (const chunk of (path === STANDARD_INPUT
    ? process.stdin
    : createReadStream(path)) as AsyncIterable<Buffer>) {
    const arrived = (decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8')).decode(chunk, {
      stream: true,
    });
    refuseIfTooLong((characters += arrived.length));
    const text = rest + arrived;
    const end = text.lastIndexOf('\n');
    rest = text.slice(end + 1);
    if (end >= 0) yield unwrapText(text.slice(0, end + 1)).replace(/\n$/, '');
  }
  if (rest) yield unwrapText(rest);
}

/** Hands out lines one by one, and waits only when those that have arrived are used up. */
export class WholeInput {
  private readonly parts: AsyncGenerator<string, undefined>;
  private lines: Iterator<ScriptLine, undefined> = [].values();
  private count = 0;

  constructor(path: string) {
    this.parts = textFrom(path);
  }

  next(): ScriptLine | undefined {
    const line = this.lines.next().value;
    this.count = line?.number ?? this.count;
    return line;
  }

  /** Undefined at the end of input. */
  async readOn(): Promise<ScriptLine | undefined> {
    const part = (await this.parts.next()).value;
    if (part !== undefined) this.lines = linesOf(part, this.count);
    return this.next();
  }

  async close(): Promise<void> {
    await this.parts.return(undefined);
  }
}
